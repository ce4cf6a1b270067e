/* Keeps presses that were meant for a game from the buttons that appear when it ends. */
#ifndef APP_LATE_KEYS_H
#define APP_LATE_KEYS_H

#include "os/os.h"
#include "platform/action.h"

/* Presses count again once the hands have stopped playing for this long. */
#define LATE_KEYS_WAIT (500 * NS_PER_MS)

/* Start from zero. */
typedef struct late_keys {
    bool ended;
    int64_t wait; /* Nanoseconds left. */
} late_keys;

/* Call it at each update. Returns whether a wait is running. */
bool late_keys_update(late_keys *late, bool ended, int64_t elapsed);

/* Returns whether to ignore an action. One that `plays` the game begins the wait again. */
bool late_keys_catch(late_keys *late, const action *act, bool plays);

#endif
