/*
 * Which options combine. One table refuses a flag, greys out a row of the set-up screen and
 * normalises a set-up, so the three cannot disagree.
 */
#include "options/snake_combine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "options/rule_set.h"
#include "options/snake_options.h"

enum {
    SHORTEST_SHARED_SIDE = 4 /* The rules need this to spread several snakes out. */
};

/*
 * Some options make no sense while `holds` does, or else while a rule has `trait`. A row with
 * neither holds while the format brings `part`, and the format gives the reason.
 */
typedef struct clash {
    const char *options; /* Their names, with a space between. */
    bool (*holds)(const snake_setup *setup);
    const char *flags; /* What `holds` asks, as the command line sees it. */
    const char *reason;
    unsigned trait;
    format_part part;
} clash;

static bool is_not_sprint(const snake_setup *setup)
{
    return snake_setup_format(setup) != FORMAT_SPRINT;
}

static bool has_no_stages(const snake_setup *setup)
{
    return snake_setup_format_spec(setup)->stage_count == NULL;
}

static bool has_no_date(const snake_setup *setup)
{
    return !snake_setup_format_spec(setup)->has_date;
}

static bool names_a_level(const snake_setup *setup)
{
    return setup->level[0] != '\0';
}

static bool has_no_rivals(const snake_setup *setup)
{
    return setup->rivals == 0;
}

static bool has_no_people(const snake_setup *setup)
{
    return setup->players == 0;
}

static bool is_puzzle(const snake_setup *setup)
{
    return snake_setup_format_spec(setup)->is_puzzle;
}

static bool has_one_snake(const snake_setup *setup)
{
    return snake_setup_snakes(setup) == 1;
}

static bool has_first_to(const snake_setup *setup)
{
    return setup->first_to > 0;
}

/* Formats come first, and then rules: resetting what they forbid decides the rows after them. */
static const clash CLASHES[] = {
    {"rules", .part = BRINGS_RULES},
    {"level", .part = BRINGS_LEVEL},
    {"size width height start food-at", .part = BRINGS_BOARD},
    {"seed wrap food", .part = BRINGS_FOOD},
    {"players rivals first-to time", .part = BRINGS_SEATS},
    {"first-to time", .part = BRINGS_GOAL},
    {"length", .part = BRINGS_LENGTH},
    {"reverse", .part = BRINGS_REVERSE},
    {"rivals rounds first-to time", .trait = SP_RULE_HARMLESS,
     .reason = "nobody is knocked out of a peaceful game"},
    {"reverse", .trait = SP_RULE_HARMLESS, .reason = "turning back is never fatal there"},
    {"food-at", .trait = SP_RULE_TELEPORTS, .reason = "its apples come in random pairs"},
    {"food-at", .trait = SP_RULE_SERVES, .reason = "it chooses where the food goes"},
    {"players rivals first-to time", .trait = SP_RULE_ADDS_TWIN,
     .reason = "a twin is for one snake alone"},
    {"goal", is_not_sprint, "without --mode sprint",
     .reason = "only a sprint has a goal to choose"},
    {"stage", has_no_stages, "without --mode campaign, adventure or puzzle",
     .reason = "only those have stages"},
    {"stage", names_a_level, "with --level", .reason = "the level is played in its place"},
    {"date", has_no_date, "without --mode daily or challenge", .reason = "only those have a date"},
    {"size width height", snake_setup_has_maze, "with --level",
     .reason = "a maze has a size of its own"},
    {"strength", has_no_rivals, "without --rivals", .reason = "only rivals have a strength"},
    {"rounds first-to time", has_one_snake, "without --rivals or more --players",
     .reason = "rounds take more than one snake"},
    {"time", has_first_to, "with --first-to", .reason = "a round is won in one way only"},
    {"autopilot rising", is_puzzle, "with --mode puzzle", .reason = "nothing moves until you do"},
    {"autopilot", has_no_people, "with --players 0",
     .reason = "the autopilot takes a person's seat"},
};

static snake_options options_named(const char *names)
{
    snake_options options = 0;
    for (; *names != '\0'; names += strspn(names, " ")) {
        const size_t length = strcspn(names, " ");
        char name[32];
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        options |= snake_option_bit(option_find(SNAKE_OPTIONS, name));
        names += length;
    }
    return options;
}

static const char *first_name(snake_options options)
{
    const option_spec *option = SNAKE_OPTIONS.rows;
    while ((snake_option_bit(option) & options) == 0) {
        option++;
    }
    return option->name;
}

static sp_snake_rules rules_with(const snake_setup *setup, unsigned trait)
{
    return snake_setup_rules(setup) & sp_snake_rules_with(trait);
}

static const char *reason_of(const clash *row, const snake_setup *setup)
{
    return row->reason != NULL ? row->reason : snake_setup_format_spec(setup)->brings[row->part];
}

