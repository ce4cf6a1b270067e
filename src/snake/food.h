/* Copying and hashing the food sources that ship. A caller's own source has no way to do either. */
#ifndef SNAKE_FOOD_H
#define SNAKE_FOOD_H

#include <serpentine/snake_food.h>

typedef struct sp_food_class {
    /* The callbacks that a source of this class is known by. */
    sp_food_offer (*peek)(void *context, const sp_snake_board *board, sp_cell *cell);
    void (*destroy)(void *context);
    /* Returns NULL for lack of memory. */
    void *(*copy)(const void *context);
    size_t (*size)(const void *context);
    uint64_t (*hash)(const void *context);
    bool is_chance;
} sp_food_class;

extern const sp_food_class SP_LISTED_FOOD, SP_RANDOM_FOOD;

/* Returns NULL for a caller's own source. */
static inline const sp_food_class *sp_food_class_of(const sp_food_source *source)
{
    const sp_food_class *known =
        source->peek == SP_RANDOM_FOOD.peek ? &SP_RANDOM_FOOD : &SP_LISTED_FOOD;
    return source->peek == known->peek && source->destroy == known->destroy ? known : NULL;
}

#endif
