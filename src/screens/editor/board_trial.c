/* Playing the board that is being edited, against the computer. Nothing is saved or earned. */
#include <stdlib.h>

#include "app/timing.h"
#include "base/fail.h"
#include "screens/editor/board.h"
#include "screens/editor/editor_parts.h"
#include "screens/ladders/controls.h"

/* The ids of widgets. */
enum {
    UNDO = CONTROL_OTHERS,
    EDIT,
    AGAIN
};

typedef struct trial_screen {
    screen base;
    editor *owner;
    bool started; /* Until the course has been worked out, the editor stays in view. */
    ladders_play live;
    panel places;
    controls input;
    ladders_ask asked; /* At the latest update. */
} trial_screen;

static void start(trial_screen *self, app_context *app)
{
    const board_document *b = self->owner->document;
    ladders_setup setup = ladders_setup_default();
    setup.people = setup.computers = 1;
    setup.rules = b->length.rules;
    setup.has_finish = true;
    setup.world = app->ladders.world;
    setup.seed = os_fresh_seed();
    snprintf(setup.board, sizeof setup.board, "%s",
             b->lines.title[0] != '\0' ? b->lines.title : "Your board");
    self->started = ladders_play_start(&self->live, &setup, b->length.course, &app->error) == SP_OK;
}

static void handle(screen *base, app_context *app, const action *act)
{
    trial_screen *self = (trial_screen *)base;
    if (self->started &&
        controls_point_at_board(&self->input, app, &self->places, &self->live, act)) {
        return;
    }
    const int id = app_form(app, &self->input.buttons, act).id;
    if (id == EDIT || ((act->kind == ACTION_BACK || act->kind == ACTION_PAUSE) && !act->repeat)) {
        app_pop(app);
    } else if (id == AGAIN || (id == CONTROL_GO && ladders_play_has_ended(&self->live))) {
        start(self, app);
    } else if (id == UNDO) {
        ladders_play_undo(&self->live, &app->error);
    } else if (id >= CONTROL_CHOICE) {
        ladders_play_choose(&self->live, id - CONTROL_CHOICE, &app->error);
    } else if (id != 0) {
        ladders_play_press(&self->live, &app->error);
    }
}

static void arrange(trial_screen *self, const ui_context *ui)
{
    static const dialog_button ROW[CONTROLS_IN_ROW] = {
        {UNDO, "Undo", NULL, 0}, {AGAIN, "Again", "R", 'r'}, {EDIT, "Edit", "Esc", 0}};
    const ladders_play *live = &self->live;
    if (self->asked != ladders_play_asks(live)) {
        self->asked = ladders_play_asks(live);
        self->input.buttons.focus = 0;
    }
    self->places = panel_layout(ui, live->view.layout.board, live->view.shown.players);
    controls_arrange(&self->input, ui, &self->places, live, ROW)->disabled =
        !ladders_play_can_undo(live);
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    trial_screen *self = (trial_screen *)base;
    editor *e = self->owner;
    const course_job *length = &((const board_document *)e->document)->length;
    const bool checking = editor_update_checks(e, app);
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
    return checking || moving;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const trial_screen *self = (const trial_screen *)base;
    if (!self->started) {
        editor_draw(self->owner, &app->ui, c);
        return;
    }
    panel_draw_play(c, &app->ui, &self->places, self->input.dice, &self->live);
    controls_draw(c, &app->ui, &self->input, &self->live);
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
