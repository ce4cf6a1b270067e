/* The modes, each a choice among the same few rules, and a set-up in words. */
#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"
#include "base/text.h"
#include "options/snake_setup.h"

const mode_spec SNAKE_MODES[MODE_COUNT] = {
    [MODE_CLASSIC] = {.name = "classic",
                      .title = "Classic",
                      .explanation = "Eat, grow, and do not crash."},
    [MODE_WALLS] = {"walls", "Walls", "Every second apple adds a wall.", .walls = true},
    [MODE_PORTALS] = {"portals", "Portals",
                      "Apples come in pairs: eat one and come out of the other.", .pairs = true},
    [MODE_POISON] = {"poison", "Poison",
                     "Each apple has a poisonous twin. Tell them apart by shape.", .poison = true},
    [MODE_PEACEFUL] = {"peaceful", "Peaceful",
                       "Nothing kills: a blocked snake waits, and a key rewinds.",
                       .peaceful = true},
    [MODE_SPRINT] = {.name = "sprint",
                     .title = "Sprint",
                     .explanation = "Race to 25, 50 or 100 apples in the fewest moves."},
    [MODE_CAMPAIGN] = {.name = "campaign",
                       .title = "Campaign",
                       .explanation =
                           "The mazes in order, a quota of apples in each, three lives."},
    [MODE_DAILY] = {.name = "daily",
                    .title = "Daily",
                    .explanation =
                        "The date picks the rules, so everyone has the same game today."},
};

const mode_spec *snake_setup_mode(const snake_setup *setup)
{
    return &SNAKE_MODES[setup->mode == MODE_DAILY ? setup->variant : setup->mode];
}

snake_format snake_setup_format(const snake_setup *setup)
{
    return setup->mode < MODE_SPRINT ? FORMAT_ENDLESS
                                     : (snake_format)(FORMAT_SPRINT + setup->mode - MODE_SPRINT);
}

sp_snake_rules snake_setup_rules(const snake_setup *setup)
{
    return sp_snake_rules_named(snake_setup_mode(setup)->name) | setup->rules.rules;
}

int snake_campaign_length(void)
{
    int count = 0;
    while (count < SNAKE_MAX_STAGES && sp_snake_level_name((size_t)count) != NULL) {
        count++;
    }
    return count;
}

void snake_setup_describe(const snake_setup *setup, char *text, size_t size)
{
    const sp_snake_config *rules = &setup->rules;
    snprintf(text, size, "%s", SNAKE_MODES[setup->mode].title);
    if (setup->mode == MODE_SPRINT) {
        sp_append(text, size, " to %d", setup->goal);
    } else if (setup->mode == MODE_DAILY) {
        sp_append(text, size, " · %s", snake_setup_mode(setup)->title);
    }
    if (!snake_setup_has_maze(setup)) {
        sp_append(text, size, " · %" PRId32 " × %" PRId32, rules->width, rules->height);
    } else if (setup->mode != MODE_CAMPAIGN) {
        const sp_snake_level *maze = snake_setup_maze(setup, 0);
        const char *title = maze != NULL ? sp_snake_level_get_info(maze).title : "";
        sp_append(text, size, " · %s", title[0] != '\0' ? title : "maze");
    }
    if (rules->wrap) {
        sp_append(text, size, " · wrap-around");
    }
    if (rules->foods > 1) {
        sp_append(text, size, " · %d apples", rules->foods);
    }
    sp_utf8_drop_broken_tail(text);
}
