/* The players around a board, without names or dice: all that a game and a simulation share. */
#ifndef LADDERS_TURN_STATE_H
#define LADDERS_TURN_STATE_H

#include <serpentine/ladders_odds.h>

#include "base/rng.h"
#include "ladders/course.h"

typedef struct sp_turn_state {
    sp_ladders_position position;
    sp_go go; /* Its `rolls` is 0 between turns. */
    int winner;
    uint64_t turns;
} sp_turn_state;

/* Plays `roll->total` in a game that is not over, and fills in all of `roll` but the faces. */
void sp_turn_state_play(sp_turn_state *state, const sp_ladders_course *course,
                        sp_ladders_roll *roll);

/* Throws fair dice in a game that is not over, and plays the roll, with the best of any choice. */
void sp_turn_state_throw(sp_turn_state *state, const sp_ladders_course *course, sp_rng *rng);

/* Estimates the chances from whole games, with bounded work. Nobody may have won yet. */
sp_status sp_turn_state_estimate(const sp_ladders_course *course,
                                 const sp_ladders_position *position, uint64_t seed,
                                 const sp_ladders_watch *watch, sp_ladders_chances *chances,
                                 sp_error *error);

/* Refuses a number of players who bump each other so often that trial games are too long. */
sp_status sp_turn_state_check_crowd(const sp_ladders_course *course, int players, sp_error *error);

/* Fails if `watch`, which may be NULL, asks to stop. */
sp_status sp_watch_poll(const sp_ladders_watch *watch, sp_error *error);

#endif
