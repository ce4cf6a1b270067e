/* The few things that C11 cannot do portably. This folder makes every call to the system. */
#ifndef OS_OS_H
#define OS_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define NS_PER_SECOND INT64_C(1000000000)
#define NS_PER_MS INT64_C(1000000)
#define OS_SECONDS_PER_DAY INT64_C(86400) /* POSIX time has no leap seconds. */

/* Returns nanoseconds on a clock that never goes back. */
int64_t os_now(void);

/* Returns the days since 1970-01-01, in UTC. */
int os_today(void);

void os_sleep(int64_t nanoseconds);

/* Returns a seed that differs from call to call and from run to run. It is not a secret. */
uint64_t os_fresh_seed(void);

bool os_is_terminal(FILE *stream);

/* Returns 1 or more. */
int os_core_count(void);

typedef struct os_thread os_thread;

/* Returns NULL if no thread could be started. */
os_thread *os_thread_start(void (*run)(void *context), void *context);

/* Waits for a thread to end, and frees it. */
void os_thread_join(os_thread *thread);

/* Calls `run` on this thread and on a few more if there are cores for them, and waits for all. */
void os_run_on_cores(void (*run)(void *context), void *context);

/* Standard input, read in a way that another thread can interrupt. */
typedef struct os_input os_input;

os_input *os_input_open(void);
void os_input_close(os_input *input);

/* Waits for some bytes. Returns 0 at the end of the input, or once interrupted. */
size_t os_input_read(os_input *input, char *buffer, size_t size);

/* Waits without reading. Returns false once interrupted. */
bool os_input_rest(os_input *input, int milliseconds);

/* Ends every wait, now and later. */
void os_input_interrupt(os_input *input);

#endif
