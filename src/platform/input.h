/* From SDL's events to actions. Only this folder includes it. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include <SDL.h>

#include "platform/action.h"

/* Steering keys are positions, so that WASD keeps its shape on every layout. */
typedef struct bindings {
    SDL_Scancode keys[KEY_SETS][4];
} bindings;

/* The arrows, WASD, IJKL and the keypad. */
bindings input_usual_bindings(void);

/*
 * Returns false for an event that means nothing here. `density` is pixels per window unit. The
 * event must be the latest taken from SDL's queue, because what a key typed is the next one there.
 */
bool input_translate(const SDL_Event *event, const bindings *steering, float density,
                     action *result);

#endif
