/* What the player or the desktop did, in the game's own terms. */
#ifndef PLATFORM_ACTION_H
#define PLATFORM_ACTION_H

#include "gfx/geometry.h"

typedef enum action_kind {
    ACTION_REDRAW, /* Nothing to act on, but the window may have changed. */
    ACTION_QUIT,
    ACTION_FOCUS_LOST,
    ACTION_UNPLUGGED, /* A gamepad has gone. */
    ACTION_FULLSCREEN,
    ACTION_ARROW,
    ACTION_CONFIRM, /* Enter, or Space with its `letter`. */
    ACTION_BACK,
    ACTION_PAUSE,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_ERASE,
    ACTION_LETTER,  /* Any other key, with its `letter` if it has one. */
    ACTION_TEXT,    /* Typed or pasted. From here to ACTION_CUT, they come only in a text box. */
    ACTION_COMPOSE, /* An input method's unfinished `text`, which is empty when it gives up. */
    ACTION_DELETE,
    ACTION_HOME,
    ACTION_END,
    ACTION_SELECT_ALL,
    ACTION_COPY,
    ACTION_CUT,
    ACTION_POINTER_MOVE,
    ACTION_POINTER_DOWN,
    ACTION_POINTER_UP,
    ACTION_RIGHT_DOWN, /* The mouse's other button. */
    ACTION_RIGHT_UP,
    ACTION_PASTE, /* The whole clipboard, in `pasted`, for a screen that has asked for it. */
    ACTION_DROP,  /* A file has been dropped on the window. Its path is the `text`. */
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
    KEY_NAME_SIZE = 32,
    ACTION_TEXT_SIZE = 4096 /* Enough for a pasted path. */
};

typedef struct action {
    action_kind kind;
    arrow arrow; /* Also the way that the wheel turned. */
    int key_set; /* Whose steering keys or gamepad it is from, or -1 for an unbound arrow key. */
    char key[KEY_NAME_SIZE]; /* The name of its position, or empty if it was not a key. */
    char letter;             /* The lower-case ASCII that it stands for in shortcuts, or 0. */
    char chord;  /* The letter pressed with Ctrl or Command outside a text box, of any `kind`, or 0.
                  */
    bool repeat; /* The key is being held, or it is the second press of a double click. */
    bool selecting; /* Shift is held. */
    bool by_word;   /* The caret is to go a word at a time. */
    bool from_pad;
    vec pointer; /* In pixels. */
    const char *pasted;
    char text[ACTION_TEXT_SIZE];
} action;

/* Returns whether it is a fresh press of that letter, on a key that has no other job. */
static inline bool action_is_shortcut(const action *act, char letter)
{
    return act->kind == ACTION_LETTER && act->letter == letter && !act->repeat;
}

static inline bool action_is_pointer(const action *act)
{
    return act->kind == ACTION_POINTER_MOVE || act->kind == ACTION_POINTER_DOWN ||
           act->kind == ACTION_POINTER_UP;
}

#endif
