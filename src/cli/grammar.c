#include "cli/grammar.h"

#include <assert.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "bots/arena.h"
#include "options/ladders_options.h"
#include "options/snake_options.h"
#include "report/ladders_csv.h"
#include "store/settings.h"

const command_spec COMMANDS[COMMAND_COUNT] = {
    [COMMAND_SNAKE] = {"snake", "Play Snake in a window", "--size 30x20 --speed fast", NULL},
    [COMMAND_SNAKE_RUN] = {"snake run", "Play a list of moves, or a bot's, with no window",
                           "--size 3x2 --food-at \"1,2 0,1\" --moves RDRULU", NULL},
    [COMMAND_SNAKE_SOLVE] = {"snake solve", "Let the autopilot fill the board, or solve a puzzle",
                             "--size 30x30 --games 100 --seed 1 --json", NULL},
    [COMMAND_SNAKE_ARENA] = {"snake arena",
                             "Score bots over many games, alone or against each other",
                             "--bot \"python3 bot.py\" --bot hard --games 100", NULL},
    [COMMAND_SNAKE_RULES] = {"snake rules", "List the rules that --rules takes", "--json", NULL},
    [COMMAND_LADDERS] = {"ladders", "Play Snakes and Ladders in a window",
                         "--players \"Ada,Ben\" --computers 1", NULL},
    [COMMAND_LADDERS_RUN] = {"ladders run", "Play Snakes and Ladders with no window",
                             "--players 2 --rolls \"1 4 6\" --json", NULL},
    [COMMAND_LADDERS_ODDS] = {"ladders odds",
                              "Work out how long a game lasts, and who is likely to win",
                              "--board classic --players 4", NULL},
    [COMMAND_LADDERS_BOARD] = {"ladders board", "Print a board as a file, or as a page to print",
                               "--board garden --format svg", NULL},
    [COMMAND_LADDERS_EDIT] = {"ladders edit", "Draw a board, or change the one in a file",
                              "board.txt", "[FILE]"},
    [COMMAND_RESUME] = {"resume", "Continue the last unfinished game, or the one in a file",
                        "game.json", "[FILE]"},
    [COMMAND_REPLAY] = {"replay", "Watch a record, or print how it ends", "game.json --json",
                        "FILE"},
    [COMMAND_SCORES] = {"scores", "Show the best scores", "--json", NULL},
    [COMMAND_EDIT] = {"edit", "Draw a maze, or change the level or board in a file", "maze.txt",
                      "[FILE]"},
};

static sp_status keep_text(const option_spec *option, void *owner, const char *text,
                           sp_error *error)
{
    (void)error;
    *(const char **)option_member(option, owner) = text;
    return SP_OK;
}

/* The member points at the argument, which its command goes on to read. */
static const option_type TEXT = {.parse = keep_text};

static sp_status add_bot(const option_spec *option, void *owner, const char *text, sp_error *error)
{
    (void)option;
    options *parsed = owner;
    if (text[strspn(text, " \t")] == '\0') {
        return sp_fail(error, SP_ERR_INVALID, "give autopilot, easy, normal, hard or a command");
    }
    if (parsed->bot_count == SP_SNAKE_MAX_SNAKES) {
        return sp_fail(error, SP_ERR_INVALID, "a game takes up to %d snakes", SP_SNAKE_MAX_SNAKES);
    }
    parsed->bots[parsed->bot_count++] = text;
    return SP_OK;
}

/* Each use of the flag adds one. It is no part of a set-up, so no file can hold a command. */
static const option_type BOT = {.parse = add_bot};

static const option_word BOARD_FORMATS[] = {
    [BOARD_AS_TEXT] = {.name = "text"}, [BOARD_AS_SVG] = {.name = "svg"}, {0}};

enum {
    LONGEST_TIMEOUT_MS = 3600000
};

#define AT(member) offsetof(options, member)

