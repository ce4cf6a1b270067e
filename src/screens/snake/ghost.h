/* An earlier run, kept in step with a live game on the same seed, to race against. */
#ifndef SCREENS_SNAKE_GHOST_H
#define SCREENS_SNAKE_GHOST_H

#include "screens/snake/play.h"

/* Start from zero. */
typedef struct ghost {
    play live;
} ghost;

/* Returns whether a match is one snake's single game, which is all that can be raced. */
bool ghost_can_race(const snake_match *m);

/* Takes the run from a finished match. */
sp_status ghost_start(ghost *g, const snake_match *m, sp_error *error);

/* Returns `g` to zero. */
void ghost_release(ghost *g);

/* Brings it to the racer's tick. Returns whether any of its effects is still running. */
bool ghost_follow(ghost *g, const play *racer, int64_t elapsed, sp_error *error);

/* Returns what to draw, or NULL if there is no race. */
const snake_view *ghost_view(const ghost *g);

#endif
