/* Game controllers, as actions. Only this folder includes it. */
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include <SDL.h>

#include "platform/action.h"

enum {
    PADS_FIRST_REPEAT_MS = 400,
    PADS_NEXT_REPEAT_MS = 90
};

typedef struct pad {
    SDL_GameController *handle; /* NULL while the place is free. */
    SDL_JoystickID id;
    bool leaning; /* The stick is pushed towards `lean`. */
    arrow lean;
    bool holding; /* `held` is the latest push, and it has not been let go. */
    bool held_by_stick;
    arrow held;
    uint64_t repeat_at;
} pad;

/* Start from zero. A pad's place is its key set. */
typedef struct pads {
    pad places[KEY_SETS];
    bool started;
} pads;

/* Starts listening for pads, the first time it is called. If SDL cannot, there are never any. */
void pads_start(pads *all);
void pads_close(pads *all);

/* Returns whether anything is plugged in that has to be polled. */
bool pads_present(void);

/* Returns false for an event that gives no action. `now` is in milliseconds. */
bool pads_translate(pads *all, const SDL_Event *event, uint64_t now, action *result);

/* Gives the repeat of a held direction, if one is due. */
bool pads_repeat(pads *all, uint64_t now, action *result);

#endif
