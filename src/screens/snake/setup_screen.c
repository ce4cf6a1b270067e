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

typedef struct setup_scene {
    scene base;
    page sheet;
    snake_form options;
    snake_setup shown; /* The choices, prepared as for a game. */
    sp_error problem;
    still preview;
} setup_scene;

static void try_choices(setup_scene *self)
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
        still_pose(&self->preview, &self->shown, "", problem);
    }
}

/* It tries the choices once more, because a maze's file may have changed. */
static void start(setup_scene *self, app *host)
{
    try_choices(self);
    if (self->problem.status == SP_OK) {
        host->prefs.snake = host->snake;
        app_replace(host, snake_game_scene(host, &host->snake));
    }
}

static void handle(scene *base, app *host, const action *act)
{
    setup_scene *self = (setup_scene *)base;
    const form_event event = app_form(host, &self->sheet.widgets, act);
    if (act->kind == ACTION_BACK || event.id == BUTTON_BACK) {
        app_replace(host, home_scene(host));
    } else if (event.id == BUTTON_START) {
        start(self, host);
    } else if (event.id != 0) {
        snake_form_apply(&self->options, event);
        try_choices(self);
    }
}

static bool update(scene *base, app *host, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {{BUTTON_START, "Start", NULL, 0},
                                            {BUTTON_BACK, "Back", "Esc", 0}};
    (void)elapsed;
    setup_scene *self = (setup_scene *)base;
    snake_form_arrange(&self->sheet, &host->look, &self->options, &self->shown);
    page_add_buttons(&self->sheet, &host->look, BUTTONS, COUNT_OF(BUTTONS))->disabled =
        self->problem.status != SP_OK && !self->options.from_file;
    return false;
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const setup_scene *self = (const setup_scene *)base;
    const bool playable = self->problem.status == SP_OK;
    if (playable) {
        still_draw(c, &host->look, self->sheet.picture, &self->preview);
    } else {
        canvas_rounded(c, self->sheet.picture, 14 * host->look.unit, host->look.theme->frame);
    }
    page_draw(c, &host->look, &self->sheet, "Snake",
              playable ? snake_setup_warning(&self->shown, 0) : self->problem.message);
}

static void destroy(scene *base)
{
    setup_scene *self = (setup_scene *)base;
    still_release(&self->preview);
    snake_setup_release(&self->shown);
    free(self);
}

scene *snake_setup_scene(app *host)
{
    setup_scene *self = app_new_scene(host, sizeof *self, (scene){handle, update, draw, destroy});
    if (self != NULL) {
        self->sheet.widgets.focus = BUTTON_START;
        /* Cells that were named by flag might not be on a board of another size. */
        snake_setup_forget_cells(&host->snake);
        snake_setup_unload(&host->snake);
        const int reached = MAX(host->store.best.stages_cleared, host->snake.stage) + 1;
        self->options = snake_form_of(&host->snake, MIN(reached, snake_campaign_length()));
        try_choices(self);
    }
    return (scene *)self;
}

scene *snake_start_scene(app *host)
{
    snake_setup trial;
    const bool playable = snake_setup_copy(&trial, &host->snake, NULL) == SP_OK &&
                          levels_prepare(&trial, NULL) == SP_OK &&
                          play_check(&trial, NULL) == SP_OK;
    snake_setup_release(&trial);
    return playable ? snake_game_scene(host, &host->snake) : snake_setup_scene(host);
}
