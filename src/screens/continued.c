/* Opening a game where the player left it. */
#include <stdlib.h>
#include <string.h>

#include "screens/screens.h"
#include "store/levels.h"

screen *resumed_screen_create(app_context *app, record *game, save_id id)
{
    autosave_resume(&app->store, game, id);
    if (game->kind == RECORD_SNAKE && snake_setup_format(&game->snake) == FORMAT_PUZZLE) {
        return puzzle_resumed_screen_create(app, game, id);
    }
    return game->kind == RECORD_SNAKE ? snake_resumed_screen_create(app, game, id)
                                      : ladders_resumed_screen_create(app, game, id);
}

static const char *text_of(const snake_setup *setup)
{
    return sp_snake_level_get_info(snake_setup_maze(setup, 0)).text;
}

/* A stage at its slower speed is the same stage, but a challenge is ranked by its speed. */
static bool same_game(const snake_setup *a, const snake_setup *b)
{
    if (a->mode != b->mode) {
        return false;
    }
    return snake_setup_format_spec(a)->has_date ? a->day == b->day && a->speed == b->speed
                                                : strcmp(text_of(a), text_of(b)) == 0;
}

/* A save that a script or the autopilot has played is passed over, since it can earn nothing. */
static bool is_save_of(autosave *store, save_id id, const snake_setup *setup)
{
    record game = {0};
    const bool same = !saves_is_abandoned(id) &&
                      saves_open(&store->data, id, RECORD_AS_STATED, &game, &store->warnings) &&
                      !game.assisted && same_game(&game.snake, setup);
    record_release(&game);
    return same;
}

/* Returns NULL if the game has no save. */
static screen *resume(app_context *app, const snake_setup *setup)
{
    autosave *store = &app->store;
    save_hold *hold = autosave_hold(store);
    const save_list list = saves_list(&store->data, RECORD_SNAKE);
    record game = {0};
    bool found = false;
    for (size_t i = 0; !found && i < list.count; i++) {
        found = is_save_of(store, list.entries[i].id, setup) &&
                saves_resume(&store->data, list.entries[i].id, hold, &game, &store->warnings);
    }
    screen *made = found ? resumed_screen_create(app, &game, hold->id) : NULL;
    record_release(&game);
    free(list.entries);
    return made;
}

screen *continued_screen_create(app_context *app, const snake_setup *setup)
{
    snake_setup loaded = {0};
    screen *made = NULL;
    if (snake_setup_copy(&loaded, setup, &app->error) == SP_OK &&
        levels_prepare(&loaded, &app->error) == SP_OK) {
        made = resume(app, &loaded);
        made = made != NULL ? made : snake_game_screen_create(app, setup);
    }
    snake_setup_release(&loaded);
    return made;
}