static bool holds(const clash *row, const snake_setup *setup)
{
    if (row->holds != NULL) {
        return row->holds(setup);
    }
    return row->trait != 0 ? rules_with(setup, row->trait) != 0 : reason_of(row, setup) != NULL;
}

static const clash *find_clash(const snake_setup *setup, snake_options options)
{
    for (const clash *row = CLASHES; options != 0 && row < CLASHES + COUNT_OF(CLASHES); row++) {
        if (holds(row, setup) && (options_named(row->options) & options) != 0) {
            return row;
        }
    }
    return NULL;
}

const char *snake_setup_forbids(const snake_setup *setup, const char *name)
{
    const option_spec *option = option_find(SNAKE_OPTIONS, name);
    const clash *found = option != NULL ? find_clash(setup, snake_option_bit(option)) : NULL;
    return found != NULL ? reason_of(found, setup) : NULL;
}

rule_flag snake_combine_rule_flag(const snake_setup *setup, unsigned trait)
{
    const sp_snake_rules rules = rules_with(setup, trait);
    const sp_snake_rules listed = rules & setup->rules.rules;
    rule_flag flag;
    snprintf(flag.text, sizeof flag.text, "--%s %s", listed != 0 ? "rules" : "mode",
             sp_snake_rules_first(listed != 0 ? listed : rules)->name);
    return flag;
}

/* One person, no rivals, and no maze, rules or limit go with every mode, even if spelt out. */
static snake_options options_asked_for(const snake_setup *setup)
{
    /* A twin may as well follow a lone rival. */
    const bool twin_fits = has_one_snake(setup) && rules_with(setup, SP_RULE_ADDS_TWIN) != 0 &&
                           rules_with(setup, SP_RULE_HARMLESS) == 0;
    /* A bot may sit wherever another person could. */
    const bool bots_fit = setup->rivals == snake_setup_bots(setup) &&
                          snake_setup_format_spec(setup)->brings[BRINGS_SEATS] == NULL &&
                          rules_with(setup, SP_RULE_ADDS_TWIN) == 0;
    snake_options asked = setup->given & ~options_named("players rivals rules first-to time");
    asked |= setup->first_to != 0 ? options_named("first-to") : 0;
    asked |= setup->time_seconds != 0 ? options_named("time") : 0;
    asked |= setup->players != 1 && !twin_fits ? options_named("players") : 0;
    asked |= setup->rivals != 0 && !twin_fits && !bots_fit ? options_named("rivals") : 0;
    /* A challenge's rules are the day's, unless they were given by name. */
    const bool drawn =
        setup->mode == MODE_CHALLENGE && (setup->given & options_named("rules")) == 0;
    asked |= setup->rules.rules != 0 && !drawn ? options_named("rules") : 0;
    return setup->level[0] == '\0' ? asked & ~options_named("level") : asked;
}

/* Returns the mode's rule, and each listed one that goes with those before it. */
static sp_snake_rules rules_that_fit(const snake_setup *setup)
{
    snake_setup unlisted = *setup;
    unlisted.rules.rules = 0;
    sp_snake_rules kept = snake_setup_rules(&unlisted);
    for (sp_snake_rules left = setup->rules.rules; left != 0; left &= left - 1) {
        const sp_snake_rules one = left & (0U - left);
        kept |= sp_snake_rules_clash(one, kept) == NULL ? one : 0;
    }
    return kept;
}

static sp_status check_rules(const snake_setup *setup, sp_error *error)
{
    const sp_snake_rules rules = snake_setup_rules(setup);
    const sp_snake_rules one = rule_set_first_clash(rules, rules);
    if (one == 0) {
        return SP_OK;
    }
    const sp_snake_rules other = rule_set_first_clash(one, rules);
    return sp_fail(error, SP_ERR_INVALID,
                   "--rules: %s and %s do not go together: %s; leave out either, as in --rules %s",
                   sp_snake_rules_first(one)->name, sp_snake_rules_first(other)->name,
                   sp_snake_rules_clash(one, other), rule_set_format(rules_that_fit(setup)).text);
}

/* The arena's bots are counted as players, and a window's as rivals. */
static const char *flag_as_typed(const snake_setup *setup, const char *name)
{
    const bool by_bots =
        setup->in_arena ? strcmp(name, "players") == 0
                        : strcmp(name, "rivals") == 0 && setup->rivals == snake_setup_bots(setup);
    return by_bots ? "bot" : name;
}

const char *snake_combine_seat_flags(const snake_setup *setup)
{
    const int bots = snake_setup_bots(setup);
    if (setup->in_arena) {
        return "the --bot flags";
    }
    if (bots == 0) {
        return "--players and --rivals";
    }
    return bots == setup->rivals ? "--players and --bot" : "--players, --rivals and --bot";
}