/* The flags that belong to no game's set-up. */
/* clang-format off */
static const option_spec ROWS[] = {
    {"moves", &TEXT, AT(moves), .commands = FOR_SNAKE_RUN, .value = "MOVES",
     .help = "The letters U D L R, or - to read standard input"},
    {"bot", &BOT, AT(bots), .commands = FOR_SNAKE | FOR_SNAKE_ARENA, .value = "BOT",
     .help = "Seat autopilot, easy, normal, hard or a command"},
    {"games", &TEXT, AT(games), .value = "N",
     .commands = FOR_SNAKE_SOLVE | FOR_SNAKE_ARENA | FOR_LADDERS_RUN,
     .help = "How many games to play, up to 1000000", .unset = "100"},
    {"threads", &TEXT, AT(threads), .commands = FOR_SNAKE_SOLVE | FOR_SNAKE_ARENA, .value = "N",
     .help = "How many threads play them", .unset = "one for each core"},
    {"max-ticks", &OPTION_NUMBER, AT(max_ticks), .min = 1, .max = ARENA_MOST_TICKS,
     .commands = FOR_SNAKE_ARENA, .value = "N", .help = "A game's limit", .unset = "by the board"},
    {"timeout", &OPTION_NUMBER, AT(timeout), .min = 1, .max = LONGEST_TIMEOUT_MS,
     .commands = FOR_SNAKE_ARENA, .value = "MS", .help = "The time for an answer"},
    {"rolls", &TEXT, AT(rolls), .commands = FOR_LADDERS_RUN, .value = "TOTALS",
     .help = "Play these totals, such as \"1 4 6\", and stop", .unset = "random"},
    {"csv", &OPTION_WORD, AT(table), .words = LADDERS_TABLES, .commands = FOR_LADDERS_ODDS,
     .value = "TABLE", .help = "Print one table for a spreadsheet"},
    {"format", &OPTION_WORD, AT(format), .words = BOARD_FORMATS, .commands = FOR_LADDERS_BOARD,
     .value = "FORMAT", .help = "A board file, or a page", .unset = "text"},
    {"trace", &OPTION_SWITCH, AT(trace), .commands = FOR_TRACED_SNAKE | FOR_GAME_WINDOWS,
     .help = "Print the game as JSON lines"},
    {"bodies", &OPTION_SWITCH, AT(bodies), .commands = FOR_TRACED_SNAKE | FOR_RESUME | FOR_REPLAY,
     .help = "Give each snake's cells in the trace"},
    {"stdin", &OPTION_SWITCH, AT(steer_from_stdin), .commands = FOR_SNAKE | FOR_RESUME,
     .help = "Also steer with U D L R from standard input"},
    {"json", &OPTION_SWITCH, AT(json), .help = "Print the result as one line of JSON",
     .commands = FOR_SNAKE_SOLVE | FOR_SNAKE_RULES | FOR_LADDERS_RUN | FOR_LADDERS_ODDS |
                 FOR_SNAKE_ARENA | FOR_REPLAY | FOR_SCORES},
    {"record", &TEXT, AT(record), .value = "FILE", .help = "Write the game's record",
     .commands = FOR_ANY_SNAKE | FOR_LADDERS | FOR_LADDERS_RUN | FOR_RESUME},
    {"fullscreen", &OPTION_SWITCH, AT(fullscreen), .commands = FOR_WINDOWS,
     .help = "Fill the screen"},
    {"mute", &OPTION_SWITCH, AT(mute), .commands = FOR_WINDOWS, .help = "Make no sound"},
    {"theme", &OPTION_WORD, AT(theme), .words = SETTINGS_THEME_WORDS, .commands = FOR_WINDOWS,
     .value = "NAME", .help = "", .unset = "as in the settings"},
    {"help", &OPTION_SWITCH, AT(help), .commands = FOR_ALL, .help = "Show this help"},
    {"version", &OPTION_SWITCH, AT(version), .commands = FOR_ALL, .help = "Show the version"},
};
/* clang-format on */

