/*
 * A number of moves that a puzzle is sure to need still: enough to visit the apples, if only walls
 * were in the way. It must never be too high, or the solver would miss the shortest solution.
 */
#ifndef AI_SOLVER_BOUND_H
#define AI_SOLVER_BOUND_H

#include <serpentine/snake.h>

enum {
    BOUND_MOST_STOPS = 24 /* Further ones are left out, which only lowers the bound. */
};

/* A stop is a cell that the head has to visit: an apple, or a mark that has to yield one. */
typedef struct solver_bound {
    size_t width, area;
    size_t count;
    sp_cell stops[BOUND_MOST_STOPS];
    uint32_t *distances; /* For each stop in turn, the moves to it from each cell. */
    bool hopeless;       /* Some stop is walled off. */
} solver_bound;

/* Measures a game's board. Release it even if this fails, for lack of memory. */
bool sp_solver_bound_init(solver_bound *bound, const sp_snake_game *game);
void sp_solver_bound_release(solver_bound *bound);

/* Returns the bound for that game, or for any that follows from it. */
uint32_t sp_solver_bound_of(const solver_bound *bound, const sp_snake_game *game);

#endif
