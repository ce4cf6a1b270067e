/* The picture switches of Mix: one for each rule, and then Wrap and Shuffle. */
#ifndef SCREENS_SNAKE_MIX_TILES_H
#define SCREENS_SNAKE_MIX_TILES_H

#include "screens/snake/mix_choices.h"

typedef struct mix_tile {
    const char *title, *hint;
    const char *why_not; /* Why it cannot be pressed, or NULL. */
    char sprite[48];
    bool on;
    const char *clash; /* The title of the rule that it cannot go with, or NULL. */
} mix_tile;

int mix_tile_count(void);

/* `shown` is the set-up once prepared, which has a daily game's rules. */
mix_tile mix_tile_at(const snake_setup *shown, int index);

void mix_tile_press(mix_choices *m, int index, sp_rng *rng);

#endif
