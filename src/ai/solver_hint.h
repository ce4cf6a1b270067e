/*
 * What to tell a player who asks for help with a puzzle. Like the searches that it makes, it runs
 * in slices on any one thread, and is cancelled by destroying it.
 */
#ifndef AI_SOLVER_HINT_H
#define AI_SOLVER_HINT_H

#include <serpentine/snake_solver.h>

typedef enum advice_kind {
    ADVICE_THINKING,
    ADVICE_MOVE,       /* `move` begins a shortest solution from here, which has `count` moves. */
    ADVICE_UNDO,       /* There is none from here, but there is after undoing `count` moves. */
    ADVICE_SOLVED,     /* There is nothing left to do. */
    ADVICE_UNSOLVABLE, /* Even from the start. */
    ADVICE_UNKNOWN,
    ADVICE_NO_MEMORY
} advice_kind;

/* The moves to undo are the fewest, unless a search on the way reached the limit of states. */
typedef struct advice {
    advice_kind kind;
    sp_dir move;
    size_t count;
} advice;

typedef struct adviser adviser;

/*
 * Begins on the position after `count` moves that were made in a puzzle. It keeps no pointer to
 * them or the level. Returns NULL as sp_puzzle_start() does.
 */
adviser *sp_adviser_create(const sp_snake_level *puzzle, const sp_dir *moves, size_t count,
                           uint32_t state_limit, sp_error *error);

/* NULL is allowed. */
void sp_adviser_destroy(adviser *a);

/* Runs one slice, as sp_solver_run() does. Call it until it is no longer thinking. */
advice sp_adviser_run(adviser *a, size_t states);

#endif
