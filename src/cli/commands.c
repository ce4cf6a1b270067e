#include "cli/commands.h"

#include "os/os.h"
#include "store/boards.h"
#include "store/levels.h"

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

int command_prepare_snake(snake_setup *setup, const options *given, sp_error *error)
{
    sp_status status = snake_setup_copy(setup, &given->snake, error);
    if (status == SP_OK) {
        status = levels_prepare(setup, error);
    }
    const bool bad_file = status != SP_OK && setup->level_count == 0 && levels_names_a_file(setup);
    return bad_file ? EXIT_FAILURE : exit_status(status);
}
