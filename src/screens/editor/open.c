/* Which editor opens a file. */
#include "base/fail.h"
#include "base/text.h"
#include "screens/editor/maze.h"
#include "screens/screens.h"
#include "store/file_kind.h"

/* Whatever is not a board goes to the maze editor, which says why it cannot be read. */
screen *file_editor_screen_create(app_context *app, const char *path, sp_error *problem)
{
    if (file_kind_of(path, &(sp_error){0}) == FILE_KIND_BOARD) {
        sp_fail(problem, SP_ERR_INVALID, "%s: this is a board of Snakes and Ladders, not a level",
                sp_quote(path).text);
        return NULL;
    }
    return editor_create(app, &MAZE_EDITOR, path, problem);
}

screen *maze_editor_screen_create(app_context *app)
{
    return editor_create(app, &MAZE_EDITOR, NULL, &app->error);
}
