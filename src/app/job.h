/* Work that is too slow for a frame, done on another thread. A screen polls it as it updates. */
#ifndef APP_JOB_H
#define APP_JOB_H

#include <stdatomic.h>

#include "os/os.h"

/* Start from zero. The context belongs to the other thread for as long as the job is busy. */
typedef struct job {
    bool busy;
    os_thread *thread;
    void (*run)(void *context);
    void *context;
    atomic_bool done, cancelled;
} job;

/* The job must not be busy. If no thread can be had, the work is done before this returns. */
void job_start(job *j, void (*run)(void *context), void *context);

/* Returns true once, when the work has finished. */
bool job_collect(job *j);

/* Waits for any work to finish. */
void job_wait(job *j);

/* Asks the work to give up, and waits for it. */
void job_cancel(job *j);

/* Asks the same, but does not wait. Returns whether the work has ended. */
bool job_interrupt(job *j);

/* For the work itself to poll. It takes the job. */
bool job_is_cancelled(void *j);

#endif
