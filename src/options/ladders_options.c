#include "options/ladders_options.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/option_types.h"
#include "options/values.h"
#include "options/worlds.h"

static sp_status parse_board(const option_spec *option, void *owner, const char *text,
                             sp_error *error)
{
    (void)option;
    ladders_setup *setup = owner;
    const size_t length = strlen(text);
    if (length == 0 || length >= sizeof setup->board) {
        return value_refuse(text, "a board's name, random or the path of a file", error);
    }
    memcpy(setup->board, text, length + 1);
    return SP_OK;
}

static const char *board_name_at(size_t index)
{
    const bool just_past =
        sp_ladders_board_name(index) == NULL && sp_ladders_board_name(index - 1) != NULL;
    return just_past ? "random" : sp_ladders_board_name(index);
}

/* Takes `length` bytes, less the white space around them, as the next person's name. */
static sp_status add_name(ladders_setup *setup, const char *text, size_t length, sp_error *error)
{
    for (; length > 0 && isspace((unsigned char)*text); length--) {
        text++;
    }
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    if (length == 0) {
        return sp_fail(error, SP_ERR_INVALID,
                       "name %d is empty: give a number, or names such as \"Ada,Ben\"",
                       setup->people + 1);
    }
    if (setup->people == SP_LADDERS_MAX_PLAYERS) {
        return sp_fail(error, SP_ERR_INVALID,
                       "'%s' is one name too many: a game takes 1 to %d players",
                       sp_quote_bytes(text, length).text, SP_LADDERS_MAX_PLAYERS);
    }
    if (length >= SP_LADDERS_NAME_SIZE) {
        return sp_fail(error, SP_ERR_INVALID, "'%s' is longer than %d characters or %d bytes",
                       sp_quote_bytes(text, length).text, SP_LADDERS_NAME_LENGTH,
                       SP_LADDERS_NAME_SIZE - 1);
    }
    memcpy(setup->names[setup->people++], text, length);
    return SP_OK;
}

/* A sign or a point makes a bad number, and not a person called "-1" or "2.5". */
static bool looks_like_a_number(const char *text)
{
    return text[strspn(text, "0123456789+-. ")] == '\0' && strpbrk(text, "0123456789") != NULL;
}

static sp_status set_players(ladders_setup *setup, const char *text, sp_error *error)
{
    memset(setup->names, 0, sizeof setup->names);
    memset(setup->profiles, 0, sizeof setup->profiles);
    setup->people = 0;
    if (looks_like_a_number(text)) {
        return value_int(text, 0, SP_LADDERS_MAX_PLAYERS, &setup->people, error);
    }
    for (;;) {
        const size_t length = strcspn(text, ",");
        const sp_status status = add_name(setup, text, length, error);
        if (status != SP_OK || text[length] == '\0') {
            return status;
        }
        text += length + 1;
    }
}

/* It works on a copy, so that a bad name changes nothing. */
static sp_status parse_players(const option_spec *option, void *owner, const char *text,
                               sp_error *error)
{
    (void)option;
    ladders_setup *setup = owner;
    ladders_setup changed = *setup;
    const sp_status status = set_players(&changed, text, error);
    if (status == SP_OK) {
        *setup = changed;
    }
    return status;
}

static sp_status parse_dice(const option_spec *option, void *owner, const char *text,
                            sp_error *error)
{
    (void)option;
    ladders_setup *setup = owner;
    const char *at = text;
    uint64_t count = 1; /* "d6" is one die. */
    uint64_t sides = 0;
    (void)sp_scan_number(&at, SP_DICE_MAX_COUNT, &count);
    if (count == 0 || (*at != 'd' && *at != 'D') ||
        !sp_parse_number(at + 1, SP_DICE_MIN_SIDES, SP_DICE_MAX_SIDES, &sides)) {
        return sp_fail(
            error, SP_ERR_INVALID, "'%s' is not dice such as 2d6: 1 to %d dice of %d to %d sides",
            sp_quote(text).text, SP_DICE_MAX_COUNT, SP_DICE_MIN_SIDES, SP_DICE_MAX_SIDES);
    }
    setup->rules.dice = (sp_dice_shape){(int)count, (int)sides};
    return SP_OK;
}

