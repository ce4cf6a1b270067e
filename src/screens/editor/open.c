/* Which editor opens a file. */
#include "screens/editor/board.h"
#include "screens/editor/maze.h"
#include "screens/screens.h"
#include "store/file_kind.h"

/* A file with a fault goes to the editor that it is nearer to, which says why it cannot be read. */
screen *file_editor_screen_create(app_context *app, const char *path, sp_error *problem)
{
    return editor_create(app, file_kind_is_like_board(path) ? &BOARD_EDITOR : &MAZE_EDITOR, path,
                         problem);
}

screen *board_file_editor_screen_create(app_context *app, const char *path, sp_error *problem)
{
    return editor_create(app, &BOARD_EDITOR, path, problem);
}

screen *maze_editor_screen_create(app_context *app)
{
    return editor_create(app, &MAZE_EDITOR, NULL, &app->error);
}

screen *board_editor_screen_create(app_context *app)
{
    return editor_create(app, &BOARD_EDITOR, NULL, &app->error);
}
