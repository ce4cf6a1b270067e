/* The modes, each a format or a preset for one rule, and a set-up in words. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "base/text.h"
#include "options/rule_set.h"
#include "options/snake_setup.h"

const mode_spec SNAKE_MODES[MODE_COUNT] = {
    [MODE_CLASSIC] = {"classic", "Classic", "Eat, grow, and do not crash.",
                      .format = FORMAT_ENDLESS},
    [MODE_WALLS] = {"walls", "Walls", .rule = "walls"},
    [MODE_PORTALS] = {"portals", "Portals", .rule = "portals"},
    [MODE_POISON] = {"poison", "Poison", .rule = "poison"},
    [MODE_PEACEFUL] = {"peaceful", "Peaceful", .rule = "peaceful"},
    [MODE_SPRINT] = {"sprint", "Sprint", "Race to 25, 50 or 100 apples in the fewest moves.",
                     .format = FORMAT_SPRINT},
    [MODE_CAMPAIGN] = {"campaign", "Campaign",
                       "The mazes in order, a quota of apples in each, three lives.",
                       .format = FORMAT_CAMPAIGN},
    [MODE_DAILY] = {"daily", "Daily",
                    "The date picks the rules, so everyone has the same game today.",
                    .format = FORMAT_DAILY},
    [MODE_ADVENTURE] = {"adventure", "Adventure",
                        "A stage with a goal of its own, and three stars to earn.",
                        .format = FORMAT_ADVENTURE},
    [MODE_CHALLENGE] = {"challenge", "Challenge",
                        "The date picks a world, a board and rules. Play for a medal.",
                        .format = FORMAT_CHALLENGE},
    [MODE_PUZZLE] = {"puzzle", "Puzzle",
                     "Nothing moves until you do. Eat every apple in the fewest moves.",
                     .format = FORMAT_PUZZLE},
};

static sp_snake_rules rules_of_mode(const mode_spec *mode)
{
    return mode->rule != NULL ? sp_snake_rules_named(mode->rule) : 0;
}

/* Returns the mode whose rule applies, which for a daily game is the day's. */
static const mode_spec *ruling_mode(const snake_setup *setup)
{
    return &SNAKE_MODES[setup->mode == MODE_DAILY ? setup->variant : setup->mode];
}

snake_format snake_setup_format(const snake_setup *setup)
{
    return SNAKE_MODES[setup->mode].format;
}

sp_snake_rules snake_setup_rules(const snake_setup *setup)
{
    return rules_of_mode(ruling_mode(setup)) | setup->rules.rules;
}

snake_mode snake_format_mode(snake_format format)
{
    snake_mode mode = MODE_CLASSIC;
    while (SNAKE_MODES[mode].format != format) {
        mode++;
    }
    return mode;
}

snake_mode snake_setup_preset(const snake_setup *setup)
{
    const snake_format format = snake_setup_format(setup);
    const sp_snake_rules rules = snake_setup_rules(setup);
    for (snake_mode mode = MODE_CLASSIC; mode < MODE_COUNT; mode++) {
        if (SNAKE_MODES[mode].format == format && rules_of_mode(&SNAKE_MODES[mode]) == rules) {
            return mode;
        }
    }
    return snake_format_mode(format);
}

sp_snake_rules snake_setup_added_rules(const snake_setup *setup)
{
    const snake_mode preset =
        setup->mode == MODE_DAILY ? setup->variant : snake_setup_preset(setup);
    return snake_setup_rules(setup) & ~rules_of_mode(&SNAKE_MODES[preset]);
}

void snake_setup_use_preset(snake_setup *setup)
{
    const sp_snake_rules added = snake_setup_added_rules(setup);
    setup->mode = snake_setup_preset(setup);
    setup->rules.rules = added;
}

void snake_setup_expand_preset(snake_setup *setup)
{
    setup->rules.rules |= rules_of_mode(&SNAKE_MODES[setup->mode]);
    setup->mode = snake_format_mode(snake_setup_format(setup));
}

bool snake_setup_mode_is_in_1_0(const snake_setup *setup)
{
    return setup->mode <= MODE_DAILY && snake_setup_added_rules(setup) == 0;
}

static void describe_mode(const snake_setup *setup, char *text, size_t size)
{
    const snake_mode preset = snake_setup_preset(setup);
    sp_snake_rules added = snake_setup_added_rules(setup);
    snprintf(text, size, "%s",
             preset == MODE_CLASSIC && added != 0 ? "" : SNAKE_MODES[preset].title);
    if (preset == MODE_SPRINT) {
        sp_append(text, size, " to %d", setup->goal);
    } else if (preset == MODE_DAILY) {
        sp_append(text, size, " · %s", SNAKE_MODES[setup->variant].title);
    }
    const char *joint = text[0] != '\0' ? " · " : "";
    for (const sp_snake_rule *rule; (rule = rule_set_take(&added)) != NULL; joint = " + ") {
        sp_append(text, size, "%s%s", joint, rule->title);
    }
}

int snake_campaign_length(void)
{
    int count = 0;
    while (count < SNAKE_MAX_STAGES && sp_snake_level_name((size_t)count) != NULL) {
        count++;
    }
    return count;
}

static void append_board(const snake_setup *setup, char *text, size_t size)
{
    const sp_snake_config *rules = &setup->rules;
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

void snake_setup_describe(const snake_setup *setup, char *text, size_t size)
{
    describe_mode(setup, text, size);
    append_board(setup, text, size);
}

void snake_setup_title(const snake_setup *setup, char *text, size_t size)
{
    if (snake_setup_format(setup) != FORMAT_ENDLESS || snake_setup_snakes(setup) == 1) {
        snake_setup_describe(setup, text, size);
        return;
    }
    snprintf(text, size, "Versus");
    if (snake_setup_preset(setup) != MODE_CLASSIC || snake_setup_added_rules(setup) != 0) {
        sp_append(text, size, " · ");
        describe_mode(setup, text + strlen(text), size - strlen(text));
    }
    append_board(setup, text, size);
}
