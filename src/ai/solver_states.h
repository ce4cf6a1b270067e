/* The states that a search has met, and which of them to try next. A state holds no game. */
#ifndef AI_SOLVER_STATES_H
#define AI_SOLVER_STATES_H

#include <serpentine/snake.h>

/* A position, as the move that led to it from another. The start is number 0. */
typedef struct solver_state {
    uint64_t hash;
    uint32_t parent;
    uint32_t depth; /* Moves from the start. */
    sp_dir move;
} solver_state;

/* Start from zero. */
typedef struct solver_states {
    solver_state *all;
    uint32_t count;
    size_t capacity;
    uint32_t *table; /* By hash, 1 more than the number of its shallowest state, or 0. */
    uint64_t *heap;  /* Those still to try: the least cost first, and of those the newest. */
    size_t waiting;
} solver_states;

/* Returns whether a position has been reached in no more than `depth` moves. */
bool sp_solver_states_has(const solver_states *states, uint64_t hash, uint32_t depth);

/* Adds a state through which no solution takes under `cost` moves. Fails without memory. */
bool sp_solver_states_add(solver_states *states, solver_state state, uint32_t cost);

/* Takes the next state to try, and returns whether there was one. */
bool sp_solver_states_take(solver_states *states, uint32_t *number);

void sp_solver_states_release(solver_states *states);

#endif