sp_status snake_combine_check(const snake_setup *setup, sp_error *error)
{
    const snake_options asked = options_asked_for(setup);
    const clash *found = find_clash(setup, asked);
    if (found == NULL) {
        return check_rules(setup, error);
    }
    const char *name = flag_as_typed(setup, first_name(options_named(found->options) & asked));
    if (found->holds != NULL) {
        const bool lone_bot =
            found->holds == has_one_snake && (setup->in_arena || snake_setup_bots(setup) > 0);
        return sp_fail(error, SP_ERR_INVALID, "--%s makes no sense %s: %s", name,
                       lone_bot ? "without a second --bot" : found->flags, found->reason);
    }
    if (found->trait == 0) {
        return sp_fail(error, SP_ERR_INVALID, "--%s makes no sense with --mode %s: %s%s", name,
                       SNAKE_MODES[setup->mode].name, reason_of(found, setup),
                       strcmp(name, "rules") == 0 ? "; classic and sprint take any" : "");
    }
    return sp_fail(error, SP_ERR_INVALID, "--%s makes no sense with %s: %s; leave out either", name,
                   snake_combine_rule_flag(setup, found->trait).text, found->reason);
}

static void reset(snake_setup *setup, const char *names)
{
    const snake_options options = options_named(names);
    for (size_t i = 0; i < SNAKE_OPTIONS.count; i++) {
        if ((snake_option_bit(&SNAKE_OPTIONS.rows[i]) & options) != 0) {
            option_reset(&SNAKE_OPTIONS.rows[i], setup);
        }
    }
    if ((options & options_named("food-at")) != 0) {
        free(setup->food);
        setup->food = NULL;
        setup->food_count = 0;
    }
    setup->given &= ~options;
}

void snake_setup_forget_cells(snake_setup *setup)
{
    reset(setup, "start food-at");
}

int32_t snake_combine_longest_side(const snake_setup *setup)
{
    return rules_with(setup, SP_RULE_SEARCHES) != 0 ? SP_SNAKE_MAX_SEARCHED_SIDE : INT32_MAX;
}

int snake_combine_bodies(const snake_setup *setup)
{
    return snake_setup_snakes(setup) + (rules_with(setup, SP_RULE_ADDS_TWIN) != 0);
}

int32_t snake_combine_shortest_side(const snake_setup *setup)
{
    return snake_setup_snakes(setup) > 1 && !snake_setup_has_maze(setup) ? SHORTEST_SHARED_SIDE : 1;
}

int snake_combine_fewest_cells(const snake_setup *setup)
{
    const int snakes = snake_combine_bodies(setup);
    if (snake_setup_format(setup) == FORMAT_SPRINT) {
        return snakes * MAX(setup->rules.length, 1) + setup->goal;
    }
    return snakes > 1 ? snakes + 1 : 1; /* With no apple, every round would be drawn at once. */
}

static void normalise_seats(snake_setup *setup)
{
    setup->players = CLAMP(setup->players, setup->rivals > 0 ? 0 : 1, SP_SNAKE_MAX_SNAKES);
    setup->rivals = CLAMP(setup->rivals, 0, SP_SNAKE_MAX_SNAKES - setup->players);
}

static void normalise_rules(snake_setup *setup)
{
    snake_setup_expand_preset(setup);
    sp_snake_rules *rules = &setup->rules.rules;
    for (sp_snake_rules one; (one = rule_set_first_clash(*rules, *rules)) != 0;) {
        *rules &= ~rule_set_first_clash(one, *rules);
    }
}

static void normalise_numbers(snake_setup *setup)
{
    for (size_t i = 0; i < SNAKE_OPTIONS.count; i++) {
        const option_spec *option = &SNAKE_OPTIONS.rows[i];
        if (option->type->storage == STORED_AS_INT) {
            int *number = option_member(option, setup);
            *number = CLAMP(*number, option->min - option->base, option->max - option->base);
        }
    }
    setup->stage =
        MIN(setup->stage, MAX(snake_format_stages(snake_setup_format_spec(setup)) - 1, 0));
}

static void normalise_size(snake_setup *setup)
{
    sp_snake_config *rules = &setup->rules;
    const int32_t shortest = snake_combine_shortest_side(setup);
    const int32_t longest = snake_combine_longest_side(setup);
    rules->width = CLAMP(rules->width, shortest, longest);
    rules->height = CLAMP(rules->height, shortest, longest);
    if ((int64_t)longest * longest < snake_combine_fewest_cells(setup)) {
        reset(setup, "length");
    }
    while ((int64_t)rules->width * rules->height < snake_combine_fewest_cells(setup)) {
        *(rules->width <= rules->height ? &rules->width : &rules->height) += 1;
    }
}

void snake_setup_normalise(snake_setup *setup)
{
    snake_setup_unload(setup);
    normalise_rules(setup);
    normalise_seats(setup);
    for (const clash *row = CLASHES; row < CLASHES + COUNT_OF(CLASHES); row++) {
        if (holds(row, setup)) {
            reset(setup, row->options);
            normalise_seats(setup);
        }
    }
    normalise_numbers(setup);
    normalise_size(setup);
    snake_setup_use_preset(setup);
}
