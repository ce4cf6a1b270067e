/* The board: its frame and squares, and the effects of a meal or a crash. */
#include "screens/snake/draw.h"
#include "ui/art.h"

static const float GHOST_OPACITY = 0.3F;
static const float FRAME = 8; /* In units. */

/* In units. */
static const float BAR = 74;
static const float GAP = 6;
static const float EDGE = 32;
static const float HINTS = 40;

rect snake_board_room(const ui_context *ui)
{
    const float u = ui->unit;
    const float top = (BAR + GAP + EDGE) * u;
    const float side = (GAP + EDGE) * u;
    return (rect){side, top, ui->size.x - 2 * side, ui->size.y - top - (EDGE + HINTS) * u};
}

rect snake_board_bounds(const ui_context *ui, const camera *view)
{
    rect bounds = rect_grow(view->field, EDGE * ui->unit);
    bounds.h += HINTS * ui->unit;
    return bounds;
}

static void draw_squares(canvas *c, const theme *colors, const camera *view)
{
    const double first_col = floor(view->x.origin);
    const double first_row = floor(view->y.origin);
    const vec corner = {view->field.x + (float)((first_col - view->x.origin) * view->cell),
                        view->field.y + (float)((first_row - view->y.origin) * view->cell)};
    canvas_rect(c, view->field, colors->cells[0]);
    for (int row = 0; row <= (int)view->y.shown + 1; row++) {
        const int first = fmod(first_row + first_col + row, 2) == 0;
        for (int col = first; col <= (int)view->x.shown + 1; col += 2) {
            canvas_rect(c,
                        (rect){corner.x + (float)col * view->cell,
                               corner.y + (float)row * view->cell, view->cell, view->cell},
                        colors->cells[1]);
        }
    }
}

static void draw_dashes(canvas *c, const ui_context *ui, const camera *view, vec from, vec along,
                        float length)
{
    const float u = ui->unit;
    for (int i = 0; (float)i * view->cell < length; i++) {
        const vec start = vec_along(from, along, ((float)i + 0.3F) * view->cell);
        shape_line(c, start, vec_along(start, along, 0.4F * view->cell), 2 * u,
                   color_fade(ui->theme->muted, 0.45F));
    }
}

/* Marks the board's edges along one axis: dashed where they wrap, and solid where they kill. */
static void draw_edges(canvas *c, const ui_context *ui, const camera *view, bool wraps,
                       bool vertical)
{
    const camera_axis *axis = vertical ? &view->x : &view->y;
    const vec along = vertical ? (vec){0, 1} : (vec){1, 0};
    const vec across = {along.y, along.x};
    const float length = vertical ? view->field.h : view->field.w;
    for (int far = 0; far <= !axis->loops; far++) {
        const double offset = camera_offset(axis, far ? axis->cells : 0);
        if (offset < -0.01 || offset > axis->shown + 0.01) {
            continue;
        }
        const float outward = axis->loops ? 0 : (far ? 0.5F : -0.5F) * FRAME * ui->unit;
        const vec from = vec_along((vec){view->field.x, view->field.y}, across,
                                   (float)offset * view->cell + outward);
        if (wraps) {
            draw_dashes(c, ui, view, from, along, length - view->cell / 2);
        } else if (camera_follows(view)) {
            shape_line(c, from, vec_along(from, along, length), 3 * ui->unit, ui->theme->danger);
        }
    }
}

static void draw_crumbs(canvas *c, const ui_context *ui, const camera *view, const actor *snake)
{
    const theme *colors = ui->theme;
    const float t = ui->reduced_motion ? 1 : snake->since_meal / MEAL_SECONDS;
    for (int i = 0; t < 1 && i < 9; i++) {
        const vec way = vec_from_angle((float)(i * 7 + snake->meal.row % 5) * 0.1F);
        const float reach = (0.3F + ease_out(t) * (i % 2 == 0 ? 0.95F : 0.65F)) * view->cell;
        shape_disc(c, vec_along(camera_centre(view, snake->meal), way, reach),
                   0.1F * view->cell * (1 - t), i % 3 == 0 ? colors->gold : colors->apple);
    }
}

