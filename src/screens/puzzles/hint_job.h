/* Asks the solver about a position, on another thread. Nothing here but releasing ever waits. */
#ifndef SCREENS_PUZZLES_HINT_JOB_H
#define SCREENS_PUZZLES_HINT_JOB_H

#include "ai/solver_hint.h"
#include "app/job.h"

/* Start from zero. */
typedef struct hint_job {
    bool asked;
    advice said; /* If it has been asked. */
    job worker;
    atomic_bool unwanted;
    adviser *search; /* This and `found` belong to a busy worker. */
    advice found;
} hint_job;

/* Asks about the position that the next updates are given. */
void hint_job_ask(hint_job *h);

/* Forgets the question or its answer. Call it when the position changes. */
void hint_job_cancel(hint_job *h);

/* The position is `count` moves into a puzzle. Returns whether there is work left. */
bool hint_job_update(hint_job *h, const sp_snake_level *puzzle, const sp_dir *moves, size_t count,
                     sp_error *error);

void hint_job_release(hint_job *h);

static inline bool hint_job_says(const hint_job *h, advice_kind kind)
{
    return h->asked && h->said.kind == kind;
}

#endif
