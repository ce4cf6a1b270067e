/* One player's turns, on their way from the keys to the ticks. */
#ifndef SCREENS_SNAKE_STEERING_H
#define SCREENS_SNAKE_STEERING_H

#include <serpentine/snake.h>

#include "base/queue.h"
#include "options/snake_setup.h"

enum {
    STEERING_MAX_WAITING = 3
};

typedef struct steering {
    sp_queue turns;
    sp_dir last_posted; /* The producer's own note. */
} steering;

/* What decides whether a direction would change anything. */
typedef struct heading {
    sp_dir dir;
    bool at_rest; /* It did not move at the latest tick, so even its own direction counts. */
    bool ignores_reversal;
    bool slides; /* It cannot turn at the next tick, so its turns wait. */
} heading;

/* Returns the seat that a set of keys, or its pad, steers, or -1. A lone person has them all. */
int steering_seat(const snake_setup *setup, int key_set);

/* Returns the key set, and pad, that a person has when several play. */
int steering_key_set(const snake_setup *setup, int seat);

/* Also empties it. */
void steering_init(steering *s);

/* Posts a turn, unless it would change nothing after those waiting, or too many wait. */
void steering_post(steering *s, sp_dir dir, heading now);

/* Posts a turn to the left or right of the course after those waiting. Up means straight on. */
void steering_turn(steering *s, sp_dir side, heading now);

/* Takes this tick's turn, passing over any that no longer counts. Gives SP_DIR_NONE for none. */
sp_dir steering_take(steering *s, heading now);

/* Returns the turn that is next, or SP_DIR_NONE. */
sp_dir steering_peek(const steering *s);

#endif
