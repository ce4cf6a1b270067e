#include "report/solution.h"

#include <stdlib.h>

#include "base/fail.h"
#include "match/moves.h"
#include "report/output.h"

static sp_status report_moves(FILE *out, const sp_solver *search, bool json, sp_error *error)
{
    const size_t par = sp_solver_par(search);
    char *letters = calloc(par + 1, 1);
    if (letters == NULL) {
        return sp_fail_memory(error);
    }
    for (size_t i = 0; i < par; i++) {
        letters[i] = move_letter(sp_solver_moves(search)[i]);
    }
    sp_status status = SP_OK;
    if (json) {
        status = output_json(
            out,
            json_pack("{sb sI ss}", "solvable", true, "par", (json_int_t)par, "moves", letters),
            error);
    } else {
        fprintf(out, "Par %zu: %s\n", par, letters);
        status = output_flush(out, error);
    }
    free(letters);
    return status;
}

static sp_status report_failure(FILE *out, bool known, bool json, sp_error *error)
{
    if (json) {
        return output_json(out, json_pack("{so}", "solvable", known ? json_false() : json_null()),
                           error);
    }
    if (known) {
        fputs("There is no solution\n", out);
    } else {
        fprintf(out, "Not known: the solver stopped at its limit of %d states\n",
                SP_SOLVER_STATE_LIMIT);
    }
    return output_flush(out, error);
}

sp_status solution_report(FILE *out, sp_solver *search, bool json, sp_error *error)
{
    switch (sp_solver_run(search, SIZE_MAX)) {
    case SP_SOLVER_SOLVED: return report_moves(out, search, json, error);
    case SP_SOLVER_UNSOLVABLE: return report_failure(out, true, json, error);
    case SP_SOLVER_UNKNOWN: return report_failure(out, false, json, error);
    default: return sp_fail_memory(error);
    }
}
