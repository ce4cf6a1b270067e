/* The snakes and the ladders. Only the part of each that is in sight is drawn. */
#include "screens/ladders/draw.h"
#include "ui/art.h"

static const float SMALLEST_DETAILED_CELL = 13; /* In pixels. On less, a jump is a plain line. */

/* In squares. */
static const float RAIL_OFFSET = 0.135F;
static const float RUNG_SPACING = 0.27F;
static const float BODY_RADIUS = 0.125F;
static const float PIECE_LENGTH = 0.11F;
static const float SPOT_SPACING = 0.26F;

typedef struct stroke {
    canvas *c;
    const theme *colors;
    const viewport *view;
    sp_ladders_jump jump;
    vec from, to; /* In the window. */
    float length; /* In squares. */
    vec seen;     /* The range of t that may be in sight. */
} stroke;

/* Narrows a range of t to where `from` + t * `span` is between `low` and `high`. */
static vec narrow(vec range, float from, float span, float low, float high)
{
    if (fabsf(span) < 1) {
        return from >= low && from <= high ? range : (vec){1, 0};
    }
    const float a = (low - from) / span;
    const float b = (high - from) / span;
    return (vec){greater(range.x, lesser(a, b)), lesser(range.y, greater(a, b))};
}

static bool find_stroke(stroke *s)
{
    const viewport *view = s->view;
    const rect sight = rect_grow(view->field, view->cell);
    s->from = viewport_point(view, grid_spot(&view->layout, s->jump.from));
    s->to = viewport_point(view, grid_spot(&view->layout, s->jump.to));
    const vec span = vec_sub(s->to, s->from);
    s->length = vec_length(span) / view->cell;
    s->seen = narrow((vec){0, 1}, s->from.x, span.x, sight.x, sight.x + sight.w);
    s->seen = narrow(s->seen, s->from.y, span.y, sight.y, sight.y + sight.h);
    return s->seen.x < s->seen.y;
}

static void draw_timber(const stroke *s, vec shift, float width, color paint)
{
    const float cell = s->view->cell;
    const vec aside = vec_scale(vec_right(vec_unit(vec_sub(s->to, s->from))), RAIL_OFFSET * cell);
    const vec from = vec_add(s->from, shift);
    const vec to = vec_add(s->to, shift);
    const float rungs = roundf(s->length / RUNG_SPACING);
    for (int i = (int)(s->seen.x * rungs); (float)i < s->seen.y * rungs; i++) {
        const vec at = vec_lerp(from, to, ((float)i + 0.5F) / rungs);
        shape_line(s->c, vec_sub(at, aside), vec_add(at, aside), (width - 0.012F) * cell, paint);
    }
    for (int side = -1; side <= 1; side += 2) {
        shape_line(s->c, vec_along(vec_lerp(from, to, s->seen.x), aside, (float)side),
                   vec_along(vec_lerp(from, to, s->seen.y), aside, (float)side), width * cell,
                   paint);
    }
}

static void draw_ladder(const stroke *s)
{
    const vec drop = {0.01F * s->view->cell, 0.03F * s->view->cell};
    draw_timber(s, drop, 0.075F, color_fade(s->colors->shadow, 0.4F));
    draw_timber(s, (vec){0, 0}, 0.08F, s->colors->wood_edge);
    draw_timber(s, (vec){0, 0}, 0.048F, s->colors->wood);
}

static rib rib_at(const stroke *s, float t)
{
    const grid *g = &s->view->layout;
    const float nudge = 0.02F / s->length;
    const vec along = vec_unit(
        vec_sub(grid_along_jump(g, s->jump, t + nudge), grid_along_jump(g, s->jump, t - nudge)));
    const float to_tip = clamp((1 - t) * s->length / lesser(0.7F * s->length, 2.2F), 0, 1);
    return (rib){viewport_point(s->view, grid_along_jump(g, s->jump, t)), along,
                 BODY_RADIUS * s->view->cell * lerp(0.18F, 1, to_tip * (2 - to_tip))};
}

static void draw_flesh(const stroke *s, vec shift, color head, color tail)
{
    const float pieces = ceilf(s->length / PIECE_LENGTH);
    const int first = (int)(s->seen.x * pieces);
    rib behind = {0};
    for (int i = first; (float)i <= ceilf(s->seen.y * pieces); i++) {
        rib ahead = rib_at(s, (float)i / pieces);
        ahead.at = vec_add(ahead.at, shift);
        if (i > first) {
            shape_ribbon(s->c, behind, ahead, color_mix(head, tail, (float)i / pieces));
        }
        behind = ahead;
    }
    shape_ribbon_cap(s->c, behind, true, tail);
}

static void draw_snake(const stroke *s, const skin *hide)
{
    const float cell = s->view->cell;
    const color shadow = color_fade(s->colors->shadow, 0.55F);
    const color crown = color_mix(hide->head, hide->tail, 0.25F);
    draw_flesh(s, (vec){0.015F * cell, 0.04F * cell}, shadow, shadow);
    draw_flesh(s, (vec){0, 0}, crown, hide->tail);
    const float spots = roundf(s->length / SPOT_SPACING);
    for (int i = (int)(s->seen.x * spots) + 1; (float)i < s->seen.y * spots; i++) {
        const rib across = rib_at(s, (float)i / spots);
        shape_disc(s->c, across.at, 0.36F * across.radius, hide->spots);
    }
    const vec facing = vec_scale(rib_at(s, 0.1F / s->length).along, -1);
    art_snake_head(s->c, s->colors,
                   &(face){.at = s->from,
                           .facing = facing,
                           .gaze = facing,
                           .radius = 0.175F * cell,
                           .tongue = 0.9F,
                           .paint = crown});
}

static void draw_jump(stroke s, const skin *hide)
{
    const bool ladder = s.jump.to > s.jump.from;
    if (!find_stroke(&s)) {
        return;
    }
    if (s.view->cell < SMALLEST_DETAILED_CELL) {
        shape_line(s.c, s.from, s.to, greater(0.25F * s.view->cell, 1),
                   ladder ? s.colors->wood_edge : hide->tail);
    } else if (ladder) {
        draw_ladder(&s);
    } else {
        draw_snake(&s, hide);
    }
}

void ladders_draw_jumps(canvas *c, const theme *colors, const viewport *view)
{
    const sp_ladders_board *board = view->layout.board;
    for (int snakes = 0; snakes <= 1; snakes++) {
        size_t drawn = 0;
        for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
            const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
            if ((jump.to < jump.from) == snakes) {
                draw_jump((stroke){.c = c, .colors = colors, .view = view, .jump = jump},
                          &colors->skins[drawn++ % THEME_SKINS]);
            }
        }
    }
}
