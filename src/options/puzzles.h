/* The puzzles that ship: the level files assets/puzzles/NN-id.txt, in the order of their names. */
#ifndef OPTIONS_PUZZLES_H
#define OPTIONS_PUZZLES_H

#include <serpentine/snake_level.h>

enum {
    PUZZLE_SET_SIZE = 6
};

int puzzle_count(void);

/* Returns the lasting id of a puzzle, counted from 0. It parses nothing. */
const char *puzzle_id(int puzzle);

/* Returns a puzzle's level, which the caller destroys. */
sp_snake_level *puzzle_load(int puzzle, sp_error *error);

#endif
