/* Signals, time and threads. */
#include "os/os.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/macros.h"

enum {
    MOST_EXTRA_THREADS = 3
};

void os_ignore_broken_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
}

static void hang_up(int number)
{
    (void)number;
    raise(SIGTERM);
}

void os_heed_stop_signals(void)
{
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    struct sigaction before;
    if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = hang_up}, NULL);
    }
}

static int64_t read_clock(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (int64_t)time.tv_sec * NS_PER_SECOND + time.tv_nsec;
}

int64_t os_now(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

int os_today(void)
{
    return (int)(read_clock(CLOCK_REALTIME) / NS_PER_SECOND / OS_SECONDS_PER_DAY);
}

void os_sleep(int64_t nanoseconds)
{
    if (nanoseconds > 0) {
        const struct timespec time = {.tv_sec = (time_t)(nanoseconds / NS_PER_SECOND),
                                      .tv_nsec = (long)(nanoseconds % NS_PER_SECOND)};
        nanosleep(&time, NULL);
    }
}

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}

int os_core_count(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

struct os_thread {
    pthread_t id;
    void (*run)(void *context);
    void *context;
};

static void *enter_thread(void *argument)
{
    const os_thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

os_thread *os_thread_start(void (*run)(void *context), void *context)
{
    os_thread *thread = malloc(sizeof *thread);
    if (thread == NULL) {
        return NULL;
    }
    *thread = (os_thread){.run = run, .context = context};
    if (pthread_create(&thread->id, NULL, enter_thread, thread) != 0) {
        free(thread);
        return NULL;
    }
    return thread;
}

void os_thread_join(os_thread *thread)
{
    pthread_join(thread->id, NULL);
    free(thread);
}

void os_run_on_cores(void (*run)(void *context), void *context)
{
    os_thread *others[MOST_EXTRA_THREADS];
    const int count = MIN(os_core_count() - 1, MOST_EXTRA_THREADS);
    for (int i = 0; i < count; i++) {
        others[i] = os_thread_start(run, context);
    }
    run(context);
    for (int i = 0; i < count; i++) {
        if (others[i] != NULL) {
            os_thread_join(others[i]);
        }
    }
}
