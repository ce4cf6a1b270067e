/* The desktop window: its events in, finished pictures out. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "platform/action.h"
#include "platform/canvas.h"

typedef struct window window;

/* Returns NULL if there is no display, or no window can be made on it. */
window *window_open(bool fullscreen, sp_error *error);
void window_close(window *w);

/* Takes the next action. With `wait` it sleeps until there is one; otherwise it may return false.
 */
bool window_next_action(window *w, bool wait, action *result);

/* Ends a wait with ACTION_REDRAW. Any thread may call it while a window is open. */
void window_wake(void);

/* Gives the size to draw at, in real pixels, and at least 1x1. */
void window_size(const window *w, int *width, int *height);

/* Returns the frames a second of the display that the window is on. */
int window_refresh_rate(const window *w);

void window_toggle_fullscreen(window *w);

sp_status window_show(window *w, const picture *frame, sp_error *error);

#endif
