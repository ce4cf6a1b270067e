#include "cli/commands.h"

#include <stdio.h>

#include "base/fail.h"
#include "options/values.h"
#include "os/os.h"
#include "report/output.h"
#include "store/boards.h"
#include "store/levels.h"
#include "store/record_file.h"

enum {
    MOST_GAMES = 1000000,
    MOST_THREADS = 256
};

static int failure_status(const ladders_setup *setup, sp_status cause)
{
    if (boards_is_built_in(setup)) {
        return exit_status(cause);
    }
    return cause == SP_ERR_SYSTEM && boards_is_unknown(setup) ? EXIT_USAGE : EXIT_FAILURE;
}

static void warn(const char *warning)
{
    output_say("warning: %s", warning);
}

static void warn_of_board(const sp_ladders_board *board)
{
    for (size_t i = 0; sp_ladders_board_warning(board, i) != NULL; i++) {
        warn(sp_ladders_board_warning(board, i));
    }
}

static void draw_seed(ladders_setup *setup)
{
    /* `has_seed` stays false, so that a rematch draws another. */
    if (!setup->has_seed) {
        setup->seed = os_fresh_seed();
    }
}

sp_ladders_board *command_load_board(ladders_setup *setup, int *status, sp_error *error)
{
    draw_seed(setup);
    sp_ladders_board *board = boards_load(setup, error);
    *status = board != NULL ? EXIT_SUCCESS : failure_status(setup, error->status);
    if (board != NULL) {
        warn_of_board(board);
    }
    return board;
}

sp_ladders_course *command_load_course(ladders_setup *setup, int *status, sp_error *error)
{
    draw_seed(setup);
    sp_ladders_course *course = boards_load_course(setup, error);
    *status = course != NULL ? EXIT_SUCCESS : failure_status(setup, error->status);
    if (course != NULL) {
        warn_of_board(sp_ladders_course_board(course));
    }
    return course;
}

int command_check_record(const options *given, sp_error *error)
{
    if (given->record == NULL || file_check_writable(given->record, error) == SP_OK) {
        return EXIT_SUCCESS;
    }
    sp_fail_context(error, "--record");
    return EXIT_FAILURE;
}

int command_write_record(const options *given, record *r, sp_status taken, sp_error *error)
{
    const bool written = taken == SP_OK && record_write(r, given->record, error) == SP_OK;
    record_release(r);
    if (!written) {
        sp_fail_context(error, "--record");
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_record_snake(const options *given, const snake_match *m, sp_error *error)
{
    record r = {0};
    return given->record == NULL
               ? EXIT_SUCCESS
               : command_write_record(given, &r, record_of_snake(&r, m, true, error), error);
}

int command_record_ladders(const options *given, const ladders_match *m, sp_error *error)
{
    record r = {0};
    return given->record == NULL
               ? EXIT_SUCCESS
               : command_write_record(given, &r, record_of_ladders(&r, m, error), error);
}

int command_prepare_snake(snake_setup *setup, const options *given, sp_error *error)
{
    sp_status status = snake_setup_copy(setup, &given->snake, error);
    if (status == SP_OK) {
        status = levels_prepare(setup, error);
    }
    for (size_t i = 0; status == SP_OK && snake_setup_warning(setup, i) != NULL; i++) {
        warn(snake_setup_warning(setup, i));
    }
    const bool bad_file = status != SP_OK && setup->level_count == 0 && levels_names_a_file(setup);
    return bad_file ? EXIT_FAILURE : exit_status(status);
}

static sp_status read_count(const char *flag, const char *text, int most, int *count,
                            sp_error *error)
{
    const sp_status status = text != NULL ? value_int(text, 1, most, count, error) : SP_OK;
    if (status != SP_OK) {
        sp_fail_context(error, "--%s", flag);
    }
    return status;
}

sp_status command_read_games(const options *given, int *games, sp_error *error)
{
    return read_count("games", given->games, MOST_GAMES, games, error);
}

sp_status command_read_batch(const options *given, int *games, int *threads, sp_error *error)
{
    *threads = MIN(os_core_count(), MOST_THREADS);
    const sp_status status = command_read_games(given, games, error);
    return status == SP_OK ? read_count("threads", given->threads, MOST_THREADS, threads, error)
                           : status;
}
