/* Parses the command line, then runs a command or the window. */
#include <stdio.h>

#include "cli/commands.h"
#include "os/os.h"
#include "scenes/loop.h"
#include "scenes/screens.h"

/* Returns the exit status so far. */
static int open_first_screen(app *host, const options *given)
{
    int status = exit_status(snake_setup_copy(&host->snake, &given->snake, &host->error));
    host->ladders = given->ladders;
    if (given->command == COMMAND_LADDERS) {
        sp_ladders_course *course = command_load_course(&host->ladders, &status, &host->error);
        app_push(host, course != NULL ? ladders_game_scene(host, &host->ladders, course) : NULL);
        sp_ladders_course_destroy(course);
    } else if (given->home) {
        app_push(host, home_scene(host));
    } else if (status == EXIT_SUCCESS) {
        snake_setup setup;
        status = command_prepare_snake(&setup, given, &host->error);
        app_push(host, status == EXIT_SUCCESS ? snake_game_scene(host, &setup) : NULL);
        snake_setup_release(&setup);
    }
    return status;
}

static int run_window(const options *given, sp_error *error)
{
    app host;
    app_init(&host, 1, 1);
    host.trace = given->trace ? stdout : NULL;
    const int status = open_first_screen(&host, given);
    loop_run(&host, (loop_options){.fullscreen = given->fullscreen,
                                   .steer_from_stdin = given->steer_from_stdin});
    app_release(&host);
    *error = host.error;
    return status != EXIT_SUCCESS ? status : exit_status(error->status);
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
    case COMMAND_SNAKE_SOLVE: return command_snake_solve(given, error);
    case COMMAND_LADDERS_RUN: return command_ladders_run(given, error);
    case COMMAND_LADDERS_ODDS: return command_ladders_odds(given, error);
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