/* Where one command gives a flag a default or a help of its own. NULL leaves the row's. */
typedef struct variation {
    command_id command;
    const char *name;
    const char *usual, *unset, *help;
} variation;

static const variation VARIATIONS[] = {
    {COMMAND_SNAKE_RUN, "start", .unset = "0,0"},
    {COMMAND_SNAKE_RUN, "reverse", .usual = "allow"},
    {COMMAND_SNAKE_RUN, "rounds", .usual = "1"},
    {COMMAND_SNAKE_SOLVE, "mode", .help = "classic, or puzzle to find a puzzle's par"},
    {COMMAND_SNAKE_SOLVE, "level", .help = "A level file to solve as a puzzle"},
    {COMMAND_SNAKE_SOLVE, "stage", .help = "Which of the puzzles that ship"},
    {COMMAND_SNAKE_SOLVE, "size", .help = "Board size, each side 2 to 100"},
    {COMMAND_SNAKE_SOLVE, "start", .unset = "random"},
    {COMMAND_SNAKE_ARENA, "timeout", .usual = "250"},
    {COMMAND_SNAKE_ARENA, "record", .help = "Write the record of the first bot's worst game"},
    {COMMAND_LADDERS, "trace", .help = "Print the positions as JSON after each roll"},
    {COMMAND_LADDERS_RUN, "games", .unset = "one, turn by turn",
     .help = "Count the results of up to 1000000 games"},
    {COMMAND_LADDERS_BOARD, "seed", .help = "For a random board"},
    {COMMAND_LADDERS_ODDS, "seed", .unset = "0",
     .help = "For a random board (random), and for an estimate"},
    {COMMAND_REPLAY, "json", .help = "Open no window, and print the end as one line of JSON"},
};

static variation variation_of(command_id command, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(VARIATIONS); i++) {
        if (VARIATIONS[i].command == command && strcmp(VARIATIONS[i].name, name) == 0) {
            return VARIATIONS[i];
        }
    }
    return (variation){0};
}

static const char *either(const char *first, const char *second)
{
    return first != NULL ? first : second;
}

/* The help is the row's, and then its range or its words, and its default. */
static flag_spec make_flag(const option_spec *option, size_t owner, variation own)
{
    flag_spec flag = {option, owner, own.usual, ""};
    sp_append(flag.help, sizeof flag.help, "%s", either(own.help, option->help));
    if (option->type == &OPTION_NUMBER) {
        sp_append(flag.help, sizeof flag.help, ": %d to %d", option->min, option->max);
    } else if (option->type == &OPTION_WORD || flag.help[0] == '\0') {
        sp_append(flag.help, sizeof flag.help, "%s", flag.help[0] != '\0' ? ": " : "");
        option_list_words(option, flag.help, sizeof flag.help);
    }
    const char *usual = either(either(own.unset, own.usual), either(option->unset, option->usual));
    if (option->value != NULL && usual != NULL) {
        sp_append(flag.help, sizeof flag.help, " (%s)", usual);
    }
    return flag;
}

static void add_flags(flag_list *list, command_id command, option_table table, size_t owner)
{
    for (size_t i = 0; i < table.count; i++) {
        const option_spec *option = &table.rows[i];
        if ((option->commands >> command & 1U) != 0) {
            assert(list->count < MAX_FLAGS);
            list->flags[list->count++] =
                make_flag(option, owner, variation_of(command, option->name));
        }
    }
}

flag_list flags_of(command_id command)
{
    flag_list list = {.count = 0};
    add_flags(&list, command, SNAKE_OPTIONS, AT(snake));
    add_flags(&list, command, LADDERS_OPTIONS, AT(ladders));
    add_flags(&list, command, (option_table){ROWS, COUNT_OF(ROWS)}, 0);
    return list;
}
