/* The day's challenge: a world, a board and two or three rules, against the clock. */
#ifndef OPTIONS_SNAKE_CHALLENGE_H
#define OPTIONS_SNAKE_CHALLENGE_H

#include "options/snake_setup.h"

enum {
    CHALLENGE_TICKS = 120 * SNAKE_SPEED_NORMAL, /* At any speed, so that the medals hold. */
    CHALLENGE_MOST_RULES = 3
};

/* Returns the set-up of a day since 1970-01-01, with no maze loaded. */
snake_setup challenge_setup(int day);

/* Writes in what the set-up's `day` picks. A world that was asked for by name is kept. */
void challenge_apply_day(snake_setup *setup);

#endif
