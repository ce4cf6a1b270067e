#include "options/snake_options.h"

#include <limits.h>

#include "base/macros.h"
#include "options/snake_types.h"
#include "options/values.h"
#include "options/worlds.h"

const option_word SNAKE_REVERSALS[] = {
    [SP_REVERSE_ALLOW] = {"allow", "Allowed",
                          "Turning straight back is a move like any other, and soon a fatal one.",
                          "reversing allowed"},
    [SP_REVERSE_IGNORE] = {"ignore", "Ignored", "The snake keeps going if you turn straight back.",
                           NULL},
    [SP_REVERSE_CRASH] = {"crash", "Fatal", "Turning straight back ends the game.",
                          "reversing crashes"},
    {0}};

const option_word SNAKE_STRENGTHS[] = {
    {"easy", "Easy", "Rivals head for food, and are easily caught out.", NULL},
    {"normal", "Normal", "Rivals keep out of trouble.", NULL},
    {"hard", "Hard", "Rivals fight for room, and will try to cut you off.", NULL},
    {0}};

static const option_word PACES[] = {{.title = "Steady", .hint = "The speed stays the same."},
                                    {.title = "Rising", .hint = "The speed rises with the score."},
                                    {0}};

static const option_word EDGES[] = {
    {.title = "Solid", .hint = "The edges of the board stop the snake."},
    {.title = "Wrap round", .hint = "Leave by one edge, and come back by the other."},
    {0}};

static const int GOALS[] = {SNAKE_GOAL_SHORT, 2 * SNAKE_GOAL_SHORT, SNAKE_GOAL_LONG, 0};
static const int LENGTHS[] = {1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100, 0};
static const int RACES[] = {5, 10, 15, 20, 30, 50, 0};
static const int SECONDS[] = {30, 45, 60, 90, 120, 180, 300, 0};

#define AT(member) offsetof(snake_setup, member)

enum {
    KEPT = OPTION_IN_SETTINGS | OPTION_IN_SCORES,
    KEPT_IN_1_0 = KEPT | OPTION_IN_1_0
};

