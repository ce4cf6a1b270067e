/*
 * The commands that need no window. Each writes its results to standard output and returns the
 * program's exit status, with the cause in `error` unless that is 0.
 */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <stdlib.h>

#include "cli/options.h"
#include "record/record.h"

enum {
    USUAL_GAMES = 100
};

int command_help(const options *given, sp_error *error);
int command_version(sp_error *error);
int command_snake_run(const options *given, sp_error *error);
int command_snake_solve(const options *given, sp_error *error);
int command_snake_arena(const options *given, sp_error *error);
int command_puzzle_solve(const options *given, sp_error *error);
int command_snake_rules(const options *given, sp_error *error);
int command_ladders_run(const options *given, sp_error *error);
int command_ladders_odds(const options *given, sp_error *error);
int command_ladders_games(const options *given, sp_error *error);
int command_ladders_board(const options *given, sp_error *error);
int command_replay(const options *given, sp_error *error);
int command_scores(const options *given, sp_error *error);

/*
 * These do nothing unless there is a --record, and return an exit status. The first refuses a path
 * that cannot be written, before any play.
 */
int command_check_record(const options *given, sp_error *error);
int command_record_snake(const options *given, const snake_match *m, sp_error *error);
int command_record_ladders(const options *given, const ladders_match *m, sp_error *error);

/* Writes `r` to --record and releases it. `taken` says how making it went. */
int command_write_record(const options *given, record *r, sp_status taken, sp_error *error);

/* Both read --games, without which `games` is left as it is. The second reads --threads too. */
sp_status command_read_games(const options *given, int *games, sp_error *error);
sp_status command_read_batch(const options *given, int *games, int *threads, sp_error *error);

/*
 * Gives `setup` a fresh seed if it has none, and loads its course. It sets `status` to the exit
 * status, which on failure tells a fault of the command line from a fault of a board file. The
 * board's warnings go to standard error.
 */
sp_ladders_course *command_load_course(ladders_setup *setup, int *status, sp_error *error);

/* The same for the board alone, which need not be playable. */
sp_ladders_board *command_load_board(ladders_setup *setup, int *status, sp_error *error);

/*
 * Makes `setup` a prepared copy of the options for Snake, to be released even on failure. It
 * returns the exit status, which tells a fault of the command line from a fault of a level file.
 */
int command_prepare_snake(snake_setup *setup, const options *given, sp_error *error);

/* The exit status for a step whose only invalid input can be what the user typed. */
static inline int exit_status(sp_status status)
{
    if (status == SP_ERR_INVALID) {
        return EXIT_USAGE;
    }
    return status == SP_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
