/* Keys by name. A name such as "W" or "Keypad 8" stands for a position on a US keyboard. */
#ifndef PLATFORM_KEYS_H
#define PLATFORM_KEYS_H

#include <stdbool.h>
#include <stdint.h>

#include "platform/action.h"

enum {
    KEYBOARD_POSITIONS = 101 /* Every key that a layout may relabel has a scancode below this. */
};

/* A layout: the keycode at each scancode. That of a key which types is its unshifted character. */
typedef struct keyboard {
    int32_t labels[KEYBOARD_POSITIONS];
} keyboard;

typedef struct key_label {
    char text[KEY_NAME_SIZE];
} key_label;

keyboard keyboard_us(void);

/* Returns the layout in use. A window must be open. */
keyboard keyboard_current(void);

/*
 * Returns the lower-case ASCII that the key at a scancode stands for in shortcuts, or 0. That is
 * its label, but a letter or digit that the layout lacks is where a US keyboard has it.
 */
char keyboard_letter(const keyboard *layout, int scancode);

/* Returns whether Shift and the key at a scancode are known to type a question mark. */
bool keyboard_is_question_mark(const keyboard *layout, int scancode);
bool keyboard_has_question_mark(const keyboard *layout);

/* keyboard_letter() for a named key. */
char keys_letter(const keyboard *layout, const char *name);

/* Returns what the player calls a named key: "W" is "Z" on a French keyboard. */
key_label keys_label(const keyboard *layout, const char *name);

/* Returns why a key can steer on no layout, because it is unknown or has another job, or NULL. */
const char *keys_check(const char *name);

/* The same, and also refuses the letters that have a job during play on this layout. */
const char *keys_check_on(const keyboard *layout, const char *name);

#endif
