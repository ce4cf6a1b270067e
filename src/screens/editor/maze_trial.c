/* Playing the level that is being edited. Nothing is saved, scored or earned. */
#include <stdlib.h>

#include "base/text.h"
#include "match/objectives.h"
#include "screens/editor/maze.h"
#include "screens/screens.h"
#include "screens/snake/draw.h"
#include "screens/snake/hud.h"
#include "screens/snake/play_sound.h"
#include "screens/snake/swipe.h"
#include "store/levels.h"
#include "ui/dialog.h"

/* In units. */
static const float FOOT = 74;
static const vec BUTTON = {150, 44};

/* The ids of widgets. */
enum {
    EDIT = 1,
    AGAIN
};

typedef struct trial_screen {
    screen base;
    editor *owner;
    snake_setup setup;
    play live;
    swipe drag;
    form buttons;
    rect remark;
} trial_screen;

static void start(trial_screen *self, app_context *app)
{
    self->live.sounds = &app->sounds;
    play_start(&self->live, &self->setup, &app->error);
}

static void steer(play *live, sp_dir dir, bool turning)
{
    play_resume(live);
    play_steer(live, 0, dir, turning);
}

static void handle(screen *base, app_context *app, const action *act)
{
    trial_screen *self = (trial_screen *)base;
    const sp_dir swiped = swipe_follow(&self->drag, act, app->ui.unit);
    const int id = action_is_pointer(act) ? app_form(app, &self->buttons, act).id : 0;
    const bool ended = self->live.match.state != MATCH_PLAYING;
    if (id == EDIT || ((act->kind == ACTION_BACK || act->kind == ACTION_PAUSE) && !act->repeat)) {
        app_pop(app);
    } else if (id == AGAIN || action_is_shortcut(act, 'r') ||
               (ended && act->kind == ACTION_CONFIRM && !act->repeat)) {
        start(self, app);
    } else if (act->kind == ACTION_ARROW && !act->repeat) {
        steer(&self->live, (sp_dir)(SP_DIR_UP + act->arrow), app->prefs.two_keys);
    } else if (swiped != SP_DIR_NONE) {
        steer(&self->live, swiped, false);
    } else if (act->kind == ACTION_FOCUS_LOST || act->kind == ACTION_UNPLUGGED) {
        play_pause(&self->live);
    }
}

static void arrange(trial_screen *self, const ui_context *ui)
{
    static const dialog_button BUTTONS[] = {{EDIT, "Edit", "Esc", 0}, {AGAIN, "Again", "R", 0}};
    const float u = ui->unit;
    rect area = {ui->size.x, ui->size.y - (FOOT + BUTTON.y) / 2 * u, BUTTON.x * u, BUTTON.y * u};
    form_clear(&self->buttons);
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        area.x -= area.w + 14 * u;
        dialog_add_button(&self->buttons, &BUTTONS[i], area, i == 0);
    }
    self->remark = (rect){14 * u, area.y, area.x - 28 * u, area.h};
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    trial_screen *self = (trial_screen *)base;
    play *live = &self->live;
    bool moving = false;
    arrange(self, &app->ui);
    play_update(live, elapsed, &moving, &app->error);
    app->in_play = live->phase == PHASE_RUNNING;
    app->tune = play_sound_music(live, snake_view_world(&app->ui, &live->view)->tune);
    return editor_update_checks(self->owner, app) || moving;
}

static void write_remark(const play *live, char *text, size_t size)
{
    const snake_match *m = &live->match;
    const sp_snake_level *level = snake_setup_maze(&m->setup, 0);
    if (m->state != MATCH_PLAYING) {
        sp_append(text, size, "%s", m->state == MATCH_WON ? "Cleared!" : "That try is over.");
    } else if (live->phase == PHASE_COUNTDOWN) {
        sp_append(text, size, "%d…", play_beat(live));
    } else if (live->phase == PHASE_RUNNING) {
        sp_append(text, size, "Trying it out. Nothing counts.");
    } else {
        if (objective_count(level) > 0) {
            sp_append(text, size, "%s. ", objective_words(level, OBJECTIVE_GOAL).text);
        }
        sp_append(text, size, "Press a direction.");
    }
}

static void draw_remark(const trial_screen *self, const ui_context *ui, canvas *c)
{
    char text[160] = "";
    write_remark(&self->live, text, sizeof text);
    rect pill = self->remark;
    const text_style style =
        ui_within(ui_bold(ui, TEXT_BODY + 1, ui->theme->text, ALIGN_CENTRE), pill.w - pill.h);
    pill.w = lesser(text_width(c, style, text) + pill.h, pill.w);
    canvas_rounded(c, pill, pill.h / 2, ui->theme->panel);
    text_draw(c, rect_centre(pill), style, text);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const trial_screen *self = (const trial_screen *)base;
    const play *live = &self->live;
    const ui_context *ui = &app->ui;
    rect room = hud_board_room(ui);
    room.h -= FOOT / 2 * ui->unit;
    const camera view = camera_aim(&live->view, room, ui->unit);
    world_draw_scenery(c, ui, snake_view_world(ui, &live->view), snake_board_bounds(ui, &view));
    snake_draw_board(c, ui, view, &live->view, NULL);
    if (camera_follows(&view)) {
        snake_draw_guides(c, ui, &view, &live->view);
    }
    hud_draw(c, ui, live, NULL, NULL);
    draw_remark(self, ui, c);
    for (size_t i = 0; i < self->buttons.count; i++) {
        form_draw_button(c, ui, &self->buttons.widgets[i]);
    }
}

static void destroy(screen *base)
{
    trial_screen *self = (trial_screen *)base;
    play_release(&self->live);
    snake_setup_release(&self->setup);
    free(self);
}

/* Release the set-up even if this fails. A stage has a speed of its own. */
static sp_status prepare(snake_setup *setup, const sp_snake_level *level, int speed,
                         sp_error *error)
{
    *setup = snake_setup_default();
    setup->mode = snake_level_mode(level);
    setup->speed = speed;
    snprintf(setup->level, sizeof setup->level, "draft");
    setup->levels[0] = sp_snake_level_copy(level, error);
    if (setup->levels[0] == NULL) {
        return SP_ERR_MEMORY;
    }
    setup->level_count = 1;
    if (snake_setup_stage(setup) != NULL) {
        snake_setup_apply_stage(setup);
    }
    return levels_prepare(setup, error);
}

static screen *create(editor *e, app_context *app, const snake_setup *setup)
{
    trial_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL && snake_setup_copy(&self->setup, setup, &app->error) == SP_OK) {
        self->owner = e;
        start(self, app);
    }
    return (screen *)self;
}

screen *maze_trial_screen_create(editor *e, app_context *app, sp_error *problem)
{
    snake_setup setup;
    screen *made = NULL;
    if (prepare(&setup, ((maze_document *)e->document)->level, app->snake.speed, problem) ==
        SP_OK) {
        made = snake_setup_puzzle(&setup) != NULL ? puzzle_trial_screen_create(app, &setup)
                                                  : create(e, app, &setup);
    }
    snake_setup_release(&setup);
    return made;
}
