/* Turns the drag of a mouse or a finger into directions. */
#ifndef SCREENS_SNAKE_SWIPE_H
#define SCREENS_SNAKE_SWIPE_H

#include <serpentine/snake.h>

#include "platform/action.h"

/* Start from zero. */
typedef struct swipe {
    bool held;
    vec from;    /* Where the current stroke began. */
    sp_dir last; /* Of the stroke before it in this drag, or SP_DIR_NONE. */
} swipe;

/* Returns the new direction that an action gives a drag, or SP_DIR_NONE. `unit` is the UI's. */
sp_dir swipe_follow(swipe *s, const action *act, float unit);

#endif
