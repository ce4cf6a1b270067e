/* Every copy of the program must agree on a day, so these tables and draws are fixed. */
#include "options/snake_challenge.h"

#include <stdio.h>

#include "base/macros.h"
#include "base/rng.h"
#include "options/snake_options.h"
#include "options/worlds.h"

static const uint64_t RULES_SALT = UINT64_C(0x4348414C52554C45);
static const uint64_t BOARD_SALT = UINT64_C(0x4348414C424F5244);

/* A day has at most one rule of each family. */
enum {
    APPLES = 1 << 0,
    CLUTTER = 1 << 1,
    DANGER = 1 << 2,
    BODY = 1 << 3,
    HANDLING = 1 << 4,
    HASTE = 1 << 5,
    SUDDEN = 1 << 6 /* A portal could put a head in a blast with no time to leave. */
};

static const struct {
    const char *name;
    unsigned families;
} POOL[] = {{"portals", APPLES | SUDDEN},
            {"runaway", APPLES | HASTE},
            {"order", APPLES},
            {"shields", APPLES},
            {"walls", CLUTTER},
            {"poison", CLUTTER},
            {"mines", DANGER | SUDDEN},
            {"hedgehogs", DANGER},
            {"flip", BODY},
            {"shed", BODY},
            {"ice", HANDLING},
            {"dark", HANDLING},
            {"hunger", HASTE},
            {"powerups", 0}};

/* A maze has a size of its own. */
static const struct {
    int32_t width, height;
    bool wrap;
    const char *maze;
} BOARDS[] = {{16, 12, true, ""},         {17, 15, false, ""},        {18, 12, false, ""},
              {20, 14, false, ""},        {20, 14, true, ""},         {24, 16, false, "meadow"},
              {24, 16, true, "meadow"},   {24, 16, false, "orchard"}, {24, 16, false, "brackets"},
              {24, 16, false, "crossing"}};

static const char *const WORLDS[] = {"meadow", "glacier", "desert", "cave", "volcano"};
static const int FOODS[] = {1, 1, 2, 3};

enum {
    START_LENGTH = 3
};

static sp_snake_rules draw_rules(int day, sp_snake_rules barred)
{
    sp_rng rng = {RULES_SALT ^ (uint64_t)day};
    const uint32_t wanted = CHALLENGE_MOST_RULES - sp_rng_below(&rng, 2);
    sp_snake_rules rules = 0;
    unsigned families = 0;
    for (uint32_t drawn = 0; drawn < wanted; drawn++) {
        size_t open[COUNT_OF(POOL)];
        uint32_t count = 0;
        for (size_t i = 0; i < COUNT_OF(POOL); i++) {
            if ((POOL[i].families & families) == 0 &&
                (sp_snake_rules_named(POOL[i].name) & (barred | rules)) == 0) {
                open[count++] = i;
            }
        }
        if (count > 0) {
            const size_t pick = open[sp_rng_below(&rng, count)];
            rules |= sp_snake_rules_named(POOL[pick].name);
            families |= POOL[pick].families;
        }
    }
    return rules;
}

/* An even day draws freely, and an odd one from what the days on either side have left. */
static sp_snake_rules rules_of_day(int day)
{
    return draw_rules(day, day % 2 == 0 ? 0 : draw_rules(day - 1, 0) | draw_rules(day + 1, 0));
}

void challenge_apply_day(snake_setup *setup)
{
    sp_rng rng = {BOARD_SALT ^ (uint64_t)setup->day};
    setup->seed = sp_rng_next(&rng);
    const size_t board = sp_rng_below(&rng, COUNT_OF(BOARDS));
    setup->rules.width = BOARDS[board].width;
    setup->rules.height = BOARDS[board].height;
    setup->rules.wrap = BOARDS[board].wrap;
    setup->rules.foods = FOODS[sp_rng_below(&rng, COUNT_OF(FOODS))];
    setup->rules.length = START_LENGTH;
    setup->rules.rules = rules_of_day(setup->day);
    snprintf(setup->level, sizeof setup->level, "%s", BOARDS[board].maze);
    snake_setup_unload(setup);

    const option_spec *world = option_find(SNAKE_OPTIONS, "world");
    if ((setup->given & snake_option_bit(world)) == 0 || setup->world == WORLD_AUTO) {
        option_set(world, setup, WORLDS[(size_t)setup->day % COUNT_OF(WORLDS)], NULL);
    }
}

snake_setup challenge_setup(int day)
{
    snake_setup setup = snake_setup_default();
    setup.mode = MODE_CHALLENGE;
    setup.has_day = true;
    setup.day = day;
    challenge_apply_day(&setup);
    return setup;
}
