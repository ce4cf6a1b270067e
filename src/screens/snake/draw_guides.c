/* Aids to finding the way: the minimap, pointers to distant food, and the autopilot's plan. */
#include "screens/snake/draw.h"
#include "screens/snake/layers.h"
#include "ui/art.h"

/* In units. */
static const float MAP_SIZE = 124;
static const float MAP_LEAST_SIDE = 14;
static const float MAP_MARGIN = 14;
static const float POINTER_INSET = 40;

enum {
    MAP_MOST_DOTS = 160,
    PLAN_MOST_MOVES = 1024
};

static rect map_area(const ui_context *ui, const camera *view, vec head)
{
    const float u = ui->unit;
    const rect field = view->field;
    const float scale = MAP_SIZE / (float)MAX(view->x.cells, view->y.cells);
    const float w = greater((float)view->x.cells * scale, MAP_LEAST_SIDE) * u;
    const float h = greater((float)view->y.cells * scale, MAP_LEAST_SIDE) * u;
    const float margin = MAP_MARGIN * u;
    rect area = {field.x + field.w - w - margin, field.y + margin, w, h};
    /* Beside a narrow board there is room to stand clear of it. */
    const rect room = snake_board_room(ui);
    const float clearance = EDGE_UNITS * u + margin;
    if (room.w - field.w > 2 * (w + clearance)) {
        area.x = field.x + field.w + clearance;
    } else if (room.h - field.h > 2 * (h + clearance)) {
        area.y = field.y + field.h + clearance;
    } else if (rect_contains(rect_grow(area, 4 * view->cell), head)) {
        area.x = field.x + margin;
    }
    return area;
}

static vec on_map(rect map, const camera *view, double col, double row)
{
    return (vec){map.x + map.w * (float)(col / view->x.cells),
                 map.y + map.h * (float)(row / view->y.cells)};
}

static vec cell_on_map(rect map, const camera *view, sp_cell cell)
{
    return on_map(map, view, cell.col + 0.5, cell.row + 0.5);
}

/*
 * Draws a bounded sample of a body, taken at fixed steps of its trail so that it holds still. In
 * the dark it draws only the head.
 */
static void draw_on_map(canvas *c, const ui_context *ui, const camera *view, rect map,
                        const trail *path, const skin *hide, bool dark)
{
    const size_t stride = path->length / MAP_MOST_DOTS + 1;
    const float dot = greater(2 * ui->unit, map.w / (float)view->x.cells);
    for (size_t back = (path->end - 1) % stride; !dark && back < path->length; back += stride) {
        canvas_rect(c, rect_around(cell_on_map(map, view, trail_at(path, back)->cell), dot, dot),
                    hide->tail);
    }
    shape_disc(c, cell_on_map(map, view, trail_at(path, 0)->cell), 2.8F * ui->unit, hide->head);
}

static void draw_map(canvas *c, const ui_context *ui, const camera *view, const snake_view *s,
                     rect map)
{
    const theme *colors = ui->theme;
    const world *place = snake_view_world(ui, s);
    const float u = ui->unit;
    const sp_snake_board *board = sp_snake_get_board(s->game);
    canvas_rounded(c, rect_grow(map, 5 * u), 8 * u,
                   color_fade(color_mix(place->floor[0], place->wall, 0.15F), 0.92F));
    canvas_outline(c, rect_grow(map, 6 * u), 9 * u, 2 * u, place->wall);
    canvas_clip(c, rect_grow(map, 4 * u));

    const vec middle =
        on_map(map, view, view->x.origin + view->x.shown / 2, view->y.origin + view->y.shown / 2);
    const vec size = vec_sub(on_map(map, view, view->x.shown, view->y.shown), (vec){map.x, map.y});
    canvas_outline(c, rect_around(middle, greater(size.x, 9 * u), greater(size.y, 9 * u)), 2 * u, u,
                   place->wall);

    for (size_t i = 0; i < s->count; i++) {
        if (!s->snakes[i].gone) {
            const skin hide = snake_attire(ui, s, i).colors;
            draw_on_map(c, ui, view, map, &s->snakes[i].path, &hide, snake_view_darkness(s) > 0);
        }
    }
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        shape_disc(c, cell_on_map(map, view, sp_snake_board_food(board, i)), 2.8F * u,
                   colors->apple);
    }
    canvas_unclip(c);
}

