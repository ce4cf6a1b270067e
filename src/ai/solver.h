/*
 * Finds the fewest moves that solve a puzzle, from any position. It knows no rule: it asks copies
 * of the game. A search runs in slices, so it can be watched, and is cancelled by destroying it.
 * It shares nothing with its game or other searches, so it may run on any one thread.
 */
#ifndef AI_SOLVER_H
#define AI_SOLVER_H

#include <serpentine/snake_puzzle.h>

enum {
    SOLVER_STATE_LIMIT = 1000000,   /* The usual one. */
    SOLVER_REPLAYS_PER_STATE = 100, /* Moves played again, for each state of the limit. */
    SOLVER_SLICE = 1000             /* States that take a few milliseconds on a small board. */
};

typedef enum solver_verdict {
    SOLVER_SEARCHING,
    SOLVER_SOLVED,
    SOLVER_UNSOLVABLE,
    SOLVER_UNKNOWN, /* It reached its limit of states, or of moves played again. */
    SOLVER_NO_MEMORY
} solver_verdict;

typedef struct solver solver;

/*
 * Begins a search from a game that sp_puzzle_start() began, which will keep at most `state_limit`
 * states. It takes a copy of the game. Returns NULL for lack of memory.
 */
solver *solver_create(const sp_snake_game *game, uint32_t state_limit, sp_error *error);

/* NULL is allowed. */
void solver_destroy(solver *s);

/* Tries the moves from up to `states` more states. SIZE_MAX runs it to its verdict. */
solver_verdict solver_run(solver *s, size_t states);

/* Returns the number of states that it has met. */
size_t solver_state_count(const solver *s);

/* Once solved: the fewest moves, and one such solution, which lives as long as the search. */
size_t solver_par(const solver *s);
const sp_dir *solver_moves(const solver *s);

#endif
