/* Whether pictures go through a graphics card. Only this folder includes it. */
#ifndef PLATFORM_RENDERER_H
#define PLATFORM_RENDERER_H

#include <stdbool.h>

#include <SDL.h>

/* Returns whether to use one of SDL's renderers, and not the window's own surface. */
bool renderer_is_wanted(bool expect_card);

/* Returns whether it only imitates a graphics card, so that the window's surface is better. */
bool renderer_is_needless(SDL_Renderer *renderer);

/* Keeps the surface of any window made from now on clear of OpenGL, where that is possible. */
void renderer_forgo(void);

#endif
