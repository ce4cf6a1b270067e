/* From SDL's events to actions. Only this folder includes it. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include <SDL.h>

#include "platform/action.h"

/* Returns false for an event that means nothing here. `density` is pixels per window unit. */
bool input_translate(const SDL_Event *event, float density, action *result);

#endif
