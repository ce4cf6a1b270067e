/*
 * The snake: one ribbon through the middles of its cells, with round corners.
 *
 * Each cell draws its own part, edge to edge, so the body needs no special case where it crosses a
 * wrapping edge, and cells out of sight cost nothing. Lengths here are in cells. A `depth` is a
 * distance along the body from the head as it is drawn; `t` runs from -0.5 where the body enters a
 * cell to 0.5 where it leaves.
 */
#include "screens/snake/layers.h"
#include "ui/art.h"

/* The first three add up to less than half a cell, which is the radius of a bend. */
static const float NECK_RADIUS = 0.345F;
static const float BULGE_RADIUS = 0.09F;
static const float OUTLINE = 0.048F;
static const float WAIST_RADIUS = 0.295F;
static const float TAPER_LENGTH = 5;
static const float TIP_SHARE = 0.36F;
static const float BULGE_DEPTH = 18; /* An apple is digested by the time it is this far down. */
static const float SHARPEST_CORNER = 0.01F;
static const double SPOT_SPACING = 0.75;
static const double DASH_SPACING = 0.36;
static const float SHADOW_DROP = 0.1F;
static const float SMALLEST_SHADOWED_CELL = 22; /* In pixels. On less, it cannot be seen. */
static const float SMALLEST_OUTLINED_CELL = 8;
static const float GLEAM_LENGTH = 0.3F; /* The share of a winner's body that gleams at once. */

/* One coat of paint over the whole body. */
typedef struct coat {
    color head, tail;
    float margin;         /* How much wider it is than the flesh. */
    float drop;           /* How much lower. */
    const attire *banded; /* Unless NULL, its bands take the place of the two colours. */
} coat;

typedef struct body {
    canvas *c;
    const camera *view;
    const trail *path;
    coat coat;
    color spots;
    const attire *dress;
    float pattern_share; /* Of its width. */
    size_t seat;         /* Which decides its pattern, if its attire has none. */
    color hole;
    color shine;
    float gleam; /* How far along it a winner's shine has run, from 0 to a little past 1. */
    float lag;
    double length; /* As drawn. */
    size_t hidden; /* The cells, from the head's on, that are left out. */
    float girth;   /* 1, until it withers. */
    int corner_pieces;
} body;

/* The part of the body in one cell. */
typedef struct part {
    size_t back; /* Cells behind the head's. */
    vec centre;
    vec in, out;
    float turn;     /* From `in` to `out`, clockwise, in radians. */
    float corner;   /* The radius of the turn. */
    double depth;   /* At the middle of the cell. */
    float from, to; /* The range of t that the body covers. */
    bool shapely;   /* Its width changes too much for one straight piece. */
} part;

/* A meal is equally wide all through its cell, so that the inside of a bend there has no notch. */
static float bulge_at(const body *b, const part *p, float t)
{
    float bulge = 0;
    for (size_t back = p->back > 0 ? p->back - 1 : 0; back <= p->back + 1; back++) {
        if (trail_at(b->path, back)->fed) {
            const float away = fabsf((float)back - (float)p->back + t);
            const float left = 1 - ((float)back - b->lag) / BULGE_DEPTH;
            bulge = greater(bulge, ease_in_out(1.5F - away) * clamp(left, 0, 1));
        }
    }
    /* It swells only once it is past the head, where a corner is still too sharp to hold it. */
    return BULGE_RADIUS * bulge * ease_in_out((float)p->depth - t - 0.4F);
}

static float radius_at(const body *b, const part *p, float t)
{
    const double depth = p->depth - t;
    const float to_tip = (float)(b->length - depth) / lesser((float)b->length, TAPER_LENGTH);
    const float taper = to_tip < 1 ? lerp(TIP_SHARE, 1, to_tip * (2 - to_tip)) : 1;
    const float bulge = p->depth < BULGE_DEPTH + 2 ? bulge_at(b, p, t) : 0;
    const float flesh = lerp(NECK_RADIUS, WAIST_RADIUS, (float)(depth / b->length)) + bulge;
    return (flesh * taper + b->coat.margin) * b->girth;
}

