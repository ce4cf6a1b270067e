/* Opening a puzzle where the player left it. */
#include <stdlib.h>
#include <string.h>

#include "screens/screens.h"
#include "store/levels.h"

static const char *text_of(const snake_setup *setup)
{
    return sp_snake_level_get_info(snake_setup_maze(setup, 0)).text;
}

/* A script's save is passed over, since nothing could be earned in it. */
static bool is_save_of(autosave *k, save_id id, const snake_setup *puzzle)
{
    record game = {0};
    const bool same = saves_open(&k->data, id, RECORD_AS_STATED, &game, &k->warnings) &&
                      game.snake.mode == puzzle->mode && !game.assisted &&
                      strcmp(text_of(&game.snake), text_of(puzzle)) == 0;
    record_release(&game);
    return same;
}

static screen *resume(app_context *app, const snake_setup *puzzle)
{
    autosave *k = &app->store;
    save_hold *hold = autosave_hold(k);
    const save_list list = saves_list(&k->data, RECORD_SNAKE);
    record game = {0};
    bool found = false;
    for (size_t i = 0; !found && i < list.count; i++) {
        found = is_save_of(k, list.entries[i].id, puzzle) &&
                saves_resume(&k->data, list.entries[i].id, hold, &game, &k->warnings);
    }
    screen *made = found ? resumed_screen_create(app, &game, hold->id) : NULL;
    record_release(&game);
    free(list.entries);
    return made;
}

screen *puzzle_continued_screen_create(app_context *app, const snake_setup *setup)
{
    snake_setup puzzle = {0};
    screen *made = NULL;
    if (snake_setup_copy(&puzzle, setup, &app->error) == SP_OK &&
        levels_prepare(&puzzle, &app->error) == SP_OK) {
        made = resume(app, &puzzle);
        made = made != NULL ? made : puzzle_screen_create(app, &puzzle);
    }
    snake_setup_release(&puzzle);
    return made;
}
