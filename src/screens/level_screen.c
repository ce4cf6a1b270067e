/* Playing a level file as what it is. */
#include "screens/screens.h"
#include "screens/snake/play.h"
#include "store/levels.h"

static sp_status prepare(snake_setup *setup, const app_context *app, snake_mode mode,
                         const char *path, sp_error *error)
{
    *setup = snake_setup_default();
    setup->mode = mode;
    setup->speed = app->snake.speed;
    setup->rules.reverse = app->snake.rules.reverse;
    const sp_status status = snake_setup_set(setup, "level", path, error);
    snake_setup_normalise(setup);
    return status == SP_OK ? levels_prepare(setup, error) : status;
}

screen *level_screen_create(app_context *app, const char *path, sp_error *error)
{
    snake_setup setup;
    sp_status status = prepare(&setup, app, MODE_CLASSIC, path, error);
    const snake_mode mode = status == SP_OK ? snake_level_mode(setup.levels[0]) : MODE_CLASSIC;
    if (mode != MODE_CLASSIC) {
        snake_setup_release(&setup);
        status = prepare(&setup, app, mode, path, error);
    }
    screen *made = NULL;
    if (status == SP_OK && mode == MODE_PUZZLE) {
        made = puzzle_screen_create(app, &setup);
    } else if (status == SP_OK && play_check(&setup, error) == SP_OK) {
        made = snake_game_screen_create(app, &setup);
    }
    snake_setup_release(&setup);
    return made;
}
