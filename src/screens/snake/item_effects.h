/* The recent changes to a game's items, kept for as long as they are animated. */
#ifndef SCREENS_SNAKE_ITEM_EFFECTS_H
#define SCREENS_SNAKE_ITEM_EFFECTS_H

#include <serpentine/snake.h>

enum {
    ITEM_EFFECTS_MAX = 64 /* Past this, the oldest ends early. */
};

typedef struct item_effect {
    sp_snake_change change;
    float progress; /* From 0 to 1. */
    bool latest;    /* It comes from the latest tick. */
} item_effect;

/* Start from zero. The oldest is first. */
typedef struct item_effects {
    item_effect list[ITEM_EFFECTS_MAX];
    size_t count;
} item_effects;

/* Starts an effect for each change that the latest tick made to an item. */
void item_effects_follow(item_effects *effects, const sp_snake_game *game);

/* Runs them on. Returns whether any has yet to finish. */
bool item_effects_animate(item_effects *effects, float seconds);

/* Returns the newest effect of one kind on an item, or NULL. */
const item_effect *item_effects_find(const item_effects *effects, uint64_t id, sp_change_kind kind);

/* These return how large to draw an item, or the wall on a cell: 1, once it has popped in. */
float item_effects_scale(const item_effects *effects, uint64_t id);
float item_effects_wall_scale(const item_effects *effects, sp_cell cell);

#endif
