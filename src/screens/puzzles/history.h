/* What a player has done in a puzzle, for undo and redo. A restart is a step like any move. */
#ifndef SCREENS_PUZZLES_HISTORY_H
#define SCREENS_PUZZLES_HISTORY_H

#include <serpentine/snake.h>

#define PUZZLE_RESTART SP_DIR_NONE

/* Start from zero. */
typedef struct puzzle_history {
    sp_dir *steps; /* Each is a move, or PUZZLE_RESTART. */
    size_t done;   /* Those after these have been undone, and can be redone. */
    size_t count, capacity;
} puzzle_history;

/* Takes a step. Unless it is the next to redo, it replaces all of those. Fails without memory. */
bool puzzle_history_add(puzzle_history *h, sp_dir step);

/* Returns the first of the steps that lead from the puzzle's start to where the player stands. */
size_t puzzle_history_start(const puzzle_history *h);

void puzzle_history_release(puzzle_history *h);

#endif
