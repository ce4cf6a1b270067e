/* The wardrobe's state, which its drawing reads. */
#ifndef SCREENS_WARDROBE_WARDROBE_SCREEN_H
#define SCREENS_WARDROBE_WARDROBE_SCREEN_H

#include "app/app.h"
#include "screens/showcase.h"
#include "screens/snake/mix_preview.h"

enum {
    WARDROBE_DONE = 1,
    WARDROBE_FIRST_TAB,
    WARDROBE_FIRST_TILE = WARDROBE_FIRST_TAB + COSMETIC_KINDS /* In the order of the table. */
};

typedef struct wardrobe_screen {
    screen base;
    form widgets;
    showcase places;
    cosmetic_kind tab;
    bool fresh[COSMETICS_MAX]; /* What was new on arrival, and has yet to be put on. */
    mix_preview demo;
} wardrobe_screen;

/* Returns what a widget's tile shows, or NULL if it is not such a tile. */
static inline const cosmetic *wardrobe_thing(int id)
{
    return id >= WARDROBE_FIRST_TILE ? &cosmetics_all()->at[id - WARDROBE_FIRST_TILE] : NULL;
}

void wardrobe_draw(const screen *base, const app_context *app, canvas *c);

#endif