static rib rib_at(const body *b, const part *p, float t)
{
    vec along = t < 0 ? p->in : p->out;
    vec offset = vec_scale(along, t);
    if (p->turn != 0 && fabsf(t) < p->corner) {
        const float angle = p->turn * (t + p->corner) / (2 * p->corner);
        const vec swing = vec_from_angle(angle);
        along = vec_local((vec){0, 0}, p->in, swing.x, swing.y);
        offset = vec_local((vec){0, 0}, p->in, p->corner * (fabsf(swing.y) - 1),
                           copysignf(p->corner * (1 - swing.x), p->turn));
    }
    const float cell = b->view->cell;
    return (rib){vec_along(p->centre, offset, cell), along, radius_at(b, p, t) * cell};
}

/* Returns false if none of the body is in that cell. */
static bool find_part(const body *b, size_t back, part *p)
{
    static const float TURNS[] = {0, PI / 2, PI, -PI / 2};
    const trail_step *step = trail_at(b->path, back);
    const sp_dir out = back > 0 ? trail_at(b->path, back - 1)->dir : step->dir;
    const double depth = (double)back - b->lag;
    *p = (part){.back = back,
                .centre = camera_centre(b->view, step->cell),
                .in = dir_vector(step->dir),
                .out = dir_vector(out),
                .turn = TURNS[(out + 4 - step->dir) % 4],
                .depth = depth,
                .from = greater((float)(depth - b->length), -0.5F),
                .to = lesser((float)depth, 0.5F),
                .shapely = depth < BULGE_DEPTH + 1 || b->length - depth < TAPER_LENGTH + 1};
    /* A corner is sharp as the head leaves it and rounds off behind, so the head never jumps. */
    p->corner = p->turn == PI ? SHARPEST_CORNER : clamp((float)depth, SHARPEST_CORNER, 0.5F);
    return p->from < p->to;
}

static color paint_at(const body *b, double depth)
{
    const float along = (float)(depth / greater((float)b->length, 4));
    const color paint = b->coat.banded != NULL ? attire_band_at(b->coat.banded, depth)
                                               : color_mix(b->coat.head, b->coat.tail, along);
    return b->gleam > 0 ? color_mix(paint, b->shine, ease_pulse((b->gleam - along) / GLEAM_LENGTH))
                        : paint;
}

/* Draws from `from` to `to`, as far as the body covers that, in even pieces. */
static void draw_stretch(const body *b, const part *p, vec range, int pieces)
{
    const float from = greater(range.x, p->from);
    const float to = lesser(range.y, p->to);
    if (to - from < 1e-4F) {
        return;
    }
    rib behind = rib_at(b, p, from);
    for (int i = 1; i <= pieces; i++) {
        const float t = i == pieces ? to : lerp(from, to, (float)i / (float)pieces);
        const rib ahead = rib_at(b, p, t);
        shape_ribbon(b->c, behind, ahead, paint_at(b, p->depth - t));
        behind = ahead;
    }
}

static void draw_flesh(const body *b, part *p)
{
    p->centre.y += roundf(b->coat.drop * b->view->cell);
    const int straight_pieces = p->shapely || b->coat.banded != NULL ? b->corner_pieces : 1;
    if (p->turn == 0) {
        draw_stretch(b, p, (vec){-0.5F, 0.5F}, straight_pieces);
    } else {
        const int pieces = b->corner_pieces * (p->turn == PI ? 2 : 1);
        draw_stretch(b, p, (vec){-0.5F, -p->corner}, straight_pieces);
        draw_stretch(b, p, (vec){-p->corner, p->corner}, pieces);
        draw_stretch(b, p, (vec){p->corner, 0.5F}, straight_pieces);
    }
    if (p->depth + 0.5 >= b->length) {
        shape_ribbon_cap(b->c, rib_at(b, p, p->from), false, paint_at(b, b->length));
    }
    if (p->depth <= 0.5) {
        shape_ribbon_cap(b->c, rib_at(b, p, p->to), true, b->coat.head);
    }
}

