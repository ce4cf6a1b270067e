/*
 * The place where a game is played. Each is a folder of assets/worlds: world.txt and its sprites.
 * A plain world is made from a theme's colours, and has no sprites.
 */
#ifndef UI_WORLD_H
#define UI_WORLD_H

#include "ui/ui.h"

enum {
    WORLD_COUNT = 5,
    WORLD_NAME_SIZE = 24,
    WORLD_MOST_SPRITES = 6
};

/* Names of sprites in a world's folder. One that is listed twice is seen twice as often. */
typedef struct world_sprites {
    char names[WORLD_MOST_SPRITES][WORLD_NAME_SIZE];
    size_t count;
} world_sprites;

typedef struct world {
    char name[WORLD_NAME_SIZE]; /* Of its folder. Empty if it is plain. */
    char tune[WORLD_NAME_SIZE]; /* A file of assets/tunes. Never empty. */

    color bar;                  /* The bar above the board. */
    color on_bar, muted_on_bar; /* Text on it. */
    color bar_track;            /* A hollow in it, such as the empty part of a meter. */
    color gold;                 /* Text or a meter that stands out on it. */
    color ground, on_ground;    /* What lies round the board, and text over that. */

    color floor[2];
    color wall; /* Where a wall is not a sprite. */
    color shadow;
    world_sprites scenery;     /* On the ground. */
    world_sprites decorations; /* On the floor. */
} world;

/*
 * Returns the world for a set-up's `world` option, as the theme allows. If that is automatic, then
 * `variety` picks one, and 0 picks the meadow. The result lasts as long as the program.
 */
const world *world_choose(const ui_context *ui, int option, uint64_t variety);

/* Reads the text of a world.txt. A failure names the line. */
sp_status world_read(world *w, const char *text, size_t size, sp_error *error);

static inline bool world_is_plain(const world *w)
{
    return w->name[0] == '\0';
}

/* Returns `paint`, made as much darker or lighter as it needs to have 3:1 against the floor. */
color world_legible(const world *w, color paint);

bool world_is_dark(const world *w);

/* Draws one of a world's sprites, such as "wall". */
void world_draw_sprite(canvas *c, const world *w, const char *stem, rect area, float scale);

/* Covers the window with the ground, and scenery that avoids `keep_clear` and the line of keys. */
void world_draw_scenery(canvas *c, const ui_context *ui, const world *w, rect keep_clear);

/* Returns a number that looks random and depends only on a place, for scattering things. */
uint32_t world_scatter(int64_t col, int64_t row);

#endif
