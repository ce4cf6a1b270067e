/* The set-up screen of Snake. */
#include <stdlib.h>

#include "scenes/screens.h"
#include "scenes/snake/still.h"
#include "ui/page.h"

enum {
    BUTTON_START = 1,
    BUTTON_BACK,
    ROW_WIDTH,
    ROW_HEIGHT,
    ROW_SPEED,
    ROW_EDGES,
    ROW_REVERSE,
    ROWS_END
};

typedef struct setup_scene {
    scene base;
    page sheet;
    still preview;
} setup_scene;

static int step_side(int side, int step)
{
    static const int LARGE[] = {40, 50, 60, 80, 100, 150, 200, 500, 1000};
    if (side < LARGE[0] || (side == LARGE[0] && step < 0)) {
        return MAX(side + step, 2);
    }
    return page_step_through(LARGE, COUNT_OF(LARGE), side, step);
}

static void apply(snake_setup *setup, form_event event)
{
    sp_snake_config *rules = &setup->rules;
    switch (event.id) {
    case ROW_WIDTH: rules->width = step_side(rules->width, event.step); break;
    case ROW_HEIGHT: rules->height = step_side(rules->height, event.step); break;
    case ROW_SPEED: setup->speed = CLAMP(setup->speed + event.step, 1, SNAKE_SPEED_MAX); break;
    case ROW_EDGES: rules->wrap = !rules->wrap; break;
    default:
        rules->reverse =
            (sp_reverse)page_step_round((int)rules->reverse, event.step, SP_REVERSE_CRASH + 1);
        break;
    }
}

static void handle(scene *base, app *host, const action *act)
{
    setup_scene *self = (setup_scene *)base;
    const form_event event = form_handle(&self->sheet.widgets, act);
    if (act->kind == ACTION_BACK || event.id == BUTTON_BACK) {
        app_replace(host, home_scene(host));
    } else if (event.id == BUTTON_START) {
        app_replace(host, snake_game_scene(host, &host->snake));
    } else if (event.id != 0) {
        apply(&host->snake, event);
        still_pose(&self->preview, &host->snake, "", &host->error);
    }
}

static bool update(scene *base, app *host, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {{BUTTON_START, "Start", NULL, 0},
                                            {BUTTON_BACK, "Back", "Esc", 0}};
    static const char *const REVERSALS[][2] = {
        {"Allowed", "Turning straight back is a move like any other, and soon a fatal one."},
        {"Ignored", "The snake keeps going if you turn straight back."},
        {"Fatal", "Turning straight back ends the game."}};
    (void)elapsed;
    page *p = &((setup_scene *)base)->sheet;
    const snake_setup *setup = &host->snake;
    const sp_snake_config *rules = &setup->rules;
    page_begin(p, &host->look, ROWS_END - ROW_WIDTH, 0);
    page_add_number(p, ROW_WIDTH, "Width", rules->width, "Cells across.");
    page_add_number(p, ROW_HEIGHT, "Height", rules->height, "Cells down.");
    widget *speed = page_add_number(p, ROW_SPEED, "Speed", setup->speed, "Moves a second.");
    if (snake_speed_name(setup->speed) != NULL) {
        widget_set_value(speed, "%d (%s)", setup->speed, snake_speed_name(setup->speed));
    }
    page_add_choice(p, ROW_EDGES, "Edges", rules->wrap ? "Wrap round" : "Solid",
                    rules->wrap ? "Leave by one edge, and come back by the other."
                                : "Running into an edge is a crash.");
    page_add_choice(p, ROW_REVERSE, "Turning back", REVERSALS[rules->reverse][0],
                    REVERSALS[rules->reverse][1]);
    page_add_buttons(p, &host->look, BUTTONS, COUNT_OF(BUTTONS));
    return false;
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const setup_scene *self = (const setup_scene *)base;
    still_draw(c, &host->look, self->sheet.picture, &self->preview);
    page_draw(c, &host->look, &self->sheet, "Snake", NULL);
}

static void destroy(scene *base)
{
    still_release(&((setup_scene *)base)->preview);
    free(base);
}

scene *snake_setup_scene(app *host)
{
    setup_scene *self = app_new_scene(host, sizeof *self, (scene){handle, update, draw, destroy});
    if (self != NULL) {
        self->sheet.widgets.focus = BUTTON_START;
        /* Cells that were named by flag might not be on a board of another size. */
        snake_setup_forget_cells(&host->snake);
        still_pose(&self->preview, &host->snake, "", &host->error);
    }
    return (scene *)self;
}
