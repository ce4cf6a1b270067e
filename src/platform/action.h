/* What the player or the desktop did, in the game's own terms. */
#ifndef PLATFORM_ACTION_H
#define PLATFORM_ACTION_H

#include "platform/geometry.h"

typedef enum action_kind {
    ACTION_REDRAW, /* Nothing to act on, but the window may have changed. */
    ACTION_QUIT,
    ACTION_FOCUS_LOST,
    ACTION_FULLSCREEN,
    ACTION_ARROW,
    ACTION_CONFIRM, /* Enter, or Space with its `letter`. */
    ACTION_BACK,
    ACTION_PAUSE,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_ERASE,
    ACTION_LETTER, /* Any other key that has a `letter`. */
    ACTION_TEXT,   /* Typed or pasted. */
    ACTION_POINTER_MOVE,
    ACTION_POINTER_DOWN,
    ACTION_POINTER_UP,
    ACTION_WHEEL
} action_kind;

typedef enum arrow {
    ARROW_UP,
    ARROW_RIGHT,
    ARROW_DOWN,
    ARROW_LEFT
} arrow;

enum {
    KEY_SETS = 4,
    ACTION_TEXT_SIZE = 512
};

typedef struct action {
    action_kind kind;
    arrow arrow; /* Also the way that the wheel turned. */
    int key_set; /* Which player's steering keys the arrow is from. */
    char letter; /* The lower-case ASCII that the key would type, or 0. */
    bool repeat; /* The key is being held. */
    vec pointer; /* In pixels. */
    char text[ACTION_TEXT_SIZE];
} action;

#endif
