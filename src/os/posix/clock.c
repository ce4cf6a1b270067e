#include "os/os.h"

#include <time.h>

#include "os/system.h"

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

void os_sleep(int64_t nanoseconds)
{
    if (nanoseconds > 0) {
        const struct timespec time = {.tv_sec = (time_t)(nanoseconds / NS_PER_SECOND),
                                      .tv_nsec = (long)(nanoseconds % NS_PER_SECOND)};
        nanosleep(&time, NULL);
    }
}

int64_t os_wall_clock(void)
{
    return read_clock(CLOCK_REALTIME);
}

bool os_split_time(time_t seconds, bool local, struct tm *parts)
{
    return (local ? localtime_r(&seconds, parts) : gmtime_r(&seconds, parts)) != NULL;
}
