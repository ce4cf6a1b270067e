/* Tokens and dice. */
#include "base/rng.h"
#include "screens/ladders/draw.h"

enum {
    MOST_PIPS = 6,
    TUMBLE_FACES = 9
};

void ladders_draw_token(canvas *c, const theme *colors, vec at, float radius, int seat)
{
    shape_disc(c, (vec){at.x, at.y + 0.14F * radius}, 1.04F * radius, colors->shadow);
    shape_disc(c, at, radius, colors->on_token);
    shape_disc(c, at, 0.83F * radius, colors->tokens[seat]);
    const text_style style = {
        .size = 1.05F * radius, .paint = colors->on_token, .bold = true, .align = ALIGN_CENTRE};
    text_drawf(c, at, style, "%d", seat + 1);
}

/* Draws a square with round corners, turned to `facing`. */
static void draw_cube(canvas *c, vec centre, vec facing, float side, color paint)
{
    enum {
        PER_CORNER = CANVAS_MAX_CORNERS / 4
    };
    const float radius = 0.2F * side;
    vec corners[CANVAS_MAX_CORNERS];
    for (size_t i = 0; i < CANVAS_MAX_CORNERS; i++) {
        const vec swing = vec_from_angle(PI / 2 * (float)(i % PER_CORNER) / (PER_CORNER - 1));
        corners[i] = vec_local(centre, facing, side / 2 - radius * (1 - swing.x),
                               side / 2 - radius * (1 - swing.y));
        facing = i % PER_CORNER == PER_CORNER - 1 ? vec_right(facing) : facing;
    }
    canvas_polygon(c, corners, CANVAS_MAX_CORNERS, 0, paint);
}

static void draw_pips(canvas *c, vec centre, vec facing, float side, int face, color paint)
{
    /* Pips come in opposite pairs, with one in the middle of an odd face. */
    static const vec PAIRS[] = {{1, -1}, {1, 1}, {1, 0}};
    for (int i = 0; i < face - face % 2; i++) {
        const vec pip = vec_scale(PAIRS[i / 2], (i % 2 == 0 ? 0.25F : -0.25F) * side);
        shape_disc(c, vec_local(centre, facing, pip.x, pip.y), 0.088F * side, paint);
    }
    if (face % 2 == 1) {
        shape_disc(c, centre, 0.088F * side, paint);
    }
}

void ladders_draw_dice(canvas *c, const theme *colors, rect area, sp_dice_shape shape,
                       const int *faces, float tumble)
{
    const int across = shape.count > 4 ? 3 : MIN(shape.count, 2);
    const int down = (shape.count + across - 1) / across;
    const float pitch = lesser(area.w / (float)across, area.h / (float)down);
    const float side = pitch * (shape.count > 1 ? 0.9F : 1) * (1 - 0.22F * ease_pulse(tumble));
    const rect block = rect_around(rect_centre(area), pitch * (float)across, pitch * (float)down);
    sp_rng blur = {(uint64_t)(tumble * tumble * TUMBLE_FACES) * 64 + (uint64_t)faces[0]};
    for (int i = 0; i < shape.count; i++) {
        const int row = i / across;
        const float hop = 0.16F * tumble * fabsf(sinf((3 * tumble + 0.3F * (float)i) * PI));
        const vec centre = {block.x + ((float)(i % across) + 0.5F) * pitch,
                            block.y + ((float)row + 0.5F - hop) * pitch};
        const vec facing = vec_from_angle(tumble * tumble * (i % 2 == 0 ? -2 : 2) * PI);
        const int face =
            tumble > 0.15F ? 1 + (int)sp_rng_below(&blur, (uint32_t)shape.sides) : faces[i];
        draw_cube(c, centre, facing, side, colors->squares[0]);
        if (shape.sides <= MOST_PIPS) {
            draw_pips(c, centre, facing, side, face, colors->on_square);
        } else {
            const text_style style = {.size = 0.42F * pitch,
                                      .paint = colors->on_square,
                                      .bold = true,
                                      .align = ALIGN_CENTRE};
            text_drawf(c, centre, style, "%d", face);
        }
    }
}
