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
    SP_SOLVER_STATE_LIMIT = 1000000,   /* The usual one. */
    SP_SOLVER_REPLAYS_PER_STATE = 100, /* Moves played again, for each state of the limit. */
    SP_SOLVER_SLICE = 1000             /* States that take a few milliseconds on a small board. */
};

typedef enum sp_solver_verdict {
    SP_SOLVER_SEARCHING,
    SP_SOLVER_SOLVED,
    SP_SOLVER_UNSOLVABLE,
    SP_SOLVER_UNKNOWN, /* It reached its limit of states, or of moves played again. */
    SP_SOLVER_NO_MEMORY
} sp_solver_verdict;

typedef struct sp_solver sp_solver;

/*
 * Begins a search from a game that sp_puzzle_start() began, which will keep at most `state_limit`
 * states. It takes a copy of the game. Returns NULL for lack of memory.
 */
sp_solver *sp_solver_create(const sp_snake_game *game, uint32_t state_limit, sp_error *error);

/* NULL is allowed. */
void sp_solver_destroy(sp_solver *s);

/* Tries the moves from up to `states` more states. SIZE_MAX runs it to its verdict. */
sp_solver_verdict sp_solver_run(sp_solver *s, size_t states);

/* Returns the number of states that it has met. */
size_t sp_solver_state_count(const sp_solver *s);

/* Once solved: the fewest moves, and one such solution, which lives as long as the search. */
size_t sp_solver_par(const sp_solver *s);
const sp_dir *sp_solver_moves(const sp_solver *s);

#ifdef __cplusplus
}
#endif

#endif
