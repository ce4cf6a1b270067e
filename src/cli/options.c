#include "cli/options.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "cli/grammar.h"
#include "options/snake_options.h"

/* getopt_long returns this plus a flag's index, which keeps clear of the short options. */
enum {
    FIRST_FLAG = 256
};

/* Returns how many of the arguments spell out `words`, or 0 if they do not. */
static int match_words(const char *words, int argc, char **argv)
{
    int used = 0;
    while (*words != '\0') {
        const size_t length = strcspn(words, " ");
        if (++used >= argc || strlen(argv[used]) != length ||
            strncmp(argv[used], words, length) != 0) {
            return 0;
        }
        words += length + strspn(words + length, " ");
    }
    return used;
}

/* Picks the longest command that the arguments begin with, and returns its number of words. */
static int choose_command(options *parsed, int argc, char **argv)
{
    int longest = 0;
    for (command_id command = 0; command < COMMAND_COUNT; command++) {
        const int used = match_words(COMMANDS[command].words, argc, argv);
        if (used > longest) {
            longest = used;
            parsed->command = command;
            parsed->named = true;
        }
    }
    return longest;
}

static sp_status apply_flag(options *parsed, const flag_spec *flag, const char *value,
                            sp_error *error)
{
    const option_spec *option = flag->option;
    const sp_status status = flag->owner == offsetof(options, snake)
                                 ? snake_option_set(option, &parsed->snake, value, error)
                                 : option_set(option, (char *)parsed + flag->owner, value, error);
    /* A flag that only Snake's window takes, or a trace, is a request for that game. */
    parsed->home =
        parsed->home && (option->commands & FOR_LADDERS) != 0 && strcmp(option->name, "trace") != 0;
    if (status != SP_OK) {
        sp_fail_context(error, "--%s", option->name);
    }
    return status;
}

/* Abbreviations are refused: one that works today would break when a flag is added. */
static bool is_written_in_full(const char *argument, const option_spec *flag)
{
    const size_t length = strlen(flag->name);
    return strncmp(argument, "--", 2) == 0 && strncmp(argument + 2, flag->name, length) == 0 &&
           (argument[2 + length] == '\0' || argument[2 + length] == '=');
}

static const option_spec *find_flag(command_id command, const char *argument)
{
    const flag_list list = flags_of(command);
    for (size_t i = 0; i < list.count; i++) {
        if (is_written_in_full(argument, list.flags[i].option)) {
            return list.flags[i].option;
        }
    }
    return NULL;
}

static sp_status refuse_flag(command_id command, const char *argument, sp_error *error)
{
    const option_spec *flag = find_flag(command, argument);
    if (flag != NULL && flag->value == NULL) {
        return sp_fail(error, SP_ERR_INVALID, "--%s takes no value", flag->name);
    }
    if (flag != NULL) {
        return sp_fail(error, SP_ERR_INVALID, "--%s needs a value: --%s %s", flag->name, flag->name,
                       flag->value);
    }
    for (command_id other = 0; other < COMMAND_COUNT; other++) {
        flag = find_flag(other, argument);
        if (flag != NULL) {
            return sp_fail(error, SP_ERR_INVALID, "--%s belongs to '%s', not to '%s'", flag->name,
                           COMMANDS[other].words, COMMANDS[command].words);
        }
    }
    return sp_fail(error, SP_ERR_INVALID, "unknown flag '%s'", sp_quote(argument).text);
}

static sp_status take_operand(options *parsed, const char *argument, sp_error *error)
{
    if (COMMANDS[parsed->command].operand != NULL && parsed->file == NULL) {
        parsed->file = argument;
        return SP_OK;
    }
    for (command_id command = 0; !parsed->named && command < COMMAND_COUNT; command++) {
        if (strcmp(argument, COMMANDS[command].words) == 0) {
            return sp_fail(error, SP_ERR_INVALID, "the command '%s' must come before the flags",
                           argument);
        }
    }
    return sp_fail(error, SP_ERR_INVALID, "unknown command or stray argument '%s'",
                   sp_quote(argument).text);
}

