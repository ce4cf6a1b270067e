/*
 * When a tick that is due must wait: for a late turn before a crash, to be seen after a teleport,
 * and for the next frame when ticks are costly. It affects timing alone, and never the game.
 */
#ifndef SCREENS_SNAKE_PACE_H
#define SCREENS_SNAKE_PACE_H

#include "match/snake_match.h"
#include "os/os.h"

/* The longest that a fatal tick waits for a turn. */
#define PACE_GRACE (120 * NS_PER_MS)

/* How long the game stands still after a head has jumped. */
#define PACE_HOLD (450 * NS_PER_MS)

enum {
    /* Grace comes from a reserve of this many... */
    PACE_GRACES_IN_RESERVE = 2,
    /* ...which refills this many times slower than the game runs, so it cannot be used to stall. */
    PACE_REFILL_RATIO = 10,
    /* A frame plays no further tick once this many cells have been searched in it. */
    PACE_FRAME_WORK = 350000
};

/* Start from zero. Times are in nanoseconds. */
typedef struct pace {
    int64_t hold;     /* What the next tick has yet to wait, from when it is due. */
    int64_t graced;   /* The grace that the next tick has had. */
    int64_t borrowed; /* What is missing from the reserve of grace. */
} pace;

/* Returns whether `commands` would crash a seat's snake or its twin, when a turn would not. */
bool pace_needs_turn(const sp_snake_game *game, const sp_dir *commands, size_t seat);

/* Returns whether the latest tick teleported, or turned round, a snake of the first `seats`. */
bool pace_head_jumped(const snake_match *m, int seats);

/*
 * Spends `*overdue`, the time since a tick fell due, on any hold, and then on grace if somebody is
 * `in_danger`. Returns whether the tick must still wait.
 */
bool pace_wait(pace *p, int64_t *overdue, bool in_danger);

/* Returns what `elapsed` counts for in a game whose rules may have slowed time. */
int64_t pace_game_time(const sp_snake_game *game, int64_t elapsed);

/* Takes note of a tick that was played, at `speed` ticks a second. */
void pace_note_tick(pace *p, int speed, bool hold);

/* Estimates the cells that the computer searches to steer its snakes for one tick. */
uint64_t pace_thinking_work(const snake_match *m, bool piloted);

#endif
