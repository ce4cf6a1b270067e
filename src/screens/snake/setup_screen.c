/* The set-up screen of Snake. */
#include <stdlib.h>

#include "base/fail.h"
#include "screens/screens.h"
#include "screens/snake/play.h"
#include "screens/snake/preview.h"
#include "screens/snake/setup_form.h"
#include "store/levels.h"

enum {
    BUTTON_START = 1,
    BUTTON_BACK
};

typedef struct setup_screen {
    screen base;
    page sheet;
    snake_form options;
    snake_setup shown; /* The choices, prepared as for a game. */
    sp_error problem;
    preview picture;
} setup_screen;

static void try_choices(setup_screen *self)
{
    const snake_setup *setup = self->options.setup;
    sp_error *problem = &self->problem;
    problem->status = SP_OK;
    snake_setup_release(&self->shown);
    if (snake_setup_copy(&self->shown, setup, problem) != SP_OK) {
        return;
    }
    self->shown.has_seed = true; /* So that the food holds still in the picture. */
    if (self->options.from_file && setup->level[0] == '\0') {
        sp_fail(problem, SP_ERR_INVALID, "Type or paste the path of a level file.");
    } else if (levels_prepare(&self->shown, problem) == SP_OK &&
               play_check(&self->shown, problem) == SP_OK) {
        preview_pose(&self->picture, &self->shown, "", problem);
    }
}

/* It tries the choices once more, because a maze's file may have changed. */
static void start(setup_screen *self, app_context *app)
{
    try_choices(self);
    if (self->problem.status == SP_OK) {
        app->prefs.snake = app->snake;
        app_replace(app, snake_game_screen_create(app, &app->snake));
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    setup_screen *self = (setup_screen *)base;
    const form_event event = app_form(app, &self->sheet.widgets, act);
    if (act->kind == ACTION_BACK || event.id == BUTTON_BACK) {
        app_replace(app, home_screen_create(app));
    } else if (event.id == BUTTON_START) {
        start(self, app);
    } else if (event.id != 0) {
        snake_form_apply(&self->options, event);
        try_choices(self);
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {{BUTTON_START, "Start", NULL, 0},
                                            {BUTTON_BACK, "Back", "Esc", 0}};
    (void)elapsed;
    setup_screen *self = (setup_screen *)base;
    snake_form_arrange(&self->sheet, &app->ui, &self->options, &self->shown);
    page_add_buttons(&self->sheet, &app->ui, BUTTONS, COUNT_OF(BUTTONS))->disabled =
        self->problem.status != SP_OK && !self->options.from_file;
    return false;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const setup_screen *self = (const setup_screen *)base;
    const bool playable = self->problem.status == SP_OK;
    if (playable) {
        preview_draw(c, &app->ui, self->sheet.picture, &self->picture);
    } else {
        canvas_rounded(c, self->sheet.picture, 14 * app->ui.unit, app->ui.theme->frame);
    }
    page_draw(c, &app->ui, &self->sheet, "Snake",
              playable ? snake_setup_warning(&self->shown, 0) : self->problem.message);
}

static void destroy(screen *base)
{
    setup_screen *self = (setup_screen *)base;
    preview_release(&self->picture);
    snake_setup_release(&self->shown);
    free(self);
}

screen *snake_setup_screen_create(app_context *app)
{
    setup_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->sheet.widgets.focus = BUTTON_START;
        /* Cells that were named by flag might not be on a board of another size. */
        snake_setup_forget_cells(&app->snake);
        snake_setup_unload(&app->snake);
        const int reached = MAX(app->store.best.stages_cleared, app->snake.stage) + 1;
        self->options = snake_form_of(&app->snake, MIN(reached, snake_campaign_length()));
        try_choices(self);
    }
    return (screen *)self;
}

screen *snake_start_screen_create(app_context *app)
{
    snake_setup trial;
    const bool playable = snake_setup_copy(&trial, &app->snake, NULL) == SP_OK &&
                          levels_prepare(&trial, NULL) == SP_OK &&
                          play_check(&trial, NULL) == SP_OK;
    snake_setup_release(&trial);
    return playable ? snake_game_screen_create(app, &app->snake) : snake_setup_screen_create(app);
}