/* clang-format off */
static const option_spec ROWS[] = {
    {"mode", &SNAKE_TYPE_MODE, AT(mode), .traits = KEPT_IN_1_0, .name_at = snake_mode_name_at,
     .usual = "classic", .stored = "mode", .frozen = "classic",
     .commands = FOR_ANY_SNAKE, .value = "NAME", .help = "", .label = "Mode",
     .comment = "The last set-up. Values are those of: serpentine snake --help"},
    {"rules", &SNAKE_TYPE_RULES, AT(rules.rules), .traits = OPTION_IN_SETTINGS,
     .name_at = snake_rule_name_at, .usual = "none",
     .commands = FOR_PLAYED_SNAKE, .value = "A,B,C", .help = "Any that 'snake rules' lists",
     .comment = "Rules beyond the mode's, from: serpentine snake rules"},
    {"level", &SNAKE_TYPE_LEVEL, AT(level), .traits = KEPT_IN_1_0, .name_at = sp_snake_level_name,
     .usual = "none",
     .commands = FOR_ANY_SNAKE, .value = "NAME|FILE",
     .help = "A maze that ships, or a level file",
     .label = "Maze", .hint = "Walls and portals, from gentle to hard, or your own file."},
    {"size", &SNAKE_TYPE_SIZE, .traits = KEPT_IN_1_0, .usual = "24x16",
     .commands = FOR_ANY_SNAKE, .value = "WxH", .help = "Board size, each side 1 to 2147483647"},
    {"width", &SNAKE_TYPE_SIDE, AT(rules.width), .traits = OPTION_IN_1_0, .min = 1,
     .max = INT32_MAX, .stored = "width", .frozen = "24",
     .commands = FOR_ANY_SNAKE, .value = "N", .help = "Board width alone",
     .label = "Width", .hint = "Cells across."},
    {"height", &SNAKE_TYPE_SIDE, AT(rules.height), .traits = OPTION_IN_1_0, .min = 1,
     .max = INT32_MAX, .stored = "height", .frozen = "16",
     .commands = FOR_ANY_SNAKE, .value = "N", .help = "Board height alone",
     .label = "Height", .hint = "Cells down."},
    {"speed", &SNAKE_TYPE_SPEED, AT(speed), .traits = KEPT_IN_1_0, .min = 1, .max = SNAKE_SPEED_MAX,
     .name_at = snake_speed_name_at, .usual = "normal", .stored = "speed", .frozen = "normal",
     .commands = FOR_ANY_SNAKE, .value = "N",
     .help = "Ticks a second: 1 to 60, slow, normal or fast",
     .label = "Speed", .hint = "Moves a second."},
    {"rising", &OPTION_SWITCH, AT(rising), .traits = KEPT_IN_1_0, .words = PACES,
     .usual = "off", .stored = "rising", .frozen = "off",
     .commands = FOR_PLAYED_SNAKE, .help = "The speed rises with the score", .label = "Pace"},
    {"seed", &OPTION_SEED, AT(seed), AT(has_seed), .traits = OPTION_IN_1_0, .stored = "seed",
     .commands = FOR_ANY_SNAKE, .value = "N", .help = "The same seed and moves give the same game",
     .unset = "random"},
    {"start", &SNAKE_TYPE_START, AT(rules.start), AT(has_start), .usual = "0,0",
     .commands = FOR_ANY_SNAKE, .value = "R,C", .help = "Starting row and column, from 0",
     .unset = "the centre"},
    {"wrap", &OPTION_SWITCH, AT(rules.wrap), .traits = KEPT_IN_1_0, .words = EDGES,
     .usual = "off", .stored = "wrap", .frozen = "off",
     .commands = FOR_ANY_SNAKE, .help = "The edges wrap round", .label = "Edges"},
    {"food", &OPTION_NUMBER, AT(rules.foods), .traits = KEPT_IN_1_0, .min = 1,
     .max = SP_SNAKE_MAX_FOODS, .usual = "1", .stored = "food", .frozen = "1",
     .commands = FOR_PLAYED_SNAKE, .value = "N", .help = "Apples on the board at once",
     .label = "Apples", .hint = "How many are on the board at once, for as long as they fit."},
    {"food-at", &SNAKE_TYPE_FOOD_AT, .commands = FOR_PLAYED_SNAKE, .value = "CELLS",
     .help = "Serve \"R,C R,C ...\" in order; \"\" is no food", .unset = "random"},
    {"length", &OPTION_NUMBER, AT(rules.length), .traits = KEPT, .min = 1, .max = SNAKE_MAX_LENGTH,
     .steps = LENGTHS, .usual = "1", .stored = "length", .frozen = "1",
     .commands = FOR_PLAYED_SNAKE, .value = "N", .help = "The snake first grows to this length",
     .label = "Length", .hint = "The snake grows to this over its first moves, scoring nothing."},
    {"reverse", &OPTION_WORD, AT(rules.reverse), .traits = KEPT_IN_1_0, .words = SNAKE_REVERSALS,
     .usual = "ignore", .stored = "reverse", .frozen = "ignore",
     .commands = FOR_ANY_SNAKE, .value = "RULE", .help = "Turning back", .label = "Turning back"},
    WORLD_OPTION(AT(world), FOR_SNAKE),
    {"players", &OPTION_NUMBER, AT(players), .traits = OPTION_IN_SETTINGS | OPTION_IN_1_0,
     .max = SP_SNAKE_MAX_SNAKES, .usual = "1", .stored = "players", .frozen = "1",
     .commands = FOR_SEATED_SNAKE, .value = "N", .help = "People, of 1 to 4 snakes in all",
     .label = "People", .hint = "Up to four share the keyboard. Settings has each one's keys."},
    {"rivals", &OPTION_NUMBER, AT(rivals), .traits = KEPT_IN_1_0, .max = SP_SNAKE_MAX_SNAKES,
     .usual = "0", .stored = "rivals", .frozen = "0",
     .commands = FOR_SEATED_SNAKE, .value = "N", .help = "Computer snakes, seated last",
     .label = "Rivals", .hint = "Computer snakes. The last snake alive takes the round."},
    {"strength", &OPTION_WORD, AT(strength), .traits = KEPT_IN_1_0, .words = SNAKE_STRENGTHS,
     .usual = "normal", .stored = "strength", .frozen = "normal",
     .commands = FOR_SEATED_SNAKE, .value = "NAME", .help = "Of the rivals", .label = "Strength"},
    {"rounds", &OPTION_NUMBER, AT(rounds), .traits = OPTION_IN_SETTINGS | OPTION_IN_1_0, .min = 1,
     .max = SNAKE_MAX_ROUNDS, .usual = "3", .stored = "rounds", .frozen = "3",
     .commands = FOR_SEATED_SNAKE, .value = "N", .help = "Wins that take a match",
     .label = "Rounds to win", .hint = "The first to win this many rounds takes the match."},
    {"first-to", &SNAKE_TYPE_LIMIT, AT(first_to), .traits = KEPT, .max = SNAKE_MAX_FIRST_TO,
     .steps = RACES, .usual = "off", .stored = "first_to", .frozen = "off",
     .commands = FOR_PLAYED_SNAKE, .value = "N", .help = "The first to eat N apples takes a round",
     .label = "First to", .hint = "The apples that take a round. A crashed snake comes back."},
    {"time", &SNAKE_TYPE_LIMIT, AT(time_seconds), .traits = KEPT, .max = SNAKE_MAX_SECONDS,
     .steps = SECONDS, .usual = "off", .stored = "time", .frozen = "off",
     .commands = FOR_PLAYED_SNAKE, .value = "SECONDS",
     .help = "Most apples in this time takes a round",
     .label = "Seconds", .hint = "Most apples in this time wins. A crashed snake comes back."},
    {"colours", &SNAKE_TYPE_SEATS, AT(colours), .traits = OPTION_COSMETIC, .max = UINT8_MAX,
     .usual = "0,0,0,0", .stored = "colours", .frozen = "0,0,0,0"},
    {"controls", &SNAKE_TYPE_SEATS, AT(controls), .traits = OPTION_COSMETIC,
     .max = SP_SNAKE_MAX_SNAKES, .usual = "0,0,0,0", .stored = "controls", .frozen = "0,0,0,0"},
    {"bots", &SNAKE_TYPE_SEATS, AT(bots), .traits = OPTION_COSMETIC, .max = BOT_COMMAND + 1,
     .usual = "0,0,0,0", .stored = "bots", .frozen = "0,0,0,0"},
    {"goal", &OPTION_LISTED, AT(goal), .traits = KEPT_IN_1_0, .min = SNAKE_GOAL_SHORT,
     .max = SNAKE_GOAL_LONG, .steps = GOALS, .usual = "25", .stored = "goal", .frozen = "25",
     .commands = FOR_PLAYED_SNAKE, .value = "N", .help = "Apples in a sprint: 25, 50 or 100",
     .label = "Sprint to", .hint = "The apples that finish a sprint."},
    {"stage", &SNAKE_TYPE_STAGE, AT(stage), .traits = KEPT_IN_1_0, .min = 1,
     .max = SNAKE_MAX_STAGES, .base = 1, .usual = "1", .stored = "stage", .frozen = "1",
     .commands = FOR_ANY_SNAKE, .value = "N",
     .help = "Which stage or puzzle, or a campaign's first maze"},
    {"date", &SNAKE_TYPE_DATE, AT(day), AT(has_day), .commands = FOR_PLAYED_SNAKE,
     .value = "YYYY-MM-DD", .help = "The day of a daily game or challenge", .unset = "today, in UTC"},
    {"autopilot", &OPTION_SWITCH, AT(autopilot), .traits = OPTION_IN_1_0,
     .usual = "off", .stored = "autopilot", .frozen = "off",
     .commands = FOR_SNAKE, .help = "The computer plays"},
};
/* clang-format on */

const option_table SNAKE_OPTIONS = {ROWS, COUNT_OF(ROWS)};

_Static_assert(COUNT_OF(ROWS) <= sizeof(snake_options) * CHAR_BIT, "each option needs a bit");
_Static_assert(COUNT_OF(SNAKE_STRENGTHS) == SP_RIVAL_STRENGTHS + 1, "each strength needs a word");

snake_options snake_option_bit(const option_spec *option)
{
    return (snake_options)1 << (option - ROWS);
}

sp_status snake_option_set(const option_spec *option, snake_setup *setup, const char *text,
                           sp_error *error)
{
    const sp_status status = option_set(option, setup, text, error);
    if (status == SP_OK) {
        setup->given |= snake_option_bit(option);
    }
    return status;
}

sp_status snake_setup_set(snake_setup *setup, const char *name, const char *text, sp_error *error)
{
    const option_spec *option = option_find(SNAKE_OPTIONS, name);
    return option != NULL ? snake_option_set(option, setup, text, error)
                          : value_refuse(name, "an option of Snake", error);
}
