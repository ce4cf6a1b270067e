/*
 * Which options combine. One table refuses a flag, greys out a row of the set-up screen and
 * settles a set-up, so the three cannot disagree.
 */
#include "options/snake_combine.h"

#include <stdlib.h>

#include "base/fail.h"
#include "options/snake_options.h"

enum {
    SHORTEST_SHARED_SIDE = 4 /* The rules need this to spread several snakes out. */
};

typedef struct clash {
    snake_options options;                   /* These make no sense... */
    bool (*holds)(const snake_setup *setup); /* ...while this holds. */
    const char *flags;                       /* The same, as the command line sees it. */
    const char *reason;
} clash;

static bool is_campaign(const snake_setup *setup)
{
    return setup->mode == MODE_CAMPAIGN;
}

static bool is_daily(const snake_setup *setup)
{
    return setup->mode == MODE_DAILY;
}

static bool is_peaceful(const snake_setup *setup)
{
    return setup->mode == MODE_PEACEFUL;
}

static bool is_portals(const snake_setup *setup)
{
    return setup->mode == MODE_PORTALS;
}

static bool is_not_sprint(const snake_setup *setup)
{
    return setup->mode != MODE_SPRINT;
}

static bool is_not_campaign(const snake_setup *setup)
{
    return !is_campaign(setup);
}

static bool is_not_daily(const snake_setup *setup)
{
    return !is_daily(setup);
}

static bool has_no_rivals(const snake_setup *setup)
{
    return setup->rivals == 0;
}

static bool has_no_people(const snake_setup *setup)
{
    return setup->players == 0;
}

static bool has_one_snake(const snake_setup *setup)
{
    return snake_setup_snakes(setup) == 1;
}

/* The modes come first: settling what they forbid decides the rows after them. */
static const clash CLASHES[] = {
    {OPTION_LEVEL | OPTION_SIDES | OPTION_START | OPTION_FOOD_AT, is_campaign,
     "with --mode campaign", "a campaign has mazes of its own"},
    {OPTION_SEATS, is_campaign, "with --mode campaign", "a campaign is for one player"},
    {OPTION_SEED | OPTION_LEVEL | OPTION_SIDES | OPTION_WRAP | OPTION_FOOD | OPTION_START |
         OPTION_FOOD_AT,
     is_daily, "with --mode daily", "the date picks the seed, board and food"},
    {OPTION_SEATS, is_daily, "with --mode daily", "the daily game is for one player"},
    {OPTION_RIVALS | OPTION_ROUNDS, is_peaceful, "with --mode peaceful",
     "nobody is knocked out of a peaceful game"},
    {OPTION_REVERSE, is_peaceful, "with --mode peaceful", "turning back is never fatal there"},
    {OPTION_FOOD_AT, is_portals, "with --mode portals", "its apples come in random pairs"},
    {OPTION_GOAL, is_not_sprint, "without --mode sprint", "only a sprint has a goal to choose"},
    {OPTION_STAGE, is_not_campaign, "without --mode campaign", "only a campaign has stages"},
    {OPTION_DATE, is_not_daily, "without --mode daily", "only the daily game has a date"},
    {OPTION_SIDES, snake_setup_has_maze, "with --level", "a maze has a size of its own"},
    {OPTION_STRENGTH, has_no_rivals, "without --rivals", "only rivals have a strength"},
    {OPTION_ROUNDS, has_one_snake, "without --rivals or more --players",
     "rounds take more than one snake"},
    {OPTION_AUTOPILOT, has_no_people, "with --players 0", "the autopilot takes a person's seat"},
};

static const clash *find_clash(const snake_setup *setup, snake_options options)
{
    for (const clash *row = CLASHES; row < CLASHES + COUNT_OF(CLASHES); row++) {
        if ((row->options & options) != 0 && row->holds(setup)) {
            return row;
        }
    }
    return NULL;
}

const char *snake_setup_forbids(const snake_setup *setup, const char *name)
{
    const clash *found = find_clash(setup, snake_option_named(name));
    return found != NULL ? found->reason : NULL;
}

/* One person, no rivals and no maze go with every mode, even when they are spelt out. */
static snake_options options_asked_for(const snake_setup *setup)
{
    snake_options asked = setup->given & ~(snake_options)OPTION_SEATS;
    asked |= setup->players != 1 ? OPTION_PLAYERS : 0;
    asked |= setup->rivals != 0 ? OPTION_RIVALS : 0;
    return setup->level[0] == '\0' ? asked & ~(snake_options)OPTION_LEVEL : asked;
}

sp_status snake_combine_check(const snake_setup *setup, sp_error *error)
{
    const snake_options asked = options_asked_for(setup);
    const clash *found = find_clash(setup, asked);
    if (found == NULL) {
        return SP_OK;
    }
    return sp_fail(error, SP_ERR_INVALID, "--%s makes no sense %s: %s",
                   snake_option_name(found->options & asked), found->flags, found->reason);
}

