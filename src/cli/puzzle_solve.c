/* `snake solve --mode puzzle`: finds a puzzle's par, and a solution of that length. */
#include "base/fail.h"
#include "cli/commands.h"
#include "report/solution.h"
#include <serpentine/snake_solver.h>

static sp_status solve(const snake_setup *setup, bool json, sp_error *error)
{
    sp_snake_game *game = snake_setup_start(setup, error);
    sp_solver *search = game != NULL ? sp_solver_create(game, SP_SOLVER_STATE_LIMIT, error) : NULL;
    sp_snake_destroy(game);
    const sp_status status =
        search != NULL ? solution_report(stdout, search, json, error) : sp_fail_memory(error);
    sp_solver_destroy(search);
    return status;
}

static sp_status check_flags(const options *given, sp_error *error)
{
    if (given->games != NULL || given->threads != NULL) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--%s makes no sense with --mode puzzle: the solver makes one search",
                       given->games != NULL ? "games" : "threads");
    }
    if (given->trace || given->record != NULL) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--%s makes no sense with --mode puzzle: the solver plays no game; give "
                       "its moves to 'snake run'",
                       given->trace ? "trace" : "record");
    }
    return SP_OK;
}

int command_puzzle_solve(const options *given, sp_error *error)
{
    if (check_flags(given, error) != SP_OK) {
        return EXIT_USAGE;
    }
    snake_setup setup;
    int status = command_prepare_snake(&setup, given, error);
    if (status == EXIT_SUCCESS) {
        status = exit_status(solve(&setup, given->json, error));
    }
    snake_setup_release(&setup);
    return status;
}
