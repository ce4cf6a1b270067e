/*
 * Finds the fewest moves that solve a puzzle, from any position. It knows no rule: it asks copies
 * of the game. A search runs in slices, so it can be watched, and is cancelled by destroying it.
 * It shares nothing with its game or other searches, so it may run on any one thread.
 */
#ifndef SP_SNAKE_SOLVER_H
#define SP_SNAKE_SOLVER_H

#include <serpentine/snake_puzzle.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SP_SOLVER_STATE_LIMIT = 1000000, /**< The usual limit of states for a search. */
    SP_SOLVER_SLICE = 1000           /**< States that take a few milliseconds on a small board. */
};

/** What a search has found. Any verdict but the first is final. */
typedef enum sp_solver_verdict {
    SP_SOLVER_SEARCHING,
    SP_SOLVER_SOLVED,
    SP_SOLVER_UNSOLVABLE,
    SP_SOLVER_UNKNOWN, /**< It reached its limit of states, or one of work in proportion to that. */
    SP_SOLVER_NO_MEMORY
} sp_solver_verdict;

/** One search. Its states are the positions that it has met. */
typedef struct sp_solver sp_solver;

/**
 * Begins a search, which will keep at most `state_limit` states, from a copy of a game that
 * sp_puzzle_start() began. Returns NULL for lack of memory, or with SP_ERR_INVALID for a game that
 * has no pieces, has several snakes or cannot be copied.
 */
sp_solver *sp_solver_create(const sp_snake_game *game, uint32_t state_limit, sp_error *error);

/** Frees a search. NULL is allowed. */
void sp_solver_destroy(sp_solver *s);

/** Tries the moves from up to `states` more states. SIZE_MAX runs it to its verdict. */
sp_solver_verdict sp_solver_run(sp_solver *s, size_t states);

/** Returns the number of states that it has met. */
size_t sp_solver_state_count(const sp_solver *s);

/** Returns the fewest moves that solve the puzzle. The verdict must be SP_SOLVER_SOLVED. */
size_t sp_solver_par(const sp_solver *s);

/** Returns that many moves, which live as long as the search. The verdict must be the same. */
const sp_dir *sp_solver_moves(const sp_solver *s);

#ifdef __cplusplus
}
#endif

#endif
