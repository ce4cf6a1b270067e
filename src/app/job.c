#include "app/job.h"

#include <assert.h>

static void work(void *context)
{
    job *j = context;
    j->run(j->context);
    atomic_store(&j->done, true);
}

void job_start(job *j, void (*run)(void *context), void *context)
{
    assert(!j->busy);
    j->busy = true;
    j->run = run;
    j->context = context;
    atomic_store(&j->done, false);
    atomic_store(&j->cancelled, false);
    j->thread = os_thread_start(work, j);
    if (j->thread == NULL) {
        work(j);
    }
}

void job_wait(job *j)
{
    if (j->thread != NULL) {
        os_thread_join(j->thread);
        j->thread = NULL;
    }
}

bool job_collect(job *j)
{
    if (!j->busy || !atomic_load(&j->done)) {
        return false;
    }
    job_wait(j);
    j->busy = false;
    return true;
}

void job_cancel(job *j)
{
    atomic_store(&j->cancelled, true);
    job_wait(j);
    j->busy = false;
}

bool job_interrupt(job *j)
{
    atomic_store(&j->cancelled, true);
    return !j->busy || atomic_load(&j->done);
}

bool job_is_cancelled(void *j)
{
    return atomic_load(&((job *)j)->cancelled);
}
