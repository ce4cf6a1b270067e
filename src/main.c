/* Parses the command line, then runs a command or the window. */
#include <stdio.h>

#include "cli/commands.h"
#include "os/os.h"
#include "scenes/loop.h"
#include "scenes/snake/game_scene.h"

static int run_window(const options *given, sp_error *error)
{
    app host;
    app_init(&host, 1, 1);
    host.trace = given->trace ? stdout : NULL;
    app_push(&host, snake_game_scene(&host, &given->snake));
    loop_run(&host, (loop_options){.fullscreen = given->fullscreen,
                                   .steer_from_stdin = given->steer_from_stdin});
    app_release(&host);
    *error = host.error;
    return exit_status(error->status);
}

static int run(const options *given, sp_error *error)
{
    if (given->help) {
        return command_help(given, error);
    }
    if (given->version) {
        return command_version(error);
    }
    switch (given->command) {
    case COMMAND_SNAKE_RUN: return command_snake_run(given, error);
    default: return run_window(given, error);
    }
}

int main(int argc, char **argv)
{
    os_ignore_broken_pipes();
    sp_error error = {0};
    options given;
    int status = exit_status(options_parse(&given, argc, argv, &error));
    if (status == EXIT_SUCCESS) {
        status = run(&given, &error);
    }
    options_release(&given);
    if (status != EXIT_SUCCESS) {
        fprintf(stderr, "serpentine: %s\n%s", error.message,
                status == EXIT_USAGE ? "Add --help to see what is accepted.\n" : "");
    }
    return status;
}
