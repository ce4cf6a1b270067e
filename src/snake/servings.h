/* The food on the board, oldest first. Whatever is served together leaves together. */
#ifndef SNAKE_SERVINGS_H
#define SNAKE_SERVINGS_H

#include "snake/cell.h"

typedef enum sp_twin {
    SP_TWIN_NONE = 0,
    SP_TWIN_DUE, /* Only within a tick, until the poison is placed or found to have no room. */
    SP_TWIN_PLACED
} sp_twin;

/* An apple or a pair of them, and perhaps a poisonous twin. */
typedef struct sp_serving {
    sp_cell apples[2];
    size_t apple_count;
    sp_twin twin;
    sp_cell poison;
} sp_serving;

typedef struct sp_servings {
    size_t count;
    sp_serving items[SP_SNAKE_MAX_FOODS];
} sp_servings;

/* Returns the serving that has an apple on `cell`, or NULL. */
static inline const sp_serving *sp_servings_find(const sp_servings *servings, sp_cell cell)
{
    for (size_t i = 0; i < servings->count; i++) {
        const sp_serving *serving = &servings->items[i];
        if (sp_cell_equal(serving->apples[0], cell) ||
            (serving->apple_count == 2 && sp_cell_equal(serving->apples[1], cell))) {
            return serving;
        }
    }
    return NULL;
}

static inline bool sp_servings_have_poison(const sp_servings *servings, sp_cell cell)
{
    for (size_t i = 0; i < servings->count; i++) {
        const sp_serving *serving = &servings->items[i];
        if (serving->twin == SP_TWIN_PLACED && sp_cell_equal(serving->poison, cell)) {
            return true;
        }
    }
    return false;
}

/* Returns whether `cell` holds an apple of either kind. */
static inline bool sp_servings_cover(const sp_servings *servings, sp_cell cell)
{
    return sp_servings_find(servings, cell) != NULL || sp_servings_have_poison(servings, cell);
}

/* Returns where a head lands that eats the serving's apple on `cell`. */
static inline sp_cell sp_serving_exit(const sp_serving *serving, sp_cell cell)
{
    return serving->apples[sp_cell_equal(serving->apples[0], cell) ? serving->apple_count - 1 : 0];
}

/* The rest keep their order, so it does not matter which of two servings goes first. */
static inline void sp_servings_remove(sp_servings *servings, const sp_serving *serving)
{
    servings->count--;
    for (size_t i = (size_t)(serving - servings->items); i < servings->count; i++) {
        servings->items[i] = servings->items[i + 1];
    }
}

#endif
