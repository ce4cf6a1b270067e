/* The desktop window: its events in, finished pictures out. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "gfx/canvas.h"
#include "platform/action.h"
#include "platform/keys.h"

enum {
    WINDOW_LEAST_WIDTH = 480,
    WINDOW_LEAST_HEIGHT = 360
};

typedef struct window window;

typedef struct window_shape {
    bool fullscreen;
    int width, height; /* When it is not fullscreen, or 0 for the usual size. */
} window_shape;

/*
 * Returns NULL if there is no display, or no window can be made on it. Unless it should
 * `expect_card`, a graphics card, it keeps clear of OpenGL where it can. SDL_RENDER_DRIVER
 * overrules that.
 */
window *window_open(window_shape shape, bool expect_card, sp_error *error);
void window_close(window *w);

/* Returns whether it spent time on looking for a graphics card, and then did without one. */
bool window_found_no_card(const window *w);

enum {
    WINDOW_WAIT_FOREVER = -1
};

/*
 * Takes the next action, and sleeps for at most `wait_ms` until there is one. Returns whether there
 * was. Gamepads are looked for only once a picture is up, so that they cannot delay the first.
 */
bool window_next_action(window *w, int wait_ms, action *result);

/* Ends a wait with ACTION_REDRAW. Any thread may call it while a window is open. */
void window_wake(void);

/* Gives the size to draw at, in real pixels, and at least 1x1. */
void window_size(const window *w, int *width, int *height);

/* Returns the frames a second worth drawing: its display's, or only a few while it is minimised. */
int window_refresh_rate(const window *w);

/* Returns its shape now, which the player may have changed by dragging. */
window_shape window_get_shape(const window *w);
void window_set_shape(window *w, window_shape shape);

/* Blocks the screensaver, or lets it start. */
void window_keep_screen_on(window *w, bool on);

/* Makes the key with this name steer one way for one player, in place of the key that did. */
void window_bind(window *w, int key_set, arrow way, const char *name);

const keyboard *window_keyboard(const window *w);

/*
 * Turns text input on for a text box at `area`, in pixels, or off for NULL. While it is on, an
 * input method may take any key.
 */
void window_set_text_box(window *w, const rect *area);

void window_set_clipboard(const char *text);

/* Calls `take` with the clipboard's text, which may be empty. */
void window_read_clipboard(void (*take)(void *context, const char *text), void *context);

/* Uses a copy of the picture, with its corners rounded off by a fifth of its shorter side. */
void window_set_icon(window *w, const picture *icon);

/* Lends the window's own pixels, if it has any, until its next action or change of shape. */
framebuffer window_framebuffer(window *w);

sp_status window_show(window *w, const picture *frame, sp_error *error);

#endif
