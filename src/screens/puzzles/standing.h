/* Where a profile stands among the puzzles that ship: what it has solved, and what is open. */
#ifndef SCREENS_PUZZLES_STANDING_H
#define SCREENS_PUZZLES_STANDING_H

#include "store/progress.h"

enum {
    PUZZLES_OPEN = 4 /* This many that are still to be solved are open, the earliest first. */
};

/* Each takes a puzzle that ships, counted from 0. */
puzzle_grade standing_grade(const profile *who, int puzzle);
bool standing_is_open(const profile *who, int puzzle);

/* Returns the open puzzle to solve next, going round from `after`, or -1 if all are solved. */
int standing_next(const profile *who, int after);

/* Returns a set-up that owns nothing, and has yet to be prepared. */
snake_setup standing_setup(int puzzle);

/* Returns the title of the set that a puzzle is in. */
const char *standing_set_title(int puzzle);

/* Returns the sprite of a grade above PUZZLE_UNSOLVED. */
const char *standing_sprite(puzzle_grade grade);

#endif
