/* A set-up's life, and the games that it starts. */
#include "options/snake_setup.h"

#include <stdlib.h>
#include <string.h>

#include <serpentine/snake_puzzle.h>

#include "base/fail.h"
#include "base/rng.h"
#include "options/snake_challenge.h"
#include "options/snake_options.h"

snake_setup snake_setup_default(void)
{
    snake_setup setup = {0};
    option_reset_all(SNAKE_OPTIONS, &setup);
    return setup;
}

sp_status snake_setup_copy(snake_setup *copy, const snake_setup *setup, sp_error *error)
{
    *copy = *setup;
    copy->level_count = 0;
    if (setup->food != NULL) {
        copy->food = calloc(setup->food_count + 1, sizeof *copy->food);
        if (copy->food == NULL) {
            return sp_fail_memory(error);
        }
        memcpy(copy->food, setup->food, setup->food_count * sizeof *copy->food);
    }
    for (size_t i = 0; i < setup->level_count; i++, copy->level_count++) {
        copy->levels[i] = sp_snake_level_copy(setup->levels[i], error);
        if (copy->levels[i] == NULL) {
            return SP_ERR_MEMORY;
        }
    }
    return SP_OK;
}

void snake_setup_unload(snake_setup *setup)
{
    while (setup->level_count > 0) {
        sp_snake_level_destroy(setup->levels[--setup->level_count]);
    }
}

void snake_setup_release(snake_setup *setup)
{
    snake_setup_unload(setup);
    free(setup->food);
    setup->food = NULL;
    setup->food_count = 0;
}

int snake_setup_snakes(const snake_setup *setup)
{
    const sp_level_settings *stage = snake_setup_stage(setup);
    return setup->players + (stage != NULL ? (int)stage->rival_count : setup->rivals);
}

bool snake_setup_has_maze(const snake_setup *setup)
{
    return snake_setup_format_spec(setup)->stage_count != NULL || setup->level[0] != '\0' ||
           setup->level_count > 0;
}

const sp_snake_level *snake_setup_maze(const snake_setup *setup, int stage)
{
    const size_t index = setup->mode == MODE_CAMPAIGN ? (size_t)stage : 0;
    return index < setup->level_count ? setup->levels[index] : NULL;
}

const char *snake_setup_warning(const snake_setup *setup, size_t index)
{
    const sp_snake_level *maze = snake_setup_maze(setup, setup->stage);
    return maze != NULL ? sp_snake_level_warning(maze, index) : NULL;
}

/* The first round has the seed itself, so that a match of one game is the plain seeded game. */
static uint64_t seed_of_round(uint64_t seed, int round)
{
    sp_rng rng = {seed};
    rng.state = sp_rng_next(&rng) + (uint64_t)round;
    return round == 0 ? seed : sp_rng_next(&rng);
}

/* Rivals come back unless they are to be outlasted, and only a race lets them reach the goal. */
static void set_stage_goal(sp_snake_config *rules, const sp_level_settings *stage)
{
    const sp_goal_kind kind = stage->goal.kind;
    const bool alone = stage->rival_count == 0;
    rules->goal = kind == SP_GOAL_RACE || (kind == SP_GOAL_EAT && alone) ? stage->goal.amount : 0;
    rules->comeback = alone || kind == SP_GOAL_OUTLAST ? 0 : SNAKE_COMEBACK_SECONDS * stage->speed;
}

static sp_snake_config rules_of_round(const snake_setup *setup, int round, int stage)
{
    const sp_snake_config *chosen = &setup->rules;
    const sp_cell centre = {chosen->height / 2, chosen->width / 2};
    sp_snake_config rules = {.width = chosen->width,
                             .height = chosen->height,
                             .start = setup->has_start ? chosen->start : centre,
                             .wrap = chosen->wrap,
                             .reverse = chosen->reverse,
                             .level = snake_setup_maze(setup, stage),
                             .keep_start = setup->has_start,
                             .snakes = snake_setup_snakes(setup),
                             .foods = chosen->foods,
                             .rules = snake_setup_rules(setup),
                             .length = chosen->length,
                             .seed = seed_of_round(setup->seed, round)};
    if (setup->mode == MODE_SPRINT) {
        rules.goal = setup->goal;
    } else if (setup->mode == MODE_CAMPAIGN && rules.level != NULL) {
        rules.goal = sp_snake_level_get_info(rules.level).quota;
    } else if (snake_setup_stage(setup) != NULL) {
        set_stage_goal(&rules, snake_setup_stage(setup));
    } else if (setup->mode == MODE_CHALLENGE) {
        rules.time_limit = CHALLENGE_TICKS;
    } else if (setup->first_to > 0 || setup->time_seconds > 0) {
        rules.goal = setup->first_to;
        rules.time_limit = (uint64_t)setup->time_seconds * (uint64_t)setup->speed;
        rules.comeback = SNAKE_COMEBACK_SECONDS * setup->speed;
    }
    return rules;
}

sp_snake_game *snake_setup_start_round(const snake_setup *setup, int round, int stage,
                                       sp_error *error)
{
    const sp_snake_config rules = rules_of_round(setup, round, stage);
    if (rules.level == NULL && snake_setup_has_maze(setup)) {
        sp_fail(error, SP_ERR_INVALID, "the maze has not been loaded");
        return NULL;
    }
    if (snake_setup_puzzle(setup) != NULL) {
        return sp_puzzle_start(rules.level, error);
    }
    sp_food_source food;
    const sp_status status = setup->food != NULL
                                 ? sp_food_list(&food, setup->food, setup->food_count, error)
                                 : sp_food_random(&food, rules.seed, error);
    return status == SP_OK ? sp_snake_create(&rules, food, error) : NULL;
}

sp_snake_game *snake_setup_start(const snake_setup *setup, sp_error *error)
{
    return snake_setup_start_round(setup, 0, setup->stage, error);
}
