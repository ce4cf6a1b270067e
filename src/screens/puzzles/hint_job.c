#include "screens/puzzles/hint_job.h"

/* A large search is slow to free, so that is done on the thread too. */
static void think(void *context)
{
    hint_job *h = context;
    do {
        h->found = sp_adviser_run(h->search, SP_SOLVER_SLICE);
    } while (h->found.kind == ADVICE_THINKING && !atomic_load(&h->unwanted));
    sp_adviser_destroy(h->search);
    h->search = NULL;
}

void hint_job_ask(hint_job *h)
{
    if (!h->asked) {
        h->asked = true;
        h->said = (advice){.kind = ADVICE_THINKING};
    }
}

void hint_job_cancel(hint_job *h)
{
    h->asked = false;
    atomic_store(&h->unwanted, true);
}

bool hint_job_update(hint_job *h, const sp_snake_level *puzzle, const sp_dir *moves, size_t count,
                     sp_error *error)
{
    if (job_collect(&h->worker) && !atomic_load(&h->unwanted)) {
        h->said = h->found;
    }
    if (!h->worker.busy && hint_job_says(h, ADVICE_THINKING)) {
        h->search = sp_adviser_create(puzzle, moves, count, SP_SOLVER_STATE_LIMIT, error);
        atomic_store(&h->unwanted, false);
        if (h->search != NULL) {
            job_start(&h->worker, think, h);
        }
    }
    return h->worker.busy;
}

void hint_job_release(hint_job *h)
{
    hint_job_cancel(h);
    job_cancel(&h->worker);
}