static option_text format_dice(const option_spec *option, const void *owner)
{
    (void)option;
    const ladders_setup *setup = owner;
    return option_print("%dd%d", setup->rules.dice.count, setup->rules.dice.sides);
}

static sp_status parse_profile(const option_spec *option, void *owner, const char *text,
                               sp_error *error)
{
    uint64_t id = 0;
    const sp_status status = value_number(text, 0, INT64_MAX, &id, error);
    if (status == SP_OK) {
        *(int64_t *)option_member(option, owner) = (int64_t)id;
    }
    return status;
}

static option_text format_profile(const option_spec *option, const void *owner)
{
    int64_t id = 0;
    memcpy(&id, (const char *)owner + option->offset, sizeof id);
    return option_print("%" PRId64, id);
}

static const option_type PROFILE = {.parse = parse_profile, .format = format_profile};
static const option_type BOARD = {.parse = parse_board, .format = option_format_string};
static const option_type PLAYERS = {.parse = parse_players};
static const option_type DICE = {.parse = parse_dice, .format = format_dice};

const option_word LADDERS_FINISHES[] = {
    [SP_FINISH_EXACT] = {"exact", "Exact roll wins",
                         "It takes the exact roll to finish. A higher one is wasted.", NULL},
    [SP_FINISH_CLAMP] = {"clamp", "Overshooting wins",
                         "Any roll that reaches the last square wins.", "overshooting wins"},
    [SP_FINISH_BOUNCE] = {"bounce", "Bounce back",
                          "A roll past the last square counts back from it.", "bounce back"},
    {0}};

const option_word LADDERS_TOKENS[LADDERS_TOKEN_COUNT + 1] = {
    {.name = "crab", .title = "Crab"}, {.name = "penguin", .title = "Penguin"},
    {.name = "owl", .title = "Owl"},   {.name = "frog", .title = "Frog"},
    {.name = "fox", .title = "Fox"},   {.name = "rabbit", .title = "Rabbit"},
    {.name = "bee", .title = "Bee"},   {.name = "elephant", .title = "Elephant"}};

static const option_word JUMPS[] = {
    {"chain", "Take the next one too",
     "If a snake or ladder ends on another, you take that one too.", NULL},
    {"single", "Stop after one", "A roll takes one snake or ladder at most.", NULL},
    {0}};

static const option_word EITHER_DIE[] = {
    {"off", "Off", NULL, NULL}, {"on", "On", NULL, "pick one of two dice"}, {0}};

static const int SQUARES[] = {4,  9,   16,  20,  25,  30,  36,  42,   49,   56,   64,    72,
                              81, 100, 120, 144, 225, 400, 900, 1600, 2500, 4900, 10000, 0};
static const int SIDES[] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50, 100, 0};

#define AT(member) offsetof(ladders_setup, member)

enum {
    KEPT_IN_1_0 = SETTING_IN_1_0 | OPTION_IN_SCORES,
    COSMETIC_SETTING = OPTION_IN_SETTINGS | OPTION_COSMETIC
};