static sp_status read_flags(options *parsed, int argc, char **argv, sp_error *error)
{
    struct option table[MAX_FLAGS + 1] = {{0}};
    const flag_list list = flags_of(parsed->command);
    for (size_t i = 0; i < list.count; i++) {
        const flag_spec *flag = &list.flags[i];
        table[i] = (struct option){.name = flag->option->name,
                                   .has_arg = flag->option->value != NULL ? required_argument
                                                                          : no_argument,
                                   .val = FIRST_FLAG + (int)i};
        if (flag->usual != NULL) {
            (void)option_set(flag->option, (char *)parsed + flag->owner, flag->usual, NULL);
        }
    }
    opterr = 0;
    optind = 0; /* Starts the scan afresh. */
    sp_status status = SP_OK;
    while (status == SP_OK) {
        const char *argument = argv[MAX(optind, 1)];
        /* The leading '-' keeps the arguments in order, and returns an operand as option 1. */
        const int found = getopt_long(argc, argv, "-h", table, NULL);
        if (found == -1) {
            break;
        }
        if (found == 'h') {
            parsed->help = true;
        } else if (found == 1) {
            status = take_operand(parsed, optarg, error);
        } else if (found >= FIRST_FLAG &&
                   is_written_in_full(argument, list.flags[found - FIRST_FLAG].option)) {
            status =
                apply_flag(parsed, &list.flags[found - FIRST_FLAG], optarg ? optarg : "on", error);
        } else {
            status = refuse_flag(parsed->command, argument, error);
        }
    }
    for (int i = optind; status == SP_OK && i < argc; i++) {
        status = take_operand(parsed, argv[i], error);
    }
    return status;
}

static sp_status check(const options *parsed, sp_error *error)
{
    const sp_status status = snake_setup_check(&parsed->snake, error);
    if (status != SP_OK) {
        return status;
    }
    if (parsed->command == COMMAND_SNAKE_RUN && parsed->moves == NULL) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--moves is missing: give letters such as RRDL, or - for standard input");
    }
    if (parsed->command == COMMAND_REPLAY && parsed->file == NULL) {
        return sp_fail(error, SP_ERR_INVALID, "FILE is missing: name the record to replay");
    }
    if (parsed->command == COMMAND_REPLAY && parsed->json && parsed->trace) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--trace follows the window, and --json opens none: use one of them");
    }
    if (parsed->table >= 0 && parsed->json) {
        return sp_fail(error, SP_ERR_INVALID, "--csv and --json are two formats: use one of them");
    }
    if (parsed->command == COMMAND_LADDERS_RUN && parsed->games != NULL &&
        (parsed->rolls != NULL || parsed->record != NULL)) {
        return sp_fail(error, SP_ERR_INVALID, "--%s is for a single game: leave out --games",
                       parsed->rolls != NULL ? "rolls" : "record");
    }
    if (parsed->record != NULL && parsed->record[0] == '\0') {
        return sp_fail(error, SP_ERR_INVALID, "--record: '' is not the path of a file");
    }
    return ladders_setup_check(&parsed->ladders, error);
}

/* Mazes and several snakes have starts of their own, and a daily game is the same everywhere. */
static void start_in_the_corner(snake_setup *setup)
{
    setup->has_start |= snake_setup_snakes(setup) == 1 && !snake_setup_has_maze(setup) &&
                        !snake_setup_format_spec(setup)->has_date;
}

/* In a window, bots sit after the people and the rivals. */
static sp_status seat_bots(options *parsed, sp_error *error)
{
    sp_status status = SP_OK;
    for (int i = 0; status == SP_OK && i < parsed->bot_count; i++) {
        status = snake_setup_seat_bot(&parsed->snake, parsed->bots[i], error);
    }
    return status;
}

/* The bots take every seat of the arena, and a game there is one round. */
static sp_status seat_arena(options *parsed, sp_error *error)
{
    if (parsed->bot_count == 0) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--bot is missing: give autopilot, easy, normal, hard or a command");
    }
    const char *reason = snake_setup_forbids(&parsed->snake, "players");
    if (parsed->bot_count > 1 && reason != NULL) {
        return sp_fail(error, SP_ERR_INVALID, "--bot: give only one, since %s", reason);
    }
    parsed->snake.in_arena = true;
    if (parsed->bot_count > 1) {
        parsed->snake.players = parsed->bot_count;
        parsed->snake.rounds = 1;
    }
    return SP_OK;
}

sp_status options_parse(options *parsed, int argc, char **argv, sp_error *error)
{
    *parsed = (options){.command = COMMAND_SNAKE,
                        .theme = -1,
                        .table = -1,
                        .snake = snake_setup_default(),
                        .ladders = ladders_setup_default()};
    const int words = choose_command(parsed, argc, argv);
    parsed->home = !parsed->named;
    const sp_status status = read_flags(parsed, argc - words, argv + words, error);
    if (parsed->command == COMMAND_SNAKE_RUN) {
        start_in_the_corner(&parsed->snake);
    }
    if (status != SP_OK || parsed->help || parsed->version) {
        return status;
    }
    if (parsed->command == COMMAND_SNAKE && seat_bots(parsed, error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    if (parsed->command == COMMAND_SNAKE_ARENA && seat_arena(parsed, error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    /* The check comes first, so that it blames the flags as they were typed. */
    const sp_status checked = check(parsed, error);
    snake_setup_use_preset(&parsed->snake);
    return checked;
}

void options_release(options *parsed)
{
    snake_setup_release(&parsed->snake);
}
