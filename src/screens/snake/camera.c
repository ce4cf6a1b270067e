#include "screens/snake/camera.h"

/* Sizes of a cell, in units. */
static const float SMALLEST_CELL = 11;
static const float SMALLEST_SHARED_CELL = 2;
static const float FOLLOWING_CELL = 26;
static const float LARGEST_CELL = 96;

/* A loop needs this many cells out of sight, so that no cell is in view twice. */
static const double LOOP_SLACK = 4;

/* The camera trails the head along this many steps, which rounds off its turns. */
enum {
    SMOOTHING_STEPS = 4
};

_Static_assert((int)SMOOTHING_STEPS <= (int)TRAIL_SPARE, "even a lone head must have that many");

/* The share of the camera's lag that comes from farther back than `distance`. */
static float lag_beyond(float distance)
{
    const float rest = 1 - clamp(distance / SMOOTHING_STEPS, 0, 1);
    return rest * rest * rest * SMOOTHING_STEPS / 3;
}

/* Returns the point to look at, from the middle of the head's cell. */
static vec focus_offset(const snake_view *s)
{
    const trail *path = &snake_view_focus(s)->path;
    const float lag = snake_view_focus(s)->lag;
    vec offset = vec_scale(dir_vector(trail_at(path, 0)->dir), -lag);
    for (size_t back = 0; back <= SMOOTHING_STEPS && !trail_at(path, back)->made_up; back++) {
        const float weight = lag_beyond((float)back - lag) - lag_beyond((float)back + 1 - lag);
        offset = vec_along(offset, dir_vector(trail_at(path, back)->dir), -weight);
    }
    return offset;
}

static camera_axis aim_axis(int32_t cells, float room, float cell, bool wraps, double focus)
{
    camera_axis axis = {.cells = cells, .shown = fmin(cells, floor((double)room) / cell)};
    axis.scrolls = axis.shown < cells;
    axis.loops = wraps && axis.shown + LOOP_SLACK <= cells;
    axis.origin = round((focus - axis.shown / 2) * cell) / cell;
    if (!axis.loops) {
        axis.origin = fmax(0, fmin(axis.origin, cells - axis.shown));
    }
    return axis;
}

camera camera_aim(const snake_view *s, rect room, float unit)
{
    const sp_snake_board *board = sp_snake_get_board(s->game);
    const int32_t width = sp_snake_board_width(board);
    const int32_t height = sp_snake_board_height(board);
    const bool wraps = sp_snake_board_wraps(board);
    const float fitted = lesser(room.w / (float)width, room.h / (float)height);
    const float smallest = s->shared ? SMALLEST_SHARED_CELL : SMALLEST_CELL;
    const float wanted =
        fitted >= smallest * unit ? lesser(fitted, LARGEST_CELL * unit) : FOLLOWING_CELL * unit;

    camera view = {.cell = greater(floorf(wanted), 1)};
    const sp_cell head = trail_at(&snake_view_focus(s)->path, 0)->cell;
    const vec offset = focus_offset(s);
    view.x = aim_axis(width, room.w, view.cell, wraps, head.col + 0.5 + offset.x);
    view.y = aim_axis(height, room.h, view.cell, wraps, head.row + 0.5 + offset.y);
    view.field = rect_around(rect_centre(room), (float)round(view.x.shown * view.cell),
                             (float)round(view.y.shown * view.cell));
    view.field.x = floorf(view.field.x);
    view.field.y = floorf(view.field.y);
    return view;
}

double camera_offset(const camera_axis *axis, double position)
{
    const double offset = position - axis->origin;
    return axis->loops ? offset - axis->cells * round((offset - axis->shown / 2) / axis->cells)
                       : offset;
}

vec camera_centre(const camera *view, sp_cell cell)
{
    return (vec){view->field.x + (float)(camera_offset(&view->x, cell.col + 0.5) * view->cell),
                 view->field.y + (float)(camera_offset(&view->y, cell.row + 0.5) * view->cell)};
}

static bool axis_sees(const camera_axis *axis, int32_t low, int32_t high)
{
    const double middle = camera_offset(axis, ((double)low + high + 1) / 2);
    return fabs(middle - axis->shown / 2) < (axis->shown + high - low + 1) / 2 + 1;
}

bool camera_sees(const camera *view, sp_cell low, sp_cell high)
{
    return axis_sees(&view->y, low.row, high.row) && axis_sees(&view->x, low.col, high.col);
}

vec camera_segment(const camera *view, const actor *snake, size_t back)
{
    const trail *path = &snake->path;
    const float lag = snake->lag;
    const bool arrived = lag <= 0.5F; /* Until half way, it is still in the cell before. */
    return vec_along(camera_centre(view, trail_at(path, arrived ? back : back + 1)->cell),
                     dir_vector(trail_at(path, back)->dir),
                     (arrived ? -lag : 1 - lag) * view->cell);
}

vec camera_head(const camera *view, const actor *snake)
{
    return camera_segment(view, snake, 0);
}
