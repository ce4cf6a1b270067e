/*
 * The games of a search's states. A game takes kilobytes, so few are kept: those of the newest
 * states, and waypoints on the way to the last that had to be played again.
 */
#ifndef AI_SOLVER_GAMES_H
#define AI_SOLVER_GAMES_H

#include "ai/solver_states.h"

enum {
    SOLVER_MOST_KEPT = 128 /* Of each of the two kinds. */
};

typedef struct kept_game {
    uint32_t state;
    sp_snake_game *game; /* Or NULL. */
} kept_game;

typedef struct solver_games {
    sp_snake_game *start;
    size_t slots;                       /* In use in each list, which is fewer for large games. */
    kept_game newest[SOLVER_MOST_KEPT]; /* By the state's number, and round again. */
    kept_game waypoints[SOLVER_MOST_KEPT]; /* By depth, and round again. */
    uint32_t *way; /* By depth, the states that lead to the one being played again. */
    size_t way_capacity;
    uint64_t replayed; /* Moves. */
} solver_games;

/* Copies the game of state 0. Release it even if this fails, as sp_snake_copy() may. */
bool sp_solver_games_init(solver_games *games, const sp_snake_game *start, sp_error *error);
void sp_solver_games_release(solver_games *games);

/* Takes over the game of a new state. */
void sp_solver_games_keep(solver_games *games, uint32_t state, sp_snake_game *game);

/* Returns a state's game, for the caller to destroy, or NULL for lack of memory. */
sp_snake_game *sp_solver_games_take(solver_games *games, const solver_states *states,
                                    uint32_t state);

#endif
