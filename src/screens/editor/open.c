/* Which editor opens a file. */
#include "screens/editor/maze.h"
#include "screens/screens.h"

/* This is the one place that tells kinds of file apart. Levels are the only kind so far. */
static const editor_kind *kind_of(const char *path)
{
    (void)path;
    return &MAZE_EDITOR;
}

screen *file_editor_screen_create(app_context *app, const char *path, sp_error *problem)
{
    return editor_create(app, kind_of(path), path, problem);
}

screen *maze_editor_screen_create(app_context *app)
{
    return editor_create(app, &MAZE_EDITOR, NULL, &app->error);
}
