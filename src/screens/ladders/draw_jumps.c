/* The snakes and the ladders. Only the part of each that is in sight is drawn. */
#include "screens/ladders/draw.h"

static const float SMALLEST_DETAILED_CELL = 13; /* In pixels. On less, a jump is a plain line. */

/* In squares. */
static const float RAIL_OFFSET = 0.16F;
static const float BODY_RADIUS = 0.135F;
static const float HEAD_SIDE = 0.84F; /* Of a face's sprite. */
static const float EDGE = 0.022F;
static const float PIECE_LENGTH = 0.1F;
static const float MARK_SPACING = 0.3F;
static const float BULGE_RADIUS = 0.25F;
static const float BULGE_LENGTH = 0.5F;
static const vec SHADOW_DROP = {0.025F, 0.055F};

static const color SHADOW = 0x24000000;

typedef enum marking {
    MARKING_DIAMONDS,
    MARKING_BANDS,
    MARKING_SPOTS,
    MARKINGS
} marking;

typedef struct stroke {
    canvas *c;
    const theme *colors;
    const viewport *view;
    appetite snakes;
    sp_ladders_jump jump;
    size_t index; /* Among the jumps of its kind. It chooses a snake's looks. */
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

static vec rail_offset(const stroke *s)
{
    return vec_scale(vec_right(vec_unit(vec_sub(s->to, s->from))), RAIL_OFFSET * s->view->cell);
}

/* `shift` and `width` are in squares, here and below. */
static void draw_rungs(const stroke *s, vec shift, float width, color paint)
{
    const vec aside = rail_offset(s);
    const float rungs = (float)grid_rungs(&s->view->layout, s->jump);
    for (int i = (int)(s->seen.x * rungs); (float)i < s->seen.y * rungs; i++) {
        const vec at =
            vec_along(vec_lerp(s->from, s->to, ((float)i + 0.5F) / rungs), shift, s->view->cell);
        shape_line(s->c, vec_sub(at, aside), vec_add(at, aside), width * s->view->cell, paint);
    }
}

static void draw_rails(const stroke *s, vec shift, float width, color paint)
{
    const vec from = vec_along(vec_lerp(s->from, s->to, s->seen.x), shift, s->view->cell);
    const vec to = vec_along(vec_lerp(s->from, s->to, s->seen.y), shift, s->view->cell);
    for (int side = -1; side <= 1; side += 2) {
        const vec aside = vec_scale(rail_offset(s), (float)side);
        shape_line(s->c, vec_add(from, aside), vec_add(to, aside), width * s->view->cell, paint);
    }
}

static void draw_ladder(const stroke *s)
{
    const theme *colors = s->colors;
    const color lit = color_mix(colors->wood, colors->eye, 0.4F);
    draw_rungs(s, SHADOW_DROP, 0.07F, SHADOW);
    draw_rails(s, SHADOW_DROP, 0.1F, SHADOW);
    draw_rungs(s, (vec){0, 0}, 0.095F, colors->wood_edge);
    draw_rungs(s, (vec){0, -0.005F}, 0.055F, lit);
    draw_rails(s, (vec){0, 0}, 0.11F, colors->wood_edge);
    draw_rails(s, (vec){0, 0}, 0.07F, colors->wood);
    draw_rails(s, (vec){-0.012F, -0.012F}, 0.02F, lit);
}

static rib rib_at(const stroke *s, float t)
{
    const grid *g = &s->view->layout;
    const float nudge = 0.02F / s->length;
    const vec along = vec_unit(
        vec_sub(grid_along_jump(g, s->jump, t + nudge), grid_along_jump(g, s->jump, t - nudge)));
    const float to_tip = clamp((1 - t) * s->length / lesser(0.7F * s->length, 2.2F), 0, 1);
    float radius = BODY_RADIUS * lerp(0.2F, 1, to_tip * (2 - to_tip));
    if (s->snakes.fed == s->jump.from) {
        const float from_meal = fabsf(t - s->snakes.along) * s->length / BULGE_LENGTH;
        radius = lerp(radius, BULGE_RADIUS, s->snakes.bulge * ease_in_out(1 - from_meal));
    }
    return (rib){viewport_point(s->view, grid_along_jump(g, s->jump, t)), along,
                 radius * s->view->cell};
}

static void draw_flesh(const stroke *s, vec shift, float swell, color head, color tail)
{
    const float pieces = ceilf(s->length / PIECE_LENGTH);
    const int first = (int)(s->seen.x * pieces);
    rib behind = {0};
    for (int i = first; (float)i <= ceilf(s->seen.y * pieces); i++) {
        rib ahead = rib_at(s, (float)i / pieces);
        ahead.at = vec_along(ahead.at, shift, s->view->cell);
        ahead.radius += swell * s->view->cell;
        if (i > first) {
            shape_ribbon(s->c, behind, ahead, color_mix(head, tail, (float)i / pieces));
        }
        behind = ahead;
    }
    shape_ribbon_cap(s->c, behind, true, tail);
}

static void draw_mark(canvas *c, rib across, marking kind, color paint)
{
    const float r = across.radius;
    const vec corners[] = {vec_local(across.at, across.along, 0.8F * r, 0),
                           vec_local(across.at, across.along, 0, 0.6F * r),
                           vec_local(across.at, across.along, -0.8F * r, 0),
                           vec_local(across.at, across.along, 0, -0.6F * r)};
    switch (kind) {
    case MARKING_DIAMONDS: canvas_polygon(c, corners, COUNT_OF(corners), 0, paint); break;
    case MARKING_BANDS: shape_line(c, corners[1], corners[3], 0.55F * r, paint); break;
    default: shape_disc(c, across.at, 0.48F * r, paint); break;
    }
}

/* Fills a head's shape: a wide jaw, and a brow over each eye. */
static void draw_skull(const stroke *s, vec across, float swell, color paint)
{
    const float side = HEAD_SIDE * s->view->cell;
    const float more = swell * s->view->cell;
    shape_ellipse(s->c, vec_local(s->from, across, 0, 0.06F * side), across,
                  (vec){0.37F * side + more, 0.27F * side + more}, paint);
    for (int eye = -1; eye <= 1; eye += 2) {
        shape_disc(s->c, vec_local(s->from, across, 0.158F * side * (float)eye, -0.17F * side),
                   0.165F * side + more, paint);
    }
}

static const char *face_of(const stroke *s)
{
    if (s->jump.from == s->snakes.fed) {
        return "ladders/face-full";
    }
    if (s->jump.from >= s->snakes.first && s->jump.from <= s->snakes.last) {
        return "ladders/face-hungry";
    }
    return s->index % 2 == 0 ? "ladders/face-merry" : "ladders/face-sly";
}

static const skin *skin_of(const stroke *s)
{
    return &s->colors->skins[s->index % THEME_SKINS];
}

static color edge_of(const stroke *s)
{
    return color_mix(skin_of(s)->tail, BLACK, 0.42F);
}

static void draw_body(const stroke *s)
{
    const skin *hide = skin_of(s);
    draw_flesh(s, SHADOW_DROP, EDGE, SHADOW, SHADOW);
    draw_flesh(s, (vec){0, 0}, EDGE, edge_of(s), edge_of(s));
    draw_flesh(s, (vec){0, 0}, 0, hide->head, hide->tail);
    const float marks = roundf(s->length / MARK_SPACING);
    for (int i = (int)(s->seen.x * marks) + 1; (float)i < s->seen.y * marks; i++) {
        draw_mark(s->c, rib_at(s, (float)i / marks), (marking)(s->index % MARKINGS), hide->spots);
    }
}

static void draw_head(const stroke *s)
{
    const float side = HEAD_SIDE * s->view->cell;
    const float tilt = -0.3F * rib_at(s, 0).along.x;
    draw_skull(s, vec_from_angle(tilt), EDGE, edge_of(s));
    draw_skull(s, vec_from_angle(tilt), 0, color_mix(skin_of(s)->head, s->colors->eye, 0.2F));
    canvas_sprite(s->c, face_of(s), rect_around(s->from, side, side),
                  (sprite_style){.scale = 1, .angle = tilt, .tint = s->colors->sprites});
}

static void draw_line(const stroke *s)
{
    shape_line(s->c, s->from, s->to, greater(0.25F * s->view->cell, 1),
               s->jump.to > s->jump.from ? s->colors->wood_edge : skin_of(s)->tail);
}

/* Draws every snake that is in sight, or every ladder. */
static void draw_each(stroke s, bool snakes, void (*draw)(const stroke *s))
{
    const sp_ladders_board *board = s.view->layout.board;
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        s.jump = sp_ladders_board_jump(board, i);
        if ((s.jump.to < s.jump.from) != snakes) {
            continue;
        }
        if (find_stroke(&s)) {
            draw(&s);
        }
        s.index++;
    }
}

void ladders_draw_jumps(canvas *c, const theme *colors, const viewport *view, appetite snakes)
{
    const stroke s = {.c = c, .colors = colors, .view = view, .snakes = snakes};
    const bool detailed = view->cell >= SMALLEST_DETAILED_CELL;
    draw_each(s, false, detailed ? draw_ladder : draw_line);
    draw_each(s, true, detailed ? draw_body : draw_line);
    if (detailed) {
        draw_each(s, true, draw_head); /* Last, so that no body hides one. */
    }
}
