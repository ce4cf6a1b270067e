/* The computer playing a set-up, for a short while after each input. */
#ifndef SCREENS_SNAKE_MIX_PREVIEW_H
#define SCREENS_SNAKE_MIX_PREVIEW_H

#include "screens/snake/play.h"

/* Start from zero. */
typedef struct mix_preview {
    play live;
    int64_t awake; /* Nanoseconds until it rests. */
} mix_preview;

/* Starts, or starts again, from a prepared set-up. */
sp_status mix_preview_start(mix_preview *p, const snake_setup *setup, sp_error *error);
void mix_preview_release(mix_preview *p);

/* Starts the same set-up with another seed. */
void mix_preview_play_again(mix_preview *p, sp_error *error);

void mix_preview_wake(mix_preview *p);

/* Returns whether it is still moving. */
bool mix_preview_update(mix_preview *p, int64_t elapsed, sp_error *error);

#endif
