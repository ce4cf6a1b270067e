/* SDL's events for the screens with no window, from keyboards of several layouts. */
#ifndef TESTS_SUPPORT_EVENTS_H
#define TESTS_SUPPORT_EVENTS_H

#include "platform/input.h"
#include "support/headless.h"

typedef enum layout_name {
    LAYOUT_US,
    LAYOUT_FRENCH,
    LAYOUT_GERMAN,
    LAYOUT_DVORAK,
    LAYOUT_RUSSIAN,
    LAYOUTS
} layout_name;

keyboard events_layout(layout_name name);

/* Returns the scancode of the key with this label, which must exist. */
SDL_Scancode events_find(const keyboard *layout, SDL_Keycode label);

SDL_Event events_key_down(const keyboard *layout, SDL_Scancode position, int modifiers);

/* Each translates as the window would, by the app's layout and settings, and runs a frame. */
void events_post(headless *h, SDL_Event event);
void events_press(headless *h, SDL_Keycode label, int modifiers);

/* Presses the key for each character, and sends its text too while a text box has the focus. */
void events_type(headless *h, const char *text);

/* Presses and releases the left button, as click number `clicks` of a run. */
void events_click(headless *h, vec point, int clicks);

#endif
