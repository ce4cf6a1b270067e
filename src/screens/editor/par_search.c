#include "screens/editor/par_search.h"

enum {
    SLICE = SP_SOLVER_SLICE / 10 /* The next edit waits for one, even on a large board. */
};

static void search(void *context)
{
    par_search *s = context;
    sp_solver *running = sp_solver_create(s->start, SP_SOLVER_STATE_LIMIT, NULL);
    s->verdict = running != NULL ? SP_SOLVER_SEARCHING : SP_SOLVER_NO_MEMORY;
    while (s->verdict == SP_SOLVER_SEARCHING && !job_is_cancelled(&s->worker)) {
        s->verdict = sp_solver_run(running, SLICE);
    }
    s->par = s->verdict == SP_SOLVER_SOLVED ? sp_solver_par(running) : 0;
    sp_solver_destroy(running);
}

sp_solver_verdict par_search_poll(par_search *s, const sp_snake_level *puzzle)
{
    if (s->start == NULL) {
        s->start = sp_puzzle_start(puzzle, NULL);
        if (s->start == NULL) {
            return SP_SOLVER_NO_MEMORY;
        }
        job_start(&s->worker, search, s);
    }
    job_collect(&s->worker);
    return s->worker.busy ? SP_SOLVER_SEARCHING : s->verdict;
}

void par_search_reset(par_search *s)
{
    job_cancel(&s->worker);
    sp_snake_destroy(s->start);
    s->start = NULL;
}
