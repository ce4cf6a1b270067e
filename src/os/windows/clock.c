#include "os/os.h"

#include "base/macros.h"
#include "os/system.h"
#include "os/windows/win32.h"

#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION /* MinGW 10 lacks it. */
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2
#endif

/* Windows counts in steps of 100 ns, from 1601. */
static const int64_t NS_PER_STEP = 100;
static const int64_t STEPS_TO_1970 = INT64_C(116444736000000000);

int64_t os_now(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * NS_PER_SECOND +
           count.QuadPart % rate.QuadPart * NS_PER_SECOND / rate.QuadPart;
}

int64_t win_moment_of(FILETIME time)
{
    const ULARGE_INTEGER steps = {.u = {time.dwLowDateTime, time.dwHighDateTime}};
    const int64_t since_1970 = (int64_t)(steps.QuadPart & INT64_MAX) - STEPS_TO_1970;
    return CLAMP(since_1970, 0, INT64_MAX / NS_PER_STEP) * NS_PER_STEP;
}

int64_t os_wall_clock(void)
{
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return win_moment_of(now);
}

DWORD win_milliseconds(int64_t nanoseconds)
{
    const int64_t milliseconds = (nanoseconds + NS_PER_MS - 1) / NS_PER_MS;
    return (DWORD)CLAMP(milliseconds, 0, INT32_MAX);
}

/* Sleep() would round up to the scheduler's tick, which may be as long as a frame. */
void os_sleep(int64_t nanoseconds)
{
    if (nanoseconds <= 0) {
        return;
    }
    HANDLE timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    if (timer == NULL) {
        return;
    }
    const LARGE_INTEGER from_now = {.QuadPart = -(nanoseconds / NS_PER_STEP) - 1};
    if (SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    }
    CloseHandle(timer);
}

/* The C library's own function takes only the years from 1970 to 3000. */
static bool split_utc(time_t seconds, struct tm *parts)
{
    const int64_t steps_per_second = NS_PER_SECOND / NS_PER_STEP;
    const int64_t since_1601 = seconds + STEPS_TO_1970 / steps_per_second;
    const ULARGE_INTEGER steps = {.QuadPart = (uint64_t)since_1601 * (uint64_t)steps_per_second};
    SYSTEMTIME utc;
    if (since_1601 < 0 || since_1601 > INT64_MAX / steps_per_second ||
        !FileTimeToSystemTime(&(FILETIME){steps.u.LowPart, steps.u.HighPart}, &utc)) {
        return false;
    }
    *parts = (struct tm){.tm_year = utc.wYear - 1900,
                         .tm_mon = utc.wMonth - 1,
                         .tm_mday = utc.wDay,
                         .tm_wday = utc.wDayOfWeek,
                         .tm_hour = utc.wHour,
                         .tm_min = utc.wMinute,
                         .tm_sec = utc.wSecond};
    return true;
}

bool os_split_time(time_t seconds, bool local, struct tm *parts)
{
    return local ? localtime_s(parts, &seconds) == 0 : split_utc(seconds, parts);
}