/* Each seat has its own pattern, so that snakes differ by more than colour. */
static void draw_spot(const body *b, rib across, float size)
{
    const vec aside = vec_scale(vec_right(across.along), 0.62F * size);
    switch (b->seat) {
    case 0: art_diamond(b->c, across, size, b->spots); break;
    case 1:
        shape_line(b->c, vec_sub(across.at, aside), vec_add(across.at, aside), 0.42F * size,
                   b->spots);
        break;
    case 2: shape_pointer(b->c, across.at, across.along, 1.15F * size, b->spots); break;
    default: shape_ring(b->c, across.at, 0.6F * size, 0.26F * size, b->spots); break;
    }
}

static void draw_spots(const body *b, part *p)
{
    const double first =
        fmax(ceil((p->depth - p->to) / SPOT_SPACING), b->dress->hat != NULL ? 2 : 1);
    for (int i = 0; (first + i) * SPOT_SPACING < p->depth - p->from; i++) {
        const double depth = (first + i) * SPOT_SPACING;
        rib across = rib_at(b, p, (float)(p->depth - depth));
        across.radius *= clamp((float)(b->length - depth) * 3, 0, 1);
        if (b->dress->pattern != NULL) {
            across.radius *= b->pattern_share;
            attire_draw_pattern(b->c, b->dress, across, NECK_RADIUS * b->view->cell);
        } else {
            draw_spot(b, across, across.radius);
        }
    }
}

/* Where the body is cut by a portal, a hole covers each end. */
static void draw_holes(const body *b, part *p)
{
    const float cell = b->view->cell;
    for (size_t leaving = 0; leaving <= MIN(p->back, 1); leaving++) {
        if (trail_at(b->path, p->back - leaving)->warped && (leaving ? p->to : -p->from) >= 0.5F) {
            const vec way = leaving ? p->out : vec_scale(p->in, -1);
            const vec at = vec_along(p->centre, way, 0.52F * cell);
            shape_ellipse(b->c, at, way, (vec){0.17F * cell, 0.54F * cell}, b->coat.head);
            shape_ellipse(b->c, at, way, (vec){0.11F * cell, 0.46F * cell}, b->hole);
        }
    }
}

static void draw_markings(const body *b, part *p)
{
    draw_spots(b, p);
    draw_holes(b, p);
}

/* A ghost's outline is a line of dashes down each side. */
static void draw_dashes(const body *b, part *p)
{
    const double first = ceil((p->depth - p->to) / DASH_SPACING);
    const float cell = b->view->cell;
    for (int i = 0; (first + i) * DASH_SPACING < p->depth - p->from; i++) {
        const rib across = rib_at(b, p, (float)(p->depth - (first + i) * DASH_SPACING));
        for (int side = -1; side <= 1; side += 2) {
            const float aside = (float)side * across.radius;
            shape_line(b->c, vec_local(across.at, across.along, -0.06F * cell, aside),
                       vec_local(across.at, across.along, 0.06F * cell, aside),
                       greater(0.06F * cell, 1), b->spots);
        }
    }
}

static void each_visible_part(const body *b, void (*draw)(const body *b, part *p))
{
    const trail *path = b->path;
    const size_t first = path->end - 1 - (size_t)(b->length + b->lag + 0.5);
    for (size_t number = first; number + b->hidden < path->end; number++) {
        const trail_chunk *chunk = &path->chunks[number / TRAIL_CHUNK];
        const bool chunk_begins = number == first || number % TRAIL_CHUNK == 0;
        if (chunk_begins && !camera_sees(b->view, chunk->low, chunk->high)) {
            number += TRAIL_CHUNK - 1 - number % TRAIL_CHUNK;
            continue;
        }
        const sp_cell cell = chunk->steps[number % TRAIL_CHUNK].cell;
        part p;
        if (camera_sees(b->view, cell, cell) && find_part(b, path->end - 1 - number, &p)) {
            draw(b, &p);
        }
    }
}

/* Unless `exact`, a short snake is drawn longer than its cells, so that a lone head has a tail. */
static double drawn_length(double cells, bool exact)
{
    return cells - 0.72 + (exact ? 0 : 0.72 / (cells * cells));
}

