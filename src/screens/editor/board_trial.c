/* Playing the board that is being edited, against the computer. Nothing is saved or earned. */
#include <stdlib.h>

#include "app/timing.h"
#include "base/fail.h"
#include "screens/editor/board.h"
#include "screens/editor/editor_parts.h"
#include "screens/ladders/panel.h"
#include "ui/dialog.h"

/* The ids of widgets. */
enum {
    ROLL = 1,
    EDIT,
    AGAIN
};

typedef struct trial_screen {
    screen base;
    editor *owner;
    bool started; /* Until the course has been worked out, the editor stays in view. */
    ladders_play live;
    panel places;
    rect dice;
    form buttons;
} trial_screen;

static void start(trial_screen *self, app_context *app)
{
    const board_document *b = self->owner->document;
    ladders_setup setup = ladders_setup_default();
    setup.people = setup.computers = 1;
    setup.world = app->ladders.world;
    setup.seed = os_fresh_seed();
    snprintf(setup.board, sizeof setup.board, "%s",
             b->lines.title[0] != '\0' ? b->lines.title : "Your board");
    self->started = ladders_play_start(&self->live, &setup, b->length.course, &app->error) == SP_OK;
}

static void handle(screen *base, app_context *app, const action *act)
{
    trial_screen *self = (trial_screen *)base;
    const int id = app_form(app, &self->buttons, act).id;
    if (id == EDIT || ((act->kind == ACTION_BACK || act->kind == ACTION_PAUSE) && !act->repeat)) {
        app_pop(app);
    } else if (id == AGAIN) {
        start(self, app);
    } else if (id == ROLL) {
        ladders_play_press(&self->live, &app->error);
    }
}

static void arrange(trial_screen *self, const ui_context *ui)
{
    static const dialog_button BUTTONS[] = {
        {ROLL, "Roll", "Space", 0}, {EDIT, "Edit", "Esc", 0}, {AGAIN, "Again", "R", 'r'}};
    const float u = ui->unit;
    const ladders_play *live = &self->live;
    const bool ended = ladders_play_has_ended(live);
    self->places = panel_layout(ui, live->view.layout.board, live->view.shown.players);
    rect area = self->places.controls;
    const float side = area.h - 46 * u;
    self->dice = (rect){area.x, area.y, side, side};
    form_clear(&self->buttons);
    dialog_add_button(
        &self->buttons, &BUTTONS[ended],
        (rect){area.x + side + 10 * u, area.y + 6 * u, area.w - side - 10 * u, side - 12 * u},
        true);
    dialog_add_row(&self->buttons, &BUTTONS[1 + ended], ended ? 1 : 2,
                   (rect){area.x, area.y + area.h - 36 * u, area.w, 36 * u}, 10 * u);
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    trial_screen *self = (trial_screen *)base;
    editor *e = self->owner;
    const course_job *length = &((const board_document *)e->document)->length;
    const bool tending = editor_tend(e, app);
    if (!self->started && !length->worker.busy) {
        if (e->verdict.tone == TONE_FAULT) {
            app_pop(app);
        } else {
            start(self, app);
        }
    }
    if (!self->started) {
        editor_arrange(e, &app->ui);
        return true;
    }
    bool moving = false;
    ladders_play_update(&self->live, app, timing_seconds(elapsed), &moving);
    app->tune = ladders_play_music(&self->live, &app->ui);
    arrange(self, &app->ui);
    return tending || moving;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const trial_screen *self = (const trial_screen *)base;
    if (!self->started) {
        editor_draw(self->owner, &app->ui, c);
        return;
    }
    panel_draw_play(c, &app->ui, &self->places, self->dice, &self->live);
    form_draw(c, &app->ui, &self->buttons);
    ui_draw_hints(c, &app->ui, "Trying it out. Nothing counts.");
}

static void destroy(screen *base)
{
    ladders_play_release(&((trial_screen *)base)->live);
    free(base);
}

screen *board_trial_screen_create(editor *e, app_context *app, sp_error *problem)
{
    if (e->verdict.tone == TONE_FAULT) {
        sp_fail(problem, SP_ERR_INVALID, "%s", e->verdict.text);
        return NULL;
    }
    trial_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->owner = e;
    }
    return (screen *)self;
}