static void draw_crash(canvas *c, const ui_context *ui, const camera *view, const actor *snake)
{
    const sp_snake_event *crash = &snake->last;
    vec at = camera_centre(view, crash->cell);
    if (crash->crash == SP_CRASH_EDGE) { /* That cell is off the board: mark the edge itself. */
        at = vec_along(at, dir_vector(crash->dir), -0.28F * view->cell);
    }
    const float t = snake->since_crash / CRASH_SECONDS;
    const float radius = clamp(0.34F * view->cell, 7 * ui->unit, 15 * ui->unit) * ease_pop(2 * t);
    shape_ring(c, at, radius + ease_out(t) * view->cell, 3 * ui->unit,
               color_fade(ui->theme->danger, 1 - t));
    shape_disc(c, at, radius + 2 * ui->unit, ui->theme->frame);
    shape_disc(c, at, radius, ui->theme->danger);
    art_cross(c, at, 0.36F * radius, 0.26F * radius, ui->theme->frame);
}

static vec shake(const ui_context *ui, const actor *snake)
{
    const float t = snake->since_crash / CRASH_SECONDS;
    if (ui->reduced_motion || snake->last.crash == SP_CRASH_NONE || t >= 1) {
        return (vec){0, 0};
    }
    return vec_scale(dir_vector(snake->last.dir),
                     roundf(7 * ui->unit * (1 - t) * (1 - t) * sinf(22 * t)));
}

static float presence(const actor *snake)
{
    return snake->gone ? clamp(1 - snake->since_crash / (2 * CRASH_SECONDS), 0, 1) : 1;
}

void snake_draw_board(canvas *c, const ui_context *ui, camera view, const snake_view *s,
                      const snake_view *phantom)
{
    const theme *colors = ui->theme;
    const bool wraps = sp_snake_board_wraps(sp_snake_get_board(s->game));
    const float frame = FRAME * ui->unit;
    view.field = rect_shift(view.field, shake(ui, snake_view_focus(s)));
    canvas_outline(c, rect_grow(view.field, frame), 1.8F * frame, frame + 2, colors->frame);

    canvas_clip(c, view.field);
    draw_squares(c, colors, &view);
    canvas_unclip(c);
    draw_edges(c, ui, &view, wraps, true);
    draw_edges(c, ui, &view, wraps, false);
    canvas_clip(c, view.field);
    if (phantom != NULL) {
        canvas_opacity(c, GHOST_OPACITY);
        for (size_t i = 0; i < phantom->count; i++) {
            snake_draw_body(c, ui, &view, phantom, i);
        }
        canvas_opacity(c, 1);
    }
    snake_draw_blast_zones(c, colors, &view, s);
    snake_draw_walls(c, colors, &view, s);
    snake_draw_items(c, colors, &view, s);
    for (size_t i = 0; i < s->count; i++) {
        if (presence(&s->snakes[i]) > 0) {
            canvas_opacity(c, presence(&s->snakes[i]));
            snake_draw_body(c, ui, &view, s, i);
            draw_crumbs(c, ui, &view, &s->snakes[i]);
        }
    }
    canvas_opacity(c, 1);
    snake_draw_passable_items(c, colors, &view, s);
    snake_draw_blasts(c, ui, &view, s);
    if (sp_snake_get_state(s->game) == SP_SNAKE_WON) {
        art_confetti(c, ui, view.field, s->since_end);
    }
    canvas_unclip(c);

    for (size_t i = 0; i < s->count; i++) {
        const actor *a = &s->snakes[i];
        if (snake_view_has_hit(s, i) && camera_sees(&view, a->last.cell, a->last.cell)) {
            canvas_opacity(c, presence(a));
            draw_crash(c, ui, &view, a);
        }
    }
    canvas_opacity(c, 1);
}
