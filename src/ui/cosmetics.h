/* The skins, hats and fruits of assets/wardrobe. They change how a game looks, and nothing else. */
#ifndef UI_COSMETICS_H
#define UI_COSMETICS_H

#include <stddef.h>

#include <serpentine/error.h>

#include "gfx/geometry.h"

typedef enum cosmetic_kind {
    COSMETIC_SKIN,
    COSMETIC_HAT,
    COSMETIC_FRUIT,
    COSMETIC_KINDS
} cosmetic_kind;

enum {
    COSMETICS_MAX = 64,
    COSMETIC_WORD_SIZE = 32,
    COSMETIC_TITLE_SIZE = COSMETIC_WORD_SIZE + 8,
    COSMETIC_MOST_COLORS = 6
};

typedef struct cosmetic {
    cosmetic_kind kind;
    char id[COSMETIC_WORD_SIZE]; /* No other has it, of any kind. */
    char name[COSMETIC_WORD_SIZE];
    int stars;                       /* How many unlock it, */
    char trophy[COSMETIC_WORD_SIZE]; /* unless this names the trophy that does. */

    char pattern[COSMETIC_WORD_SIZE]; /* The rest is a skin's. */
    tint pattern_colors;
    color flesh[COSMETIC_MOST_COLORS];
    size_t flesh_count;
} cosmetic;

typedef struct cosmetic_list {
    cosmetic at[COSMETICS_MAX];
    size_t count;
} cosmetic_list;

/* What a player has on. NULL stands for the usual one of a kind. */
typedef struct outfit {
    const cosmetic *worn[COSMETIC_KINDS];
} outfit;

/* Returns those that are built in. They last as long as the program. */
const cosmetic_list *cosmetics_all(void);

/* Returns NULL if none of that kind has the id. */
const cosmetic *cosmetic_find(cosmetic_kind kind, const char *id);

/* Reads the texts of unlocks.txt and skins.txt. A failure names the line. */
sp_status cosmetics_read(cosmetic_list *list, const char *unlocks, const char *skins,
                         sp_error *error);

/* Returns whether it is what everyone starts with: the theme's skin, no hat, or the apple. */
static inline bool cosmetic_is_usual(const cosmetic *thing)
{
    return thing->stars == 0 && thing->trophy[0] == '\0';
}

/* Writes a name that says what it is, such as "Tiger skin". */
void cosmetic_write_title(const cosmetic *thing, char *text, size_t size);

/* Returns the outfit with `thing` in place of the one of its kind. */
outfit outfit_with(outfit before, const cosmetic *thing);

#endif