static double steps_between(const camera_axis *axis, int32_t a, int32_t b)
{
    const double apart = fabs((double)a - b);
    return axis->loops ? fmin(apart, axis->cells - apart) : apart;
}

static void draw_pointer(canvas *c, const ui_context *ui, const camera *view, const snake_view *s,
                         const sp_snake_item *food, rect map)
{
    const float u = ui->unit;
    const world *place = snake_view_world(ui, s);
    const vec middle = rect_centre(view->field);
    const vec way = vec_unit(vec_sub(camera_centre(view, food->cell), middle));
    const vec half = {greater(view->field.w / 2 - POINTER_INSET * u, 0),
                      greater(view->field.h / 2 - POINTER_INSET * u, 0)};
    const float reach = lesser(view->x.scrolls ? half.x / greater(fabsf(way.x), 1e-6F) : INFINITY,
                               view->y.scrolls ? half.y / greater(fabsf(way.y), 1e-6F) : INFINITY);
    vec at = vec_along(middle, way, reach);
    const rect around_map = rect_grow(map, POINTER_INSET * u);
    if (rect_contains(around_map, at)) {
        at.y = around_map.y + around_map.h;
    }
    shape_pointer(c, vec_along(at, way, 24 * u), way, 13 * u, ui->theme->apple);
    shape_disc(c, at, 17 * u, color_fade(place->bar, 0.88F));
    snake_draw_item(c, ui, food->kind, at, 24 * u, 1);

    const sp_cell head = trail_at(&snake_view_focus(s)->path, 0)->cell;
    const double steps = steps_between(&view->x, head.col, food->cell.col) +
                         steps_between(&view->y, head.row, food->cell.row);
    const color ink = world_is_dark(place) ? place->on_bar : ui->theme->pupil;
    const bool leftward = at.x > middle.x;
    text_drawf(c, (vec){at.x + (leftward ? -23 : 23) * u, at.y},
               ui_bold(ui, TEXT_SMALL, ink, leftward ? ALIGN_RIGHT : ALIGN_LEFT), "%.0f", steps);
}

void snake_draw_guides(canvas *c, const ui_context *ui, const camera *view, const snake_view *s)
{
    const sp_snake_board *board = sp_snake_get_board(s->game);
    const rect map = map_area(ui, view, camera_head(view, snake_view_focus(s)));
    draw_map(c, ui, view, s, map);
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        if ((item.kind->traits & SP_ITEM_FEEDS) != 0 &&
            !rect_contains(view->field, camera_centre(view, item.cell))) {
            draw_pointer(c, ui, view, s, &item, map);
        }
    }
}

void snake_draw_plan(canvas *c, const ui_context *ui, const camera *view, const play *live)
{
    sp_dir moves[PLAN_MOST_MOVES];
    const size_t count = sp_pilot_plan(live->autopilot, moves, COUNT_OF(moves));
    const sp_snake_board *board = sp_snake_get_board(live->match.game);
    sp_cell cell = sp_snake_get_info(live->match.game, 0).head;
    const color paint = world_legible(snake_view_world(ui, &live->view), ui->theme->gold);
    canvas_clip(c, view->field);
    for (size_t i = 1; i + 1 < count; i++) { /* The first has been made. */
        cell = sp_snake_board_next(board, cell, moves[i]);
        if (camera_sees(view, cell, cell)) {
            shape_pointer(c, camera_centre(view, cell), dir_vector(moves[i + 1]), 0.3F * view->cell,
                          paint);
        }
    }
    canvas_unclip(c);
}
