/* The player's own mazes in Mix, with pictures of those that are in view. */
#ifndef SCREENS_SNAKE_MIX_OWN_H
#define SCREENS_SNAKE_MIX_OWN_H

#include "screens/snake/preview.h"
#include "store/own_levels.h"

/* Start from zero. */
typedef struct mix_own {
    own_levels levels;
    preview **pictures; /* For each level: NULL until it is in view. */
    bool stale;         /* The folder may have changed since it was read. */
} mix_own;

/* Reads the folder afresh. Returns the place of a level that was not there before, or -1. */
int mix_own_read(mix_own *own, const folder *data);
void mix_own_release(mix_own *own);

/* Keeps pictures of the levels from `first` up to `end`, and of no others. */
void mix_own_show(mix_own *own, int first, int end, int scenery);

/* Returns NULL for a level that has none. */
const preview *mix_own_picture(const mix_own *own, const own_level *level);

const char *mix_own_hint(const own_level *level);

#endif
