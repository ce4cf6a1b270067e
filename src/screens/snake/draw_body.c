/*
 * The snake: one ribbon through the middles of its cells, with round corners.
 *
 * Each cell draws its own part, edge to edge, so the body needs no special case where it crosses a
 * wrapping edge, and cells out of sight cost nothing. Lengths here are in cells. A `depth` is a
 * distance along the body from the head as it is drawn; `t` runs from -0.5 where the body enters a
 * cell to 0.5 where it leaves.
 */
#include "screens/snake/draw.h"
#include "ui/art.h"

static const float NECK_RADIUS = 0.385F;
static const float WAIST_RADIUS = 0.31F;
static const float HEAD_RADIUS = 0.44F;
static const float TAPER_LENGTH = 7;
static const float TIP_SHARE = 0.42F;
static const float BULGE_RADIUS = 0.125F;
static const float BULGE_DEPTH = 18; /* An apple is digested by the time it is this far down. */
static const float SHARPEST_CORNER = 0.01F;
static const double SPOT_SPACING = 0.75;
static const float TWIN_PALENESS = 0.38F;
static const float SHADOW_DROP = 0.075F;
static const float SMALLEST_SHADOWED_CELL = 22; /* In pixels. On less, it cannot be seen. */

typedef struct body {
    canvas *c;
    const camera *view;
    const trail *path;
    const skin *colors;
    size_t seat; /* Which decides its pattern. */
    color hole;
    color shadow;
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

static float bulge_at(const body *b, const part *p, float t)
{
    float bulge = 0;
    for (size_t back = p->back > 0 ? p->back - 1 : 0; back <= p->back + 1; back++) {
        if (trail_at(b->path, back)->fed) {
            const float away = fabsf((float)back - (float)p->back + t);
            const float left = 1 - ((float)back - b->lag) / BULGE_DEPTH;
            bulge = greater(bulge, ease_in_out(1 - away) * clamp(left, 0, 1));
        }
    }
    return BULGE_RADIUS * bulge;
}

static float radius_at(const body *b, const part *p, float t)
{
    const double depth = p->depth - t;
    const float to_tip = (float)(b->length - depth) / lesser((float)b->length, TAPER_LENGTH);
    const float taper = to_tip < 1 ? lerp(TIP_SHARE, 1, to_tip * (2 - to_tip)) : 1;
    const float bulge = p->depth < BULGE_DEPTH + 2 ? bulge_at(b, p, t) : 0;
    return (lerp(NECK_RADIUS, WAIST_RADIUS, (float)(depth / b->length)) + bulge) * taper * b->girth;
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
    return color_mix(b->colors->head, b->colors->tail,
                     (float)(depth / greater((float)b->length, 4)));
}

/* Draws from `from` to `to`, as far as the body covers that, in even pieces. */
static void draw_stretch(const body *b, const part *p, vec range, int pieces, bool shadow)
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
        shape_ribbon(b->c, behind, ahead, shadow ? b->shadow : paint_at(b, p->depth - t));
        behind = ahead;
    }
}

static void draw_flesh(const body *b, const part *p, bool shadow)
{
    const int straight_pieces = p->shapely ? b->corner_pieces : 1;
    if (p->turn == 0) {
        draw_stretch(b, p, (vec){-0.5F, 0.5F}, straight_pieces, shadow);
    } else {
        const int pieces = b->corner_pieces * (p->turn == PI ? 2 : 1);
        draw_stretch(b, p, (vec){-0.5F, -p->corner}, straight_pieces, shadow);
        draw_stretch(b, p, (vec){-p->corner, p->corner}, pieces, shadow);
        draw_stretch(b, p, (vec){p->corner, 0.5F}, straight_pieces, shadow);
    }
    if (p->depth + 0.5 >= b->length) {
        shape_ribbon_cap(b->c, rib_at(b, p, p->from), false,
                         shadow ? b->shadow : paint_at(b, b->length));
    }
    if (p->depth <= 0.5 && shadow) {
        shape_ribbon_cap(b->c, rib_at(b, p, p->to), true, b->shadow);
    }
}

static void draw_shadow(const body *b, part *p)
{
    p->centre.y += roundf(SHADOW_DROP * b->view->cell);
    draw_flesh(b, p, true);
}

static void draw_skin(const body *b, part *p)
{
    draw_flesh(b, p, false);
}

/* Each seat has its own pattern, so that snakes differ by more than colour. */
static void draw_spot(const body *b, rib across, float size)
{
    const color paint = b->colors->spots;
    const vec aside = vec_scale(vec_right(across.along), 0.6F * size);
    switch (b->seat) {
    case 0: shape_disc(b->c, across.at, 0.36F * size, paint); break;
    case 1:
        shape_line(b->c, vec_sub(across.at, aside), vec_add(across.at, aside), 0.34F * size, paint);
        break;
    case 2: shape_pointer(b->c, across.at, across.along, size, paint); break;
    default: shape_ring(b->c, across.at, 0.55F * size, 0.22F * size, paint); break;
    }
}

