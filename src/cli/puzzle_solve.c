/* `snake solve --mode puzzle`: finds a puzzle's par, and a solution of that length. */
#include "ai/solver.h"
#include "base/fail.h"
#include "cli/commands.h"
#include "match/moves.h"
#include "report/output.h"

static sp_status report_solution(const solver *search, bool json, sp_error *error)
{
    const size_t par = solver_par(search);
    char *letters = calloc(par + 1, 1);
    if (letters == NULL) {
        return sp_fail_memory(error);
    }
    for (size_t i = 0; i < par; i++) {
        letters[i] = move_letter(solver_moves(search)[i]);
    }
    sp_status status = SP_OK;
    if (json) {
        status = output_json(
            stdout,
            json_pack("{sb sI ss}", "solvable", true, "par", (json_int_t)par, "moves", letters),
            error);
    } else {
        printf("Par %zu: %s\n", par, letters);
        status = output_flush(stdout, error);
    }
    free(letters);
    return status;
}

static sp_status report_failure(bool known, bool json, sp_error *error)
{
    if (json) {
        return output_json(
            stdout, json_pack("{so}", "solvable", known ? json_false() : json_null()), error);
    }
    if (known) {
        puts("There is no solution");
    } else {
        printf("Not known: the solver stopped at its limit of %d states\n", SOLVER_STATE_LIMIT);
    }
    return output_flush(stdout, error);
}

static sp_status solve(const snake_setup *setup, bool json, sp_error *error)
{
    sp_snake_game *game = snake_setup_start(setup, error);
    solver *search = game != NULL ? solver_create(game, SOLVER_STATE_LIMIT, error) : NULL;
    sp_snake_destroy(game);
    sp_status status = SP_OK;
    switch (search != NULL ? solver_run(search, SIZE_MAX) : SOLVER_NO_MEMORY) {
    case SOLVER_SOLVED: status = report_solution(search, json, error); break;
    case SOLVER_UNSOLVABLE: status = report_failure(true, json, error); break;
    case SOLVER_UNKNOWN: status = report_failure(false, json, error); break;
    default: status = sp_fail_memory(error);
    }
    solver_destroy(search);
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
