/* From SDL's events to actions. Only this folder includes it. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include <SDL.h>

#include "platform/action.h"
#include "platform/keys.h"

/* Steering keys are positions, so that WASD keeps its shape on every layout. */
typedef struct bindings {
    SDL_Scancode keys[KEY_SETS][4];
} bindings;

/* The arrows, WASD, IJKL and the keypad. */
bindings input_usual_bindings(void);

/* What the meaning of an event depends on. */
typedef struct input {
    bindings steering;
    keyboard layout;
    bool typing; /* A text box has the focus, so keys edit and do not steer. */
} input;

/* Returns false for an event that means nothing here. `density` is pixels per window unit. */
bool input_translate(const input *in, const SDL_Event *event, float density, action *result);

#endif