static void draw_spots(const body *b, part *p)
{
    const double first = ceil((p->depth - p->to) / SPOT_SPACING);
    for (int i = 0; (first + i) * SPOT_SPACING < p->depth - p->from; i++) {
        const double depth = (first + i) * SPOT_SPACING;
        const rib across = rib_at(b, p, (float)(p->depth - depth));
        const float grown = clamp((float)(b->length - depth) * 3, 0, 1);
        draw_spot(b, across, across.radius * grown);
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
            shape_ellipse(b->c, at, way, (vec){0.17F * cell, 0.54F * cell}, b->colors->head);
            shape_ellipse(b->c, at, way, (vec){0.11F * cell, 0.46F * cell}, b->hole);
        }
    }
}

static void draw_markings(const body *b, part *p)
{
    draw_spots(b, p);
    draw_holes(b, p);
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

/* A short snake is drawn longer than its cells, so that even a lone head has a tail. */
static double drawn_length(double cells)
{
    return cells - 0.72 + 0.72 / (cells * cells);
}

static vec gaze_from(const camera *view, const snake_view *s, sp_dir intent, const face *head)
{
    const sp_snake_board *board = sp_snake_get_board(s->game);
    if (intent != SP_DIR_NONE) {
        return dir_vector(intent);
    }
    vec gaze = head->facing;
    float nearest = INFINITY;
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        const vec apart = vec_sub(camera_centre(view, sp_snake_board_food(board, i)), head->at);
        if (vec_length(apart) < nearest) {
            nearest = vec_length(apart);
            gaze = vec_unit(apart);
        }
    }
    return gaze;
}

static void draw_head(const body *b, const ui_context *ui, const snake_view *s, const actor *snake)
{
    const float cell = b->view->cell;
    const bool crashed = snake->last.crash != SP_CRASH_NONE;
    const float gulp = 0.14F * ease_pulse(snake->since_meal / (0.6F * MEAL_SECONDS));
    face head = {.facing = vec_from_angle(snake->angle),
                 .radius = (HEAD_RADIUS - 0.05F / (float)b->length) * (1 + gulp) * cell,
                 .tongue = crashed ? 0 : ease_pulse(s->tongue_phase * 3),
                 .dazed = crashed,
                 .paint = b->colors->head};
    const vec course = dir_vector(trail_at(b->path, 0)->dir);
    const vec arriving =
        vec_along(camera_centre(b->view, trail_at(b->path, 0)->cell), course, -b->lag * cell);
    const vec leaving =
        vec_along(camera_centre(b->view, trail_at(b->path, 1)->cell), course, (1 - b->lag) * cell);
    const float knock =
        crashed ? 0.25F * ease_pulse(snake->since_crash / (0.4F * CRASH_SECONDS)) : 0;
    /* The two places differ only across a seam or a portal, where the head is seen on both sides.
     */
    const bool split = b->lag > 0 && vec_length(vec_sub(arriving, leaving)) > cell / 2;
    const float radius = head.radius;
    for (int side = 0; side <= split; side++) {
        if (snake->last.warped) {
            head.radius = radius * ease_out(side == 0 ? 1 - b->lag : b->lag);
        }
        head.at =
            vec_along(side == 0 ? arriving : leaving, dir_vector(snake->last.dir), knock * cell);
        head.gaze = gaze_from(b->view, s, snake->intent, &head);
        art_snake_head(b->c, ui->theme, &head);
    }
}

/* Draws the part that a snake has just lost, where it lay. */
static void draw_lost_part(body b, const actor *snake)
{
    b.path = &snake->uncut;
    b.lag = 0;
    b.length = drawn_length((double)snake->uncut.length);
    b.hidden = snake->kept;
    b.girth = 1 - ease_in_out(snake->since_cut / CUT_SECONDS);
    each_visible_part(&b, draw_skin);
    each_visible_part(&b, draw_spots);
}

skin snake_skin(const theme *colors, const snake_view *s, size_t snake)
{
    const size_t seat = sp_snake_get_info(s->game, snake).seat;
    const skin own = colors->skins[seat];
    const float paleness = seat == snake ? 0 : TWIN_PALENESS;
    return (skin){color_mix(own.head, colors->eye, paleness),
                  color_mix(own.tail, colors->eye, paleness), own.spots};
}

void snake_draw_body(canvas *c, const ui_context *ui, const camera *view, const snake_view *s,
                     size_t index)
{
    const actor *snake = &s->snakes[index];
    const skin colors = snake_skin(ui->theme, s, index);
    const bool growing = (snake->grew || snake->last.ate) && !snake->gone;
    const double cells = (double)snake->path.length - (growing ? s->lag : 0);
    const body b = {.c = c,
                    .view = view,
                    .path = &snake->path,
                    .colors = &colors,
                    .seat = sp_snake_get_info(s->game, index).seat,
                    .hole = ui->theme->frame,
                    .shadow = ui->theme->shadow,
                    .lag = snake->lag,
                    .length = drawn_length(fmax(cells, 1)),
                    .girth = 1,
                    .corner_pieces = shape_quarter_pieces(0.85F * view->cell)};
    if (snake->since_cut < CUT_SECONDS) {
        draw_lost_part(b, snake);
    }
    if (view->cell >= SMALLEST_SHADOWED_CELL) {
        each_visible_part(&b, draw_shadow);
    }
    each_visible_part(&b, draw_skin);
    each_visible_part(&b, draw_markings);
    draw_head(&b, ui, s, snake);
}
