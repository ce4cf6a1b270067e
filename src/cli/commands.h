/*
 * The commands that need no window. Each writes its results to standard output and returns the
 * program's exit status, with the cause in `error` unless that is 0.
 */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <stdlib.h>

#include "cli/options.h"

int command_help(const options *given, sp_error *error);
int command_version(sp_error *error);
int command_snake_run(const options *given, sp_error *error);

/* The exit status for a step whose only invalid input can be what the user typed. */
static inline int exit_status(sp_status status)
{
    if (status == SP_ERR_INVALID) {
        return EXIT_USAGE;
    }
    return status == SP_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