/* clang-format off */
/* The rows of one seat, counting from 1. */
#define SEAT_OPTIONS(number, animal)                                                               \
    {"token-" #number, &OPTION_WORD, AT(tokens[(number) - 1]), .traits = COSMETIC_SETTING,         \
     .words = LADDERS_TOKENS, .usual = (animal), .stored = "token_" #number, .frozen = (animal)},  \
    {"profile-" #number, &PROFILE, AT(profiles[(number) - 1]), .traits = COSMETIC_SETTING,         \
     .usual = "0", .stored = "profile_" #number, .frozen = "0"}

static const option_spec ROWS[] = {
    {"board", &BOARD, AT(board), .traits = KEPT_IN_1_0, .name_at = board_name_at,
     .usual = "classic",
     .commands = FOR_BOARDS, .value = "BOARD", .help = "A board's name, a file, or random",
     .label = "Board", .hint = "A board that comes with the game, a random one, or your own.",
     .comment = "The last set-up. Values are those of: serpentine ladders --help"},
    {"squares", &OPTION_NUMBER, AT(squares), AT(has_squares), .traits = KEPT_IN_1_0,
     .min = SP_LADDERS_MIN_SQUARES, .max = SP_LADDERS_MAX_SQUARES, .steps = SQUARES, .usual = "100",
     .commands = FOR_BOARDS, .value = "N", .help = "The size of a random board",
     .label = "Squares", .hint = "A random board's size.",
     .comment = "auto, or the size of a random board."},
    {"dice", &DICE, .traits = KEPT_IN_1_0, .usual = "1d6",
     .commands = FOR_ANY_LADDERS, .value = "NdS", .help = "2d6 is two six-sided dice; 1 to 6 dice of 2 to 100 sides"},
    {"dice-count", &OPTION_NUMBER, AT(rules.dice.count), .traits = OPTION_IN_1_0, .min = 1,
     .max = SP_DICE_MAX_COUNT, .stored = "dice", .frozen = "1",
     .label = "Dice", .hint = "How many dice are thrown together."},
    {"dice-sides", &OPTION_NUMBER, AT(rules.dice.sides), .traits = OPTION_IN_1_0,
     .min = SP_DICE_MIN_SIDES, .max = SP_DICE_MAX_SIDES, .steps = SIDES,
     .stored = "sides", .frozen = "6", .label = "Sides", .hint = "How many sides each die has."},
    {"finish", &OPTION_WORD, AT(rules.finish), AT(has_finish), .traits = KEPT_IN_1_0,
     .words = LADDERS_FINISHES, .usual = "exact", .stored = "finish", .frozen = "exact",
     .commands = FOR_ANY_LADDERS, .value = "RULE",
     .help = "Overshooting is wasted, wins or counts back",
     .unset = "exact; bounce with several dice", .label = "Last square",
     .comment = "auto, exact, clamp or bounce."},
    {"jumps", &OPTION_WORD, AT(rules.jumps), .traits = KEPT_IN_1_0, .words = JUMPS,
     .usual = "chain", .stored = "jumps", .frozen = "chain",
     .commands = FOR_ANY_LADDERS, .value = "RULE",
     .help = "Take two jumps in a row, or stop after one",
     .label = "Two in a row"},
    {"six-again", &OPTION_SWITCH, AT(rules.six_again), .traits = KEPT_IN_1_0,
     .usual = "off", .stored = "six_again", .frozen = "off",
     .commands = FOR_ANY_LADDERS, .help = "Throw a six to go again; a third cancels the turn",
     .label = "Throw a six to go again",
     .hint = "Throw the top number, and you throw again. A third in a row cancels the turn."},
    {"six-to-enter", &OPTION_SWITCH, AT(rules.six_to_enter), .traits = KEPT_IN_1_0,
     .usual = "off", .stored = "six_to_enter", .frozen = "off",
     .commands = FOR_ANY_LADDERS, .help = "Throw a six, or the dice's top number, to start",
     .label = "Throw a six to start", .hint = "Nobody sets off until they throw the top number."},
    {"bump", &OPTION_SWITCH, AT(rules.bump), .traits = KEPT_IN_1_0,
     .usual = "off", .stored = "bump", .frozen = "off",
     .commands = FOR_ANY_LADDERS, .help = "Landing on a player sends them back to the start",
     .label = "Bumping", .hint = "Landing on a player sends them back to the start."},
    {"either-die", &OPTION_SWITCH, AT(rules.either_die),
     .traits = OPTION_IN_SETTINGS | OPTION_IN_SCORES, .words = EITHER_DIE,
     .usual = "off", .stored = "either_die", .frozen = "off",
     .commands = FOR_ANY_LADDERS, .help = "Throw two dice, and move by either",
     .label = "Pick one of two dice", .hint = "Throw two dice, and choose which one to move by."},
    {"places", &OPTION_SWITCH, AT(places), .traits = OPTION_IN_SETTINGS,
     .usual = "off", .stored = "places", .frozen = "off",
     .commands = FOR_LADDERS | FOR_LADDERS_RUN, .help = "Play on until everyone is home",
     .label = "Everyone finishes", .hint = "Play on after the winner, until everyone is home."},
    {"real-dice", &OPTION_SWITCH, AT(real_dice), .traits = OPTION_IN_SETTINGS,
     .usual = "off", .stored = "real_dice", .frozen = "off",
     .commands = FOR_LADDERS, .help = "Throw your own dice, and tap what came up",
     .label = "Real dice", .hint = "Throw your own dice and tap what came up. It is not ranked."},
    {"counting", &OPTION_SWITCH, AT(counting), .traits = COSMETIC_SETTING,
     .usual = "off", .stored = "counting", .frozen = "off",
     .commands = FOR_LADDERS, .help = "Move your own token, by tapping the square",
     .label = "Count the squares", .hint = "After the roll, tap the square where you land."},
    {"hide-chances", &OPTION_SWITCH, AT(hides_chances), .traits = COSMETIC_SETTING,
     .usual = "off", .stored = "hide_chances", .frozen = "off",
     .label = "Hide the chances", .hint = "Play without seeing who is likeliest to win."},
    {"first", &OPTION_NUMBER, AT(first), .min = 1, .max = SP_LADDERS_MAX_PLAYERS, .base = 1,
     .usual = "1", .stored = "first", .frozen = "1",
     .commands = FOR_LADDERS | FOR_LADDERS_RUN, .value = "N", .help = "The player who starts",
     .label = "Who starts", .hint = "In a rematch, the next player starts."},
    WORLD_OPTION(AT(world), FOR_LADDERS),
    /* The flag takes names too. The settings have a number, and a key for each name. */
    {"players", &PLAYERS, .commands = FOR_ANY_LADDERS, .value = "N|NAMES",
     .help = "How many people, or names such as \"Ada,Ben\"", .unset = "2"},
    {"players", &OPTION_NUMBER, AT(people), .traits = SETTING_IN_1_0, .max = SP_LADDERS_MAX_PLAYERS,
     .usual = "2", .comment = "The number of people. Their names are below."},
    {"computers", &OPTION_NUMBER, AT(computers), .traits = SETTING_IN_1_0,
     .max = SP_LADDERS_MAX_PLAYERS, .usual = "0", .stored = "computers", .frozen = "0",
     .commands = FOR_ANY_LADDERS, .value = "N", .help = "Computers, last of 1 to 6 players in all"},
    {"name-1", &OPTION_NAME, AT(names[0]), .traits = SETTING_IN_1_0},
    {"name-2", &OPTION_NAME, AT(names[1]), .traits = SETTING_IN_1_0},
    {"name-3", &OPTION_NAME, AT(names[2]), .traits = SETTING_IN_1_0},
    {"name-4", &OPTION_NAME, AT(names[3]), .traits = SETTING_IN_1_0},
    {"name-5", &OPTION_NAME, AT(names[4]), .traits = SETTING_IN_1_0},
    {"name-6", &OPTION_NAME, AT(names[5]), .traits = SETTING_IN_1_0},
    SEAT_OPTIONS(1, "crab"),
    SEAT_OPTIONS(2, "penguin"),
    SEAT_OPTIONS(3, "owl"),
    SEAT_OPTIONS(4, "frog"),
    SEAT_OPTIONS(5, "fox"),
    SEAT_OPTIONS(6, "rabbit"),
    {"seed", &OPTION_SEED, AT(seed), AT(has_seed), .traits = OPTION_IN_1_0, .stored = "seed",
     .commands = FOR_BOARDS, .value = "N",
     .help = "The same seed gives the same board and rolls", .unset = "random"},
};
/* clang-format on */

const option_table LADDERS_OPTIONS = {ROWS, COUNT_OF(ROWS)};

ladders_setup ladders_setup_default(void)
{
    ladders_setup setup = {0};
    option_reset_all(LADDERS_OPTIONS, &setup);
    return setup;
}

sp_status ladders_setup_set(ladders_setup *setup, const char *name, const char *text,
                            sp_error *error)
{
    const option_spec *option = option_find(LADDERS_OPTIONS, name);
    return option != NULL ? option_set(option, setup, text, error)
                          : value_refuse(name, "an option of Snakes and Ladders", error);
}
