/* The search for a puzzle's par, on another thread. */
#ifndef SCREENS_EDITOR_PAR_SEARCH_H
#define SCREENS_EDITOR_PAR_SEARCH_H

#include "app/job.h"
#include <serpentine/snake_solver.h>

/* Start from zero. */
typedef struct par_search {
    job worker;
    sp_snake_game *start; /* NULL until the search has begun. */
    sp_solver_verdict verdict;
    size_t par; /* Once it is solved. */
} par_search;

/* Begins the search if it has not begun, and says how it stands. It never waits. */
sp_solver_verdict par_search_poll(par_search *s, const sp_snake_level *puzzle);

/* Gives it up and forgets the answer, so that the next poll begins again. */
void par_search_reset(par_search *s);

#endif
