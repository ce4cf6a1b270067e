#include "screens/dropped.h"

#include "screens/editor/editor.h"
#include "screens/screens.h"
#include "store/file_kind.h"
#include "store/record_file.h"

static void open_record(app_context *app, const char *path, sp_error *error)
{
    record game = {0};
    if (record_read(&game, path, error) == FILE_GOOD) {
        /* Only replays that were dropped one on another can fill the stack. */
        (app->depth < APP_MAX_SCREENS ? app_push
                                      : app_replace)(app, replay_screen_create(app, &game, false));
    }
    record_release(&game);
}

static void open_in_editor(app_context *app, const char *path, sp_error *error)
{
    screen *next = file_editor_screen_create(app, path, error);
    if (next != NULL) {
        app_replace(app, next);
    }
}

static void open_level(app_context *app, const char *path, sp_error *error)
{
    if (editor_is(app->stack[app->depth - 1])) {
        open_in_editor(app, path, error);
        return;
    }
    screen *next = level_screen_create(app, path, error);
    if (next != NULL) {
        app_quit(app);
        app_push(app, next);
    }
}

static void open_board(app_context *app, const char *path, sp_error *error)
{
    if (editor_is(app->stack[app->depth - 1])) {
        open_in_editor(app, path, error);
    } else if (ladders_setup_set(&app->ladders, "board", path, error) == SP_OK) {
        app_quit(app);
        app_push(app, ladders_setup_screen_create(app, false));
    }
}

void dropped_open(app_context *app, const char *path)
{
    sp_error error = {0};
    switch (file_kind_of(path, &error)) {
    case FILE_KIND_RECORD: open_record(app, path, &error); break;
    case FILE_KIND_LEVEL: open_level(app, path, &error); break;
    case FILE_KIND_BOARD: open_board(app, path, &error); break;
    case FILE_KIND_NONE: break;
    }
    if (error.status != SP_OK) {
        notes_add(&app->store.warnings, "That does not open as a level, board or record: %s",
                  error.message);
    }
}
