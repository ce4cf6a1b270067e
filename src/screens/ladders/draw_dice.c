/* Dice, as cubes with round edges that turn in three dimensions. */
#include "screens/ladders/draw.h"

enum {
    AXES = 3,
    CUBE_FACES = 2 * AXES,
    MOST_PIPS = 6,
    OUTLINE_POINTS = 24
};

/* In half sides of the cube's flat faces. */
static const float BEVEL = 0.3F;
static const float RIM = 0.07F;
static const float PIP_RADIUS = 0.24F;
static const float PIP_SPREAD = 0.63F;

static const vec REST_TILT = {0.08F, -0.06F}; /* In radians. It shows that the die is solid. */

/* A direction in space, as it is seen. */
typedef struct axis {
    vec across;
    float near; /* Towards the viewer. */
} axis;

typedef struct die {
    vec centre;
    float half; /* Of a flat face's side, in pixels. */
    axis axes[AXES];
    int sides;
    int thrown; /* On the face that ends up in front. */
} die;

/* One face: its middle, and the steps from there to the middles of two neighbouring edges. */
typedef struct plane {
    vec middle, right, down;
} plane;

static vec rotate(vec v, float angle)
{
    return vec_local((vec){0, 0}, vec_from_angle(angle), v.x, v.y);
}

static axis turn(axis a, float pitch, float yaw, float roll)
{
    const vec pitched = rotate((vec){a.across.y, a.near}, pitch);
    const vec yawed = rotate((vec){a.across.x, pitched.y}, yaw);
    return (axis){rotate((vec){yawed.x, pitched.x}, roll), yawed.y};
}

/* Fills a square of `reach` round `at` on a face. With a `corner` of `reach` it is a circle. */
static void fill_on(canvas *c, const plane *p, vec at, float reach, float corner, color paint)
{
    const size_t per_corner = OUTLINE_POINTS / 4;
    vec points[OUTLINE_POINTS];
    for (size_t i = 0; i < OUTLINE_POINTS; i++) {
        const vec way = vec_from_angle(PI / 2 * ((float)i + 0.5F) / (float)per_corner);
        const vec flat = {at.x + copysignf(reach - corner, way.x) + corner * way.x,
                          at.y + copysignf(reach - corner, way.y) + corner * way.y};
        points[i] = vec_along(vec_along(p->middle, p->right, flat.x), p->down, flat.y);
    }
    canvas_polygon(c, points, OUTLINE_POINTS, 0, paint);
}

static void draw_pips(canvas *c, const plane *p, int value, color paint)
{
    /* Pips come in opposite pairs, with one in the middle of an odd face. */
    static const vec PAIRS[] = {{1, -1}, {1, 1}, {1, 0}};
    for (int i = 0; i < value - value % 2; i++) {
        const vec at = vec_scale(PAIRS[i / 2], i % 2 == 0 ? PIP_SPREAD : -PIP_SPREAD);
        fill_on(c, p, at, PIP_RADIUS, PIP_RADIUS, paint);
    }
    if (value % 2 == 1) {
        fill_on(c, p, (vec){0, 0}, PIP_RADIUS, PIP_RADIUS, paint);
    }
}

/* Draws the face of the pair on axis `index` that can be seen. */
static void draw_face(canvas *c, const theme *colors, const die *d, int index, color edge)
{
    const axis normal = d->axes[index];
    const float sign = copysignf(1, normal.near);
    const float facing = fabsf(normal.near);
    if (facing < 0.12F) {
        return;
    }
    const plane p = {vec_along(d->centre, normal.across, sign * (1 + BEVEL) * d->half),
                     vec_scale(d->axes[(index + 1) % AXES].across, sign * d->half),
                     vec_scale(d->axes[(index + 2) % AXES].across, d->half)};
    const int value = 1 + (d->thrown - 1 + (sign > 0 ? index : CUBE_FACES - 1 - index)) % d->sides;
    const color ink = color_fade(colors->on_square, 1.2F * facing);
    fill_on(c, &p, (vec){0, 0}, 1.14F, 0.36F, color_mix(edge, colors->eye, 1.3F * facing - 0.25F));
    if (d->sides <= MOST_PIPS) {
        draw_pips(c, &p, value, ink);
    } else if (facing > 0.8F) {
        const text_style style = {
            .size = 1.15F * d->half, .paint = ink, .bold = true, .align = ALIGN_CENTRE};
        text_drawf(c, p.middle, style, "%d", value);
    }
}

/* Fills the cube's silhouette: its faces, and its twelve edges thickened by `bevel`. */
static void draw_block(canvas *c, const die *d, float bevel, color paint)
{
    for (int index = 0; index < AXES; index++) {
        const axis along = d->axes[index];
        const vec right = vec_scale(d->axes[(index + 1) % AXES].across, d->half);
        const vec down = vec_scale(d->axes[(index + 2) % AXES].across, d->half);
        for (int edge = 0; edge < 4; edge++) {
            const vec middle = vec_along(vec_along(d->centre, right, edge % 2 == 0 ? 1 : -1), down,
                                         edge < 2 ? 1 : -1);
            shape_line(c, vec_along(middle, along.across, -d->half),
                       vec_along(middle, along.across, d->half), 2 * bevel * d->half, paint);
        }
    }
    shape_disc(c, d->centre, 1.2F * d->half, paint);
}

static void draw_die(canvas *c, const theme *colors, const die *d)
{
    const color edge = color_mix(colors->eye, colors->on_square, 0.13F);
    draw_block(c, d, BEVEL + RIM, colors->on_square);
    draw_block(c, d, BEVEL, edge);
    for (int index = 0; index < AXES; index++) {
        draw_face(c, colors, d, index, edge);
    }
}

/* Turns a die back from where it will rest, by what is left of its tumbling. */
static void orient(die *d, float tumble, float spin)
{
    static const axis UPRIGHT[AXES] = {{{0, 0}, 1}, {{1, 0}, 0}, {{0, 1}, 0}};
    const float left = tumble * (0.25F + 0.75F * tumble) * PI;
    for (int i = 0; i < AXES; i++) {
        d->axes[i] =
            turn(UPRIGHT[i], REST_TILT.x + 3.5F * left, REST_TILT.y + 2 * spin * left, spin * left);
    }
}

void ladders_draw_dice(canvas *c, const theme *colors, rect area, sp_dice_shape shape,
                       const int *faces, float tumble)
{
    const int across = shape.count > 4 ? 3 : MIN(shape.count, 2);
    const int down = (shape.count + across - 1) / across;
    const float pitch = lesser(area.w / (float)across, area.h / (float)down);
    const rect block = rect_around(rect_centre(area), pitch * (float)across, pitch * (float)down);
    for (int i = 0; i < shape.count; i++) {
        const int row = i / across;
        const float bounces = 3 * tumble * (2 - tumble);
        const float hop = 0.55F * tumble * fabsf(sinf(bounces * PI)) * (1 - 0.08F * (float)i);
        const vec ground = {block.x + ((float)(i % across) + 0.5F) * pitch,
                            block.y + ((float)row + 0.47F) * pitch};
        die d = {.centre = {ground.x, ground.y - hop * pitch},
                 .half = 0.27F * pitch,
                 .sides = shape.sides,
                 .thrown = faces[i]};
        orient(&d, tumble, (i + faces[i]) % 2 == 0 ? 1 : -1);
        shape_ellipse(c, (vec){ground.x, ground.y + 0.41F * pitch}, (vec){1, 0},
                      vec_scale((vec){0.44F, 0.1F}, pitch / (1 + hop)), color_fade(BLACK, 0.2F));
        draw_die(c, colors, &d);
    }
}
