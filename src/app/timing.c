#include "app/timing.h"

#include "base/macros.h"

/*
 * Down to ten frames a second the game keeps its speed, with several ticks in a frame if need be.
 */
static const int64_t LONGEST_FRAME = 100 * NS_PER_MS;

/* A longer gap is a stall, such as a dragged window. The player could not see or steer in it. */
static const int64_t STALL = 250 * NS_PER_MS;
static const int64_t STALL_COUNTS_AS = 16 * NS_PER_MS;

int64_t timing_cap(int64_t elapsed)
{
    return elapsed > STALL ? STALL_COUNTS_AS : CLAMP(elapsed, 0, LONGEST_FRAME);
}

int64_t timing_next_frame(int64_t last_due, int64_t now, int refresh_rate)
{
    /* A shade faster than the display, so that a vsync that works sets the pace, not this timer. */
    const int64_t due = last_due + NS_PER_SECOND / (refresh_rate + 1);
    return MAX(due, now);
}

void ticker_add(ticker *t, int64_t elapsed, int ticks_per_second)
{
    t->credit += elapsed * ticks_per_second;
}

bool ticker_is_due(const ticker *t)
{
    return t->credit >= NS_PER_SECOND;
}

int64_t ticker_overdue(const ticker *t, int ticks_per_second)
{
    return (t->credit - NS_PER_SECOND) / ticks_per_second;
}

void ticker_drop_backlog(ticker *t)
{
    t->credit %= NS_PER_SECOND;
}

bool ticker_take(ticker *t)
{
    const bool due = ticker_is_due(t);
    t->credit -= due ? NS_PER_SECOND : 0;
    return due;
}

void ticker_prime(ticker *t)
{
    t->credit = NS_PER_SECOND;
}

float ticker_progress(const ticker *t)
{
    return timing_seconds(MIN(t->credit, NS_PER_SECOND));
}
