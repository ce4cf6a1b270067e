#include "cli/commands.h"

#include "os/os.h"
#include "store/boards.h"

static int failure_status(const ladders_setup *setup, sp_status cause)
{
    if (boards_is_built_in(setup)) {
        return exit_status(cause);
    }
    return cause == SP_ERR_SYSTEM && boards_is_unknown(setup) ? EXIT_USAGE : EXIT_FAILURE;
}

sp_ladders_course *command_load_course(ladders_setup *setup, int *status, sp_error *error)
{
    /* `has_seed` stays false, so that a rematch draws another. */
    if (!setup->has_seed) {
        setup->seed = os_fresh_seed();
    }
    sp_ladders_course *course = boards_load_course(setup, error);
    *status = course != NULL ? EXIT_SUCCESS : failure_status(setup, error->status);
    return course;
}
