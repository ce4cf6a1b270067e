/* What the shared files of this folder, and its posix and windows sides, need of each other. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#include "os/folders.h"

#define OS_TEMPORARY_PREFIX ".serpentine-"
#define OS_TEMPORARY_SUFFIX ".tmp"

enum {
    /* A younger temporary file may be another copy's write in progress. */
    OS_ABANDONED_SECONDS = 24 * 60 * 60,
    /* What Linux gives a thread. Other systems give as little as a sixteenth, unless asked. */
    OS_STACK_SIZE = 8 << 20
};

/* Returns nanoseconds since 1970. */
int64_t os_wall_clock(void);

/* Splits a time by the calendar, where the player is or else in UTC. */
bool os_split_time(time_t seconds, bool local, struct tm *parts);

uint64_t os_process_id(void);

/* Tries once. It fails with EAGAIN if the lock is held. */
bool os_lock_try(os_lock *lock, const char *path);

#endif
