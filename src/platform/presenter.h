/* Puts pictures in a window, sending only what has changed. Only this folder includes it. */
#ifndef PLATFORM_PRESENTER_H
#define PLATFORM_PRESENTER_H

#include <SDL.h>

#include "gfx/canvas.h"

/* Start from zero, with the window and any renderer. It owns the renderer. */
typedef struct presenter {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* NULL to use the window's own surface. */
    SDL_Texture *texture;   /* The renderer's copy of the last picture, or NULL. */
    bool surface_is_filled; /* It holds the last picture. */
    bool screen_is_filled;  /* Nothing has spoiled the last picture on the screen. */
} presenter;

void presenter_release(presenter *p);

/* Give it every event, so that it knows when a picture has been lost. */
void presenter_note(presenter *p, const SDL_Event *event);

/* Gives the size in real pixels. Returns false if there is none. */
bool presenter_size(const presenter *p, int *width, int *height);

framebuffer presenter_framebuffer(presenter *p);

/* Returns false, with the cause in SDL_GetError(), if it cannot. */
bool presenter_show(presenter *p, const picture *frame);

#endif
