/* What every screen lays itself out from: the window's size, a unit of length and the theme. */
#ifndef UI_UI_H
#define UI_UI_H

#include "gfx/shapes.h"
#include "gfx/text.h"
#include "platform/action.h"
#include "ui/cosmetics.h"
#include "ui/theme.h"

/* Every window is at least this many units across and down, whatever its pixels. */
enum {
    UI_LEAST_WIDTH = 854,
    UI_LEAST_HEIGHT = 640
};

/* Sizes of text, in units. */
enum {
    TEXT_SMALL = 15,
    TEXT_BODY = 17,
    TEXT_LARGE = 21,
    TEXT_TITLE = 32
};

enum {
    UI_KEY_NAMES_SIZE = 4 * KEY_NAME_SIZE
};

typedef struct ui_context {
    const theme *theme;
    outfit outfit; /* The player's. */
    vec size;
    bool reduced_motion; /* Reduced motion: nothing moves that need not. */
    bool muted;
    bool by_pad; /* A gamepad is in use, so prompts name its buttons. */
    char key_names[KEY_SETS][UI_KEY_NAMES_SIZE]; /* What steers each seat, such as "WASD". */
    char steering_letters[4 * KEY_SETS + 1];     /* The letters on the keys that steer. */
    bool lacks_question_mark;                    /* The key that types one is not known. */
    float unit;                                  /* One pixel of a 1280x720 window. */
} ui_context;

ui_context ui_make(const theme *colors, int width, int height);

/* Styles whose `size` is in units. */
text_style ui_plain(const ui_context *ui, float size, color paint, text_align align);
text_style ui_bold(const ui_context *ui, float size, color paint, text_align align);
text_style ui_within(text_style style, float max_width);

/* Draws the line of keys at the foot of the window. */
void ui_draw_hints(canvas *c, const ui_context *ui, const char *hints);

/* The same, for a screen that shows only buttons. */
void ui_draw_menu_hints(canvas *c, const ui_context *ui);

/* Returns `key`, or what does its job on this keyboard or on the gamepad in use. That may be "". */
const char *ui_key_name(const ui_context *ui, const char *key);

/* Returns whether the key with this letter steers, and so has no other job during play. */
bool ui_letter_steers(const ui_context *ui, char letter);

/* Easing curves, from 0 to 1 as `t` goes from 0 to 1, and constant outside that. */
float ease_out(float t);
float ease_in_out(float t);
float ease_pop(float t); /* Overshoots a little. */

/* Rises from 0 to 1 and falls back as `t` goes from 0 to 1. */
float ease_pulse(float t);

#endif
