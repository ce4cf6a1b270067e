/* The arithmetic of the fixed timestep, in whole nanoseconds so that no error builds up. */
#ifndef APP_TIMING_H
#define APP_TIMING_H

#include "os/os.h"

/* Returns how much of the time between two frames counts as play. */
int64_t timing_cap(int64_t elapsed);

/* Returns when the next frame is due, given when the last one was. */
int64_t timing_next_frame(int64_t last_due, int64_t now, int refresh_rate);

static inline float timing_seconds(int64_t nanoseconds)
{
    return (float)((double)nanoseconds / NS_PER_SECOND);
}

/* Turns time into ticks. Start from zero. */
typedef struct ticker {
    int64_t credit; /* Nanoseconds times ticks a second: a tick costs NS_PER_SECOND. */
} ticker;

void ticker_add(ticker *t, int64_t elapsed, int ticks_per_second);

bool ticker_is_due(const ticker *t);

/* Returns how long ago the tick that is due fell due. */
int64_t ticker_overdue(const ticker *t, int ticks_per_second);

/* Forgets every tick that is due. */
void ticker_drop_backlog(ticker *t);

/* Takes one tick, if one is due. */
bool ticker_take(ticker *t);

/* Makes a tick due at once. */
void ticker_prime(ticker *t);

/* Returns how far it is from the last tick to the next, from 0 to 1. */
float ticker_progress(const ticker *t);

#endif
