/* The daily game. Every copy of the program must agree on it, so these tables and draws are fixed.
 */
#include <stdio.h>

#include "base/macros.h"
#include "base/rng.h"
#include "options/snake_setup.h"

enum {
    DAILY_MAZES = 8 /* The gentlest of those that ship. */
};

static const uint64_t DAILY_SALT = UINT64_C(0x5345525044415953);
static const snake_mode VARIANTS[] = {MODE_CLASSIC, MODE_WALLS, MODE_PORTALS, MODE_POISON};
static const int32_t SIZES[][2] = {{16, 12}, {20, 14}, {24, 16}, {18, 18}, {30, 20}};
static const int FOODS[] = {1, 1, 2, 3, 5};

void snake_setup_apply_day(snake_setup *setup)
{
    sp_rng rng = {DAILY_SALT ^ (uint64_t)setup->day};
    setup->seed = sp_rng_next(&rng);
    /* The variants take turns, so no day is like the one before. */
    setup->variant = VARIANTS[(size_t)setup->day % COUNT_OF(VARIANTS)];

    const int32_t *size = SIZES[sp_rng_below(&rng, COUNT_OF(SIZES))];
    setup->rules.width = size[0];
    setup->rules.height = size[1];
    setup->rules.foods = FOODS[sp_rng_below(&rng, COUNT_OF(FOODS))];
    setup->rules.wrap = sp_rng_below(&rng, 3) == 0;

    /* Half of all days have no maze. */
    const uint32_t maze = sp_rng_below(&rng, 2 * DAILY_MAZES);
    snprintf(setup->level, sizeof setup->level, "%s",
             maze < DAILY_MAZES ? sp_snake_level_name(maze) : "");
    snake_setup_unload(setup);
}
