#include "screens/ladders/grid.h"

/* Sizes of a square, in units. */
static const float SMALLEST_CELL = 40;
static const float SCROLLING_CELL = 58;
static const float LARGEST_CELL = 200;

/* A snake's bends, in squares. */
static const float BEND_LENGTH = 1.15F;
static const float BEND_WIDTH = 0.24F;

/* In squares. */
static const float RUNG_SPACING = 0.3F;
static const float START_PITCH = 0.7F;
static const float CROWDED_PITCH = 0.5F; /* Seats squeeze up this far to leave the cottage room. */

grid grid_of(const sp_ladders_board *board)
{
    const int columns = sp_ladders_board_columns(board);
    return (grid){board, columns, (sp_ladders_board_squares(board) + columns - 1) / columns};
}

vec grid_centre(const grid *g, int square)
{
    const int level = (square - 1) / g->columns;
    const int along = (square - 1) % g->columns;
    return (vec){(float)(level % 2 == 0 ? along : g->columns - 1 - along) + 0.5F,
                 (float)(g->rows - level) - 0.5F};
}

int grid_square(const grid *g, int row, int column)
{
    const int level = g->rows - 1 - row;
    return level * g->columns + (level % 2 == 0 ? column + 1 : g->columns - column);
}

int grid_square_at(const grid *g, vec position)
{
    if (position.x < 0 || position.y < 0 || position.x >= (float)g->columns ||
        position.y >= (float)g->rows) {
        return 0;
    }
    const int square = grid_square(g, (int)position.y, (int)position.x);
    return square <= sp_ladders_board_squares(g->board) ? square : 0;
}

vec grid_spot(const grid *g, int square)
{
    return vec_add(grid_centre(g, square), (vec){0.09F, 0.12F});
}

vec grid_along_jump(const grid *g, sp_ladders_jump jump, float t)
{
    const vec from = grid_spot(g, jump.from);
    const vec span = vec_sub(grid_spot(g, jump.to), from);
    const vec straight = vec_along(from, span, t);
    if (jump.to > jump.from) {
        return straight;
    }
    /* A whole number of bends brings both ends back on to their squares. */
    const float length = vec_length(span);
    const float bends = greater(roundf(length / BEND_LENGTH), 2);
    const float width = BEND_WIDTH * lesser(length / bends, 1) * (jump.from % 2 == 0 ? 1 : -1);
    return vec_along(straight, vec_right(vec_unit(span)), width * sinf(PI * bends * t));
}

int grid_rungs(const grid *g, sp_ladders_jump ladder)
{
    const vec span = vec_sub(grid_spot(g, ladder.to), grid_spot(g, ladder.from));
    return (int)roundf(vec_length(span) / RUNG_SPACING);
}

static float before_seats(const grid *g, int players)
{
    return grid_has_cottage(g, players) ? GRID_COTTAGE : 0;
}

vec grid_start(const grid *g, int players, int seat)
{
    return (vec){before_seats(g, players) + ((float)seat + 0.5F) * grid_start_pitch(g, players),
                 (float)g->rows + 0.48F * GRID_LANE};
}

float grid_start_pitch(const grid *g, int players)
{
    return lesser(START_PITCH, ((float)g->columns - before_seats(g, players)) / (float)players);
}

bool grid_has_cottage(const grid *g, int players)
{
    return GRID_COTTAGE + (float)players * CROWDED_PITCH <= (float)g->columns;
}

static viewport place(grid layout, rect room, float cell, float lane, vec focus)
{
    viewport view = {.layout = layout, .cell = greater(floorf(cell), 1)};
    const vec size = {(float)layout.columns * view.cell,
                      floorf(((float)layout.rows + lane) * view.cell)};
    view.scrolls = size.x > room.w || size.y > room.h;
    view.field = rect_around(rect_centre(room), lesser(size.x, floorf(room.w)),
                             lesser(size.y, floorf(room.h)));
    view.field.x = floorf(view.field.x);
    view.field.y = floorf(view.field.y);
    const vec hidden = {clamp(focus.x * view.cell - view.field.w / 2, 0, size.x - view.field.w),
                        clamp(focus.y * view.cell - view.field.h / 2, 0, size.y - view.field.h)};
    view.origin = (vec){view.field.x - roundf(hidden.x), view.field.y - roundf(hidden.y)};
    return view;
}

static float fitted_cell(grid layout, rect room, float lane)
{
    return lesser(room.w / (float)layout.columns, room.h / ((float)layout.rows + lane));
}

viewport viewport_fit(const sp_ladders_board *board, rect room)
{
    const grid layout = grid_of(board);
    return place(layout, room, fitted_cell(layout, room, 0), 0, (vec){0, 0});
}

viewport viewport_aim(const sp_ladders_board *board, rect room, float unit, vec focus)
{
    const grid layout = grid_of(board);
    const float fitted = fitted_cell(layout, room, GRID_LANE);
    const float cell = fitted >= SMALLEST_CELL * unit ? lesser(fitted, LARGEST_CELL * unit)
                                                      : SCROLLING_CELL * unit;
    return place(layout, room, cell, GRID_LANE, focus);
}

rect viewport_square(const viewport *view, int square)
{
    return rect_around(viewport_point(view, grid_centre(&view->layout, square)), view->cell,
                       view->cell);
}