static void reset_board(snake_setup *setup, snake_options options, const snake_setup *usual)
{
    if (options & OPTION_LEVEL) {
        setup->level[0] = '\0';
    }
    if (options & OPTION_SIDES) {
        setup->rules.width = usual->rules.width;
        setup->rules.height = usual->rules.height;
    }
    if (options & OPTION_START) {
        setup->has_start = false;
        setup->rules.start = usual->rules.start;
    }
    if (options & OPTION_FOOD_AT) {
        free(setup->food);
        setup->food = NULL;
        setup->food_count = 0;
    }
    setup->rules.reverse = options & OPTION_REVERSE ? usual->rules.reverse : setup->rules.reverse;
    setup->rules.wrap &= !(options & OPTION_WRAP);
    setup->rules.foods = options & OPTION_FOOD ? usual->rules.foods : setup->rules.foods;
}

static void reset(snake_setup *setup, snake_options options)
{
    const snake_setup usual = snake_setup_default();
    reset_board(setup, options, &usual);
    setup->has_seed &= !(options & OPTION_SEED);
    setup->has_day &= !(options & OPTION_DATE);
    setup->autopilot &= !(options & OPTION_AUTOPILOT);
    setup->players = options & OPTION_PLAYERS ? usual.players : setup->players;
    setup->rivals = options & OPTION_RIVALS ? usual.rivals : setup->rivals;
    setup->strength = options & OPTION_STRENGTH ? usual.strength : setup->strength;
    setup->rounds = options & OPTION_ROUNDS ? usual.rounds : setup->rounds;
    setup->goal = options & OPTION_GOAL ? usual.goal : setup->goal;
    setup->stage = options & OPTION_STAGE ? usual.stage : setup->stage;
    setup->given &= ~options;
}

void snake_setup_forget_cells(snake_setup *setup)
{
    reset(setup, OPTION_START | OPTION_FOOD_AT);
}

int32_t snake_combine_longest_side(const snake_setup *setup)
{
    const mode_spec *mode = snake_setup_mode(setup);
    return mode->walls || mode->poison ? SP_SNAKE_MAX_SEARCHED_SIDE : INT32_MAX;
}

int32_t snake_combine_shortest_side(const snake_setup *setup)
{
    return snake_setup_snakes(setup) > 1 && !snake_setup_has_maze(setup) ? SHORTEST_SHARED_SIDE : 1;
}

int snake_combine_fewest_cells(const snake_setup *setup)
{
    const int snakes = snake_setup_snakes(setup);
    if (setup->mode == MODE_SPRINT) {
        return snakes + setup->goal;
    }
    return snakes > 1 ? snakes + 1 : 1; /* With no apple, every round would be drawn at once. */
}

static void normalise_seats(snake_setup *setup)
{
    setup->players = CLAMP(setup->players, setup->rivals > 0 ? 0 : 1, SP_SNAKE_MAX_SNAKES);
    setup->rivals = CLAMP(setup->rivals, 0, SP_SNAKE_MAX_SNAKES - setup->players);
}

static void normalise_numbers(snake_setup *setup)
{
    setup->speed = CLAMP(setup->speed, 1, SNAKE_SPEED_MAX);
    setup->rules.foods = CLAMP(setup->rules.foods, 1, SP_SNAKE_MAX_FOODS);
    setup->rounds = CLAMP(setup->rounds, 1, SNAKE_MAX_ROUNDS);
    setup->goal = CLAMP(setup->goal, SNAKE_GOAL_SHORT, SNAKE_GOAL_LONG);
    setup->stage = CLAMP(setup->stage, 0, snake_campaign_length() - 1);
}

static void normalise_size(snake_setup *setup)
{
    sp_snake_config *rules = &setup->rules;
    const int32_t shortest = snake_combine_shortest_side(setup);
    const int32_t longest = snake_combine_longest_side(setup);
    rules->width = CLAMP(rules->width, shortest, longest);
    rules->height = CLAMP(rules->height, shortest, longest);
    while ((int64_t)rules->width * rules->height < snake_combine_fewest_cells(setup)) {
        *(rules->width <= rules->height ? &rules->width : &rules->height) += 1;
    }
}

void snake_setup_normalise(snake_setup *setup)
{
    snake_setup_unload(setup);
    normalise_seats(setup);
    for (const clash *row = CLASHES; row < CLASHES + COUNT_OF(CLASHES); row++) {
        if (row->holds(setup)) {
            reset(setup, row->options);
            normalise_seats(setup);
        }
    }
    normalise_numbers(setup);
    normalise_size(setup);
}
