/* A window's size and fullscreen state, whoever changes them. Only this folder includes it. */
#ifndef PLATFORM_SHAPE_H
#define PLATFORM_SHAPE_H

#include <SDL.h>

#include "platform/window.h"

typedef struct shape_tracker {
    window_shape shape;
    uint64_t settled_at;        /* Until then the window's size may be a stale or passing one. */
    window_shape before_resize; /* For when a new size turns out to be the maximised one. */
    uint64_t resized_at;
    bool covers_display;
} shape_tracker;

/* Fits a shape to a display. The usual size is multiplied up on a dense one. */
window_shape shape_fit(window_shape shape, int display_index);

/* Starts to follow a window that has just been shown. */
shape_tracker shape_track(window_shape shape);

/* Follows what the player does through the window manager. Give it every event. */
void shape_note(shape_tracker *t, SDL_Window *handle, const SDL_Event *event);

void shape_set(shape_tracker *t, SDL_Window *handle, window_shape shape);

#endif
