/* The board: where it lies in the window, and the order of its layers. */
#include "screens/snake/draw.h"
#include "screens/snake/layers.h"
#include "ui/art.h"

/* In units. */
static const float BAR = 74;
static const float GAP = 6;
static const float HINTS = 40;
static const float THINNEST_EDGE = 10;

rect snake_board_room(const ui_context *ui)
{
    const float u = ui->unit;
    const float top = (BAR + GAP + EDGE_UNITS) * u;
    const float side = (GAP + EDGE_UNITS) * u;
    return (rect){side, top, ui->size.x - 2 * side, ui->size.y - top - (EDGE_UNITS + HINTS) * u};
}

static float edge_thickness(const ui_context *ui, const camera *view)
{
    return greater(roundf(clamp(view->cell, THINNEST_EDGE * ui->unit, EDGE_UNITS * ui->unit)), 1);
}

rect snake_board_bounds(const ui_context *ui, const camera *view)
{
    return rect_grow(view->field, edge_thickness(ui, view));
}

/* Returns where the board begins and ends, in pixels from the field, within `reach` of that. */
static vec span(const camera_axis *axis, float cell, float reach)
{
    const double low = axis->loops ? -INFINITY : -axis->origin * cell;
    const double high = axis->loops ? INFINITY : (axis->cells - axis->origin) * cell;
    return (vec){(float)round(fmax(low, -reach)),
                 (float)round(fmin(high, axis->shown * cell + reach))};
}

static rect board_within(const camera *view, float reach)
{
    const vec across = span(&view->x, view->cell, reach);
    const vec down = span(&view->y, view->cell, reach);
    return (rect){view->field.x + across.x, view->field.y + down.x, across.y - across.x,
                  down.y - down.x};
}

scene scene_make(canvas *c, const ui_context *ui, const camera *view, const snake_view *s,
                 float edge)
{
    return (scene){.c = c,
                   .ui = ui,
                   .place = snake_view_world(ui, s),
                   .view = view,
                   .s = s,
                   .edge = edge,
                   .frame = rect_grow(view->field, edge),
                   .board = board_within(view, 3 * edge),
                   .floor = board_within(view, edge)};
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

/* Draws a layer for each snake, as faintly as one that has left the game has faded. */
static void for_each_snake(const scene *on, void (*layer)(const scene *on, size_t snake))
{
    for (size_t i = 0; i < on->s->count; i++) {
        const float presence = snake_view_presence(&on->s->snakes[i]);
        if (presence > 0) {
            canvas_opacity(on->c, presence);
            layer(on, i);
        }
    }
    canvas_opacity(on->c, 1);
}

void layer_pieces(const scene *on, const snake_view *phantom)
{
    canvas_clip(on->c, on->floor);
    layer_flat_items(on);
    for (size_t i = 0; phantom != NULL && i < phantom->count; i++) {
        layer_ghost(on, phantom, i);
    }
    layer_blast_zones(on);
    layer_walls(on);
    layer_exits(on);
    layer_items(on);
    for_each_snake(on, layer_body);
    /* A head is wider than its cell, so it may lean on a wall, or a little over an open edge. */
    const rect verge = rect_grow(on->floor, lesser(on->edge, 0.12F * on->view->cell));
    canvas_clip(on->c, sp_snake_board_wraps(scene_board(on)) ? verge : on->frame);
    for_each_snake(on, layer_head);
    canvas_clip(on->c, on->floor);
    layer_passable_items(on);
    layer_darkness(on);
    layer_blasts(on);
    canvas_clip(on->c, on->frame);
    for_each_snake(on, layer_gauges);
    for_each_snake(on, layer_moments);
    if (sp_snake_get_state(on->s->game) == SP_SNAKE_WON) {
        art_confetti(on->c, on->ui, on->frame, on->s->since_end);
    }
    canvas_unclip(on->c);
}

void snake_draw_board(canvas *c, const ui_context *ui, camera view, const snake_view *s,
                      const snake_view *phantom)
{
    view.field = rect_shift(view.field, shake(ui, snake_view_focus(s)));
    const scene on = scene_make(c, ui, &view, s, edge_thickness(ui, &view));
    layer_floor(&on, on.floor, 0);
    layer_edge(&on);
    layer_pieces(&on, phantom);
}