static body body_of(const scene *on, const snake_view *s, size_t index)
{
    const actor *snake = &s->snakes[index];
    const double cells = fmax(snake_view_length(s, index), 1);
    return (body){.c = on->c,
                  .view = on->view,
                  .path = &snake->path,
                  .seat = sp_snake_get_info(s->game, index).seat,
                  .hole = scene_hole(on),
                  .lag = snake->lag,
                  .length = drawn_length(cells, s->exact),
                  .girth = 1,
                  .corner_pieces = shape_quarter_pieces(0.85F * on->view->cell)};
}

static void apply(body b, coat paint)
{
    b.coat = paint;
    each_visible_part(&b, draw_flesh);
}

static void draw_coats(const scene *on, body b, const attire *dress)
{
    const skin colors = dress->colors;
    const float cell = on->view->cell;
    const color shadow = on->place->shadow;
    /* A view that scrolls is repainted whole in every frame, so it is spared the shadow. */
    if (cell >= SMALLEST_SHADOWED_CELL && !camera_follows(on->view)) {
        apply(b, (coat){shadow, shadow, .margin = OUTLINE, .drop = SHADOW_DROP});
    }
    if (cell >= SMALLEST_OUTLINED_CELL) {
        const color rear = dress->band_count > 0 ? on->ui->theme->pupil : colors.tail;
        apply(b, (coat){scene_outline(on, colors.head), scene_outline(on, rear),
                        .margin = greater(OUTLINE, lesser(2 / cell, 0.1F))});
        b.coat = (coat){.head = colors.head,
                        .tail = colors.tail,
                        .banded = dress->band_count > 0 ? dress : NULL};
    } else {
        b.coat = (coat){world_legible(on->place, colors.head),
                        world_legible(on->place, colors.tail), .margin = OUTLINE};
    }
    if (sp_snake_get_state(on->s->game) == SP_SNAKE_WON && !on->ui->reduced_motion) {
        const float t = on->s->since_end / CONFETTI_SECONDS;
        b.gleam = t < 1 ? fmodf(2 * t, 1) * (1 + GLEAM_LENGTH) : 0;
        b.shine = on->ui->theme->goal;
    }
    b.spots = colors.spots;
    b.dress = dress;
    /* A dark stripe from side to side would look like a gap, with a dark floor round it. */
    b.pattern_share = world_is_dark(on->place) ? 0.8F : 1;
    each_visible_part(&b, draw_flesh);
    each_visible_part(&b, draw_markings);
}

/* Returns the part that a snake has just lost, where it lay. */
static body lost_part(body b, const actor *snake)
{
    b.path = &snake->uncut;
    b.lag = 0;
    b.length = drawn_length((double)snake->uncut.length, false);
    b.hidden = snake->kept;
    b.girth = 1 - ease_in_out(snake->since_cut / CUT_SECONDS);
    return b;
}

void layer_body(const scene *on, size_t snake)
{
    const body b = body_of(on, on->s, snake);
    const attire dress = scene_attire(on, snake);
    if (on->s->snakes[snake].since_cut < CUT_SECONDS) {
        draw_coats(on, lost_part(b, &on->s->snakes[snake]), &dress);
    }
    draw_coats(on, b, &dress);
}

void layer_ghost(const scene *on, const snake_view *phantom, size_t snake)
{
    const theme *colors = on->ui->theme;
    const bool dark = world_is_dark(on->place);
    const color mist = color_fade(colors->eye, dark ? 0.22F : 0.6F);
    body b = body_of(on, phantom, snake);
    b.coat = (coat){.head = mist, .tail = color_fade(mist, 0.4F)};
    b.spots = color_fade(dark ? colors->eye : colors->pupil, 0.45F);
    each_visible_part(&b, draw_flesh);
    each_visible_part(&b, draw_dashes);
    const float side = 1.15F * on->view->cell;
    art_sprite(on->c, colors, "board/ghost",
               rect_around(camera_head(on->view, &phantom->snakes[snake]), side, side), 1);
}
