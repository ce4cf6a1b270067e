/* Parses the command line, then runs a command or the window. */
#include <stdio.h>

#include "app/loop.h"
#include "base/fail.h"
#include "cli/commands.h"
#include "os/program.h"
#include "report/output.h"
#include "screens/dropped.h"
#include "screens/screens.h"
#include "store/record_file.h"

/* Each of these pushes the first screen, and returns the exit status so far. */

/* The set-up screen then opens on the game that the flags asked for, if it can show that game. */
static sp_status keep_for_mix(app_context *app, const snake_setup *asked)
{
    if (snake_setup_format_spec(asked)->load_stage != NULL || asked->mode == MODE_CHALLENGE) {
        return SP_OK;
    }
    const sp_status status = snake_setup_copy(&app->snake, asked, &app->error);
    app->snake.autopilot = false; /* The screen has no row to turn it off. */
    snake_setup_drop_bots(&app->snake);
    return status;
}

static int open_snake(app_context *app, const options *given)
{
    snake_setup setup;
    const int status = command_prepare_snake(&setup, given, &app->error);
    if (status == EXIT_SUCCESS && keep_for_mix(app, &given->snake) == SP_OK) {
        app_push(app, snake_game_screen_create(app, &setup));
    }
    snake_setup_release(&setup);
    return status;
}

static int open_ladders(app_context *app, const options *given)
{
    int status = EXIT_SUCCESS;
    app->ladders = given->ladders;
    sp_ladders_course *course = command_load_course(&app->ladders, &status, &app->error);
    app_push(app, course != NULL ? ladders_game_screen_create(app, &app->ladders, course) : NULL);
    sp_ladders_course_destroy(course);
    return status;
}

/* Reads the game to resume, and gives the save that it goes on in. */
static bool read_save(app_context *app, const char *file, record *game, save_id *id)
{
    autosave *store = &app->store;
    save_hold *hold = autosave_hold(store);
    if (file == NULL) {
        if (!saves_resume_latest(&store->data, RECORD_KINDS, hold, game, &store->warnings)) {
            sp_fail(&app->error, SP_ERR_SYSTEM, "there is no unfinished game to resume");
        }
    } else {
        if (saves_identify(&store->data, file, id)) {
            saves_hold(&store->data, *id, hold);
        }
        record_read(game, file, &app->error);
    }
    *id = hold->id.name[0] != '\0' ? hold->id : saves_new_id(game->kind);
    return app->error.status == SP_OK;
}

static int open_record(app_context *app, const options *given)
{
    record game = {0};
    save_id id;
    const bool watching = given->command == COMMAND_REPLAY;
    const bool opened = watching ? record_read(&game, given->file, &app->error) == FILE_GOOD
                                 : read_save(app, given->file, &game, &id);
    if (opened) {
        app_push(app, watching ? replay_screen_create(app, &game, false)
                               : resumed_screen_create(app, &game, id));
    }
    record_release(&game);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int open_editor(app_context *app, const options *given)
{
    if (given->command == COMMAND_LADDERS_EDIT) {
        app_push(app, board_file_editor_screen_create(app, given->file, &app->error));
    } else if (given->file != NULL) {
        app_push(app, file_editor_screen_create(app, given->file, &app->error));
    } else {
        app_push(app, maze_editor_screen_create(app));
    }
    return app->error.status == SP_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int open_first_screen(app_context *app, const options *given)
{
    if (given->home) {
        app_push(app, home_screen_create(app));
        return EXIT_SUCCESS;
    }
    switch (given->command) {
    case COMMAND_SNAKE: return open_snake(app, given);
    case COMMAND_LADDERS: return open_ladders(app, given);
    case COMMAND_LADDERS_EDIT:
    case COMMAND_EDIT: return open_editor(app, given);
    default: return open_record(app, given);
    }
}

static int run_window(const options *given, sp_error *error)
{
    if (command_check_record(given, error) != EXIT_SUCCESS) {
        return EXIT_FAILURE;
    }
    os_heed_stop_signals();
    app_context app;
    app_init(&app, 1, 1);
    app_load(&app, folder_find());
    /* Only what changes from here on is stored, so the flags last for this run alone. */
    app.prefs.fullscreen |= given->fullscreen;
    app.prefs.muted |= given->mute;
    app.prefs.theme = given->theme >= 0 ? given->theme : app.prefs.theme;
    app.store.stored = app.prefs;
    autosave_record_to(&app.store, given->record);
    outbox trace = {0};
    app.trace = given->trace ? &trace : NULL;
    app.open_dropped = dropped_open;
    app.trace_bodies = given->bodies;

    const int status = open_first_screen(&app, given);
    autosave_retry_scores(&app.store);
    loop_run(&app, given->steer_from_stdin);
    app_release(&app);
    outbox_release(&trace);
    *error = app.error.status != SP_OK ? app.error : app.store.record_error;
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
    case COMMAND_SNAKE_ARENA: return command_snake_arena(given, error);
    case COMMAND_SNAKE_RULES: return command_snake_rules(given, error);
    case COMMAND_LADDERS_RUN:
        return (given->games != NULL ? command_ladders_games : command_ladders_run)(given, error);
    case COMMAND_LADDERS_BOARD: return command_ladders_board(given, error);
    case COMMAND_LADDERS_ODDS: return command_ladders_odds(given, error);
    case COMMAND_SCORES: return command_scores(given, error);
    case COMMAND_REPLAY: return (given->json ? command_replay : run_window)(given, error);
    default: return run_window(given, error);
    }
}

int main(int argc, char **argv)
{
    const os_arguments arguments = os_begin(argc, argv);
    sp_error error = {0};
    options given;
    int status = exit_status(options_parse(&given, arguments.count, arguments.words, &error));
    if (status == EXIT_SUCCESS) {
        status = run(&given, &error);
    }
    options_release(&given);
    if (status != EXIT_SUCCESS) {
        output_say("%s%s", error.message,
                   status == EXIT_USAGE ? "\nAdd --help to see what is accepted." : "");
        os_show_failure(error.message);
    }
    return status;
}
