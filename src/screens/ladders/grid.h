/*
 * Where things lie on a board of Snakes and Ladders, and where the board lies in the window. Board
 * positions are in squares from the top left. A lane under the first row holds square 0.
 */
#ifndef SCREENS_LADDERS_GRID_H
#define SCREENS_LADDERS_GRID_H

#include <serpentine/ladders.h>

#include "gfx/geometry.h"

/* In squares. */
#define GRID_LANE 0.9F
#define GRID_COTTAGE 1.0F /* What it takes of the lane's length. */

typedef struct grid {
    const sp_ladders_board *board;
    int columns, rows;
} grid;

grid grid_of(const sp_ladders_board *board);

/* Returns the middle of a square, from 1. */
vec grid_centre(const grid *g, int square);

/* Returns the number of a square, which is past the last in the gap of a short top row. */
int grid_square(const grid *g, int row, int column);

/* Returns the square at a position, or 0 if there is none. */
int grid_square_at(const grid *g, vec position);

/* Returns the point where tokens stand and jumps end, which is clear of the square's number. */
vec grid_spot(const grid *g, int square);

/* Returns a point along a jump, for `t` from 0 to 1: straight for a ladder, winding for a snake. */
vec grid_along_jump(const grid *g, sp_ladders_jump jump, float t);

/* Returns how many rungs a ladder has. */
int grid_rungs(const grid *g, sp_ladders_jump ladder);

/* Returns where a seat waits in the lane, and how far apart the seats are. */
vec grid_start(const grid *g, int players, int seat);
float grid_start_pitch(const grid *g, int players);

/* Returns whether the lane has room for a cottage before the seats. */
bool grid_has_cottage(const grid *g, int players);

/* A grid in the window. */
typedef struct viewport {
    grid layout;
    rect field; /* The part of the window that shows it. */
    vec origin; /* Where its top left is, which may be outside the field. */
    float cell; /* A whole number of pixels. */
    bool scrolls;
} viewport;

/* Fits the whole board in `room`, with no lane, however small that makes it. */
viewport viewport_fit(const sp_ladders_board *board, rect room);

/* Fits the board and its lane, or, if the squares would be too small, shows those round `focus`. */
viewport viewport_aim(const sp_ladders_board *board, rect room, float unit, vec focus);

static inline vec viewport_point(const viewport *view, vec position)
{
    return vec_along(view->origin, position, view->cell);
}

/* Returns where a square is in the window. */
rect viewport_square(const viewport *view, int square);

#endif
