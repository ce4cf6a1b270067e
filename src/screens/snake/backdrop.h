/* The autopilot, playing quietly behind a menu for a short while after each input. */
#ifndef SCREENS_SNAKE_BACKDROP_H
#define SCREENS_SNAKE_BACKDROP_H

#include "screens/snake/play.h"
#include "ui/ui.h"

/* Start from zero. */
typedef struct backdrop {
    play live;
    int64_t awake; /* Nanoseconds until it rests. */
} backdrop;

sp_status backdrop_start(backdrop *b, sp_error *error);
void backdrop_release(backdrop *b);

void backdrop_wake(backdrop *b);

/* Returns whether it is still moving. */
bool backdrop_update(backdrop *b, int64_t elapsed, sp_error *error);

void backdrop_draw(canvas *c, const ui_context *ui, const backdrop *b);

#endif
