/* Playing the level that is being edited. Nothing is saved, scored or earned. */
#include <stdlib.h>

#include "base/fail.h"
#include "base/text.h"
#include "match/objectives.h"
#include "screens/editor/maze.h"
#include "screens/snake/draw.h"
#include "screens/snake/hud.h"
#include "screens/snake/play_sound.h"
#include "screens/snake/swipe.h"
#include "ui/dialog.h"

/* In units. */
static const float BAR = 74;
static const float FOOT = 74;
static const vec BUTTON = {150, 44};

static const float GLIDE_SECONDS = 0.1F; /* Of a puzzle's move. */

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
    bool is_puzzle;
    float glide; /* How much of a puzzle's latest move has been shown. */
    swipe drag;
    form buttons;
    rect remark;
} trial_screen;

static void start(trial_screen *self, app_context *app)
{
    self->glide = 1;
    self->live.sounds = &app->sounds;
    play_start(&self->live, &self->setup, &app->error);
}

static void move_in_puzzle(trial_screen *self, app_context *app, sp_dir dir)
{
    play *live = &self->live;
    const uint64_t before = sp_snake_get_tick(live->match.game);
    const sp_dir commands[SP_SNAKE_MAX_SNAKES] = {dir};
    if (match_step(&live->match, commands, NULL, &app->error) == SP_OK &&
        sp_snake_get_tick(live->match.game) > before) {
        self->glide = app->ui.reduced_motion ? 1 : 0;
        play_sound_tick(live);
        if (!snake_view_follow(&live->view, live->match.events)) {
            sp_fail_memory(&app->error);
        }
    }
}

static void undo_move(play *live, app_context *app)
{
    if (match_undo(&live->match, &app->error) == SP_OK &&
        !snake_view_reset(&live->view, live->match.game)) {
        sp_fail_memory(&app->error);
    }
}

static void steer(trial_screen *self, app_context *app, sp_dir dir, bool turning)
{
    if (self->is_puzzle) {
        move_in_puzzle(self, app, dir);
    } else {
        play_resume(&self->live);
        play_steer(&self->live, 0, dir, turning);
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    trial_screen *self = (trial_screen *)base;
    const sp_dir swiped = swipe_follow(&self->drag, act, app->ui.unit);
    const int id = action_is_pointer(act) ? app_form(app, &self->buttons, act).id : 0;
    const bool ended = self->live.match.state != MATCH_PLAYING;
    const bool undoes = act->kind == ACTION_ERASE || act->chord == 'z' ||
                        (act->kind == ACTION_LETTER && act->letter == 'z');
    if (id == EDIT || ((act->kind == ACTION_BACK || act->kind == ACTION_PAUSE) && !act->repeat)) {
        app_pop(app);
    } else if (id == AGAIN || action_is_shortcut(act, 'r') ||
               (ended && act->kind == ACTION_CONFIRM && !act->repeat)) {
        start(self, app);
    } else if (act->kind == ACTION_ARROW && (self->is_puzzle || !act->repeat)) {
        steer(self, app, (sp_dir)(SP_DIR_UP + act->arrow), app->prefs.two_keys);
    } else if (swiped != SP_DIR_NONE) {
        steer(self, app, swiped, false);
    } else if (undoes && self->is_puzzle) {
        undo_move(&self->live, app);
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
    if (self->is_puzzle) {
        self->glide = lesser(self->glide + timing_seconds(elapsed) / GLIDE_SECONDS, 1);
        moving = snake_view_animate(&live->view, timing_seconds(elapsed), self->glide) ||
                 self->glide < 1;
    } else {
        play_update(live, elapsed, &moving, &app->error);
    }
    app->in_play = live->phase == PHASE_RUNNING;
    app->tune = play_sound_music(live, snake_view_world(&app->ui, &live->view)->tune);
    return editor_tend(self->owner, app) || moving;
}

static void remark_on_puzzle(const snake_match *m, const ui_context *ui, char *text, size_t size)
{
    const char *undo = ui->by_pad ? "X undoes." : "Z or Backspace undoes.";
    if (m->state == MATCH_WON) {
        sp_append(text, size, "Solved!");
    } else {
        sp_append(text, size, "%s %s",
                  sp_puzzle_is_stuck(m->game) ? "No move is left." : "Eat every apple.", undo);
    }
}

static void remark_on_game(const play *live, char *text, size_t size)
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
    if (self->is_puzzle) {
        remark_on_puzzle(&self->live.match, ui, text, sizeof text);
    } else {
        remark_on_game(&self->live, text, sizeof text);
    }
    rect pill = self->remark;
    const text_style style =
        ui_within(ui_bold(ui, TEXT_BODY + 1, ui->theme->text, ALIGN_CENTRE), pill.w - pill.h);
    pill.w = lesser(text_width(c, style, text) + pill.h, pill.w);
    canvas_rounded(c, pill, pill.h / 2, ui->theme->panel);
    text_draw(c, rect_centre(pill), style, text);
}

static void draw_puzzle_bar(const trial_screen *self, const ui_context *ui, canvas *c)
{
    const maze_document *maze = self->owner->document;
    const world *place = snake_view_world(ui, &self->live.view);
    const float u = ui->unit;
    char moves[64] = "";
    sp_append(moves, sizeof moves, "Moves %zu", self->live.match.journal.count);
    if (par_search_answer(&maze->search) > 0) {
        sp_append(moves, sizeof moves, " · Par %zu", par_search_answer(&maze->search));
    }
    canvas_rect(c, (rect){0, 0, ui->size.x, BAR * u}, place->bar);
    text_draw(c, (vec){24 * u, BAR / 2 * u},
              ui_within(ui_bold(ui, TEXT_TITLE - 4, place->on_bar, ALIGN_LEFT), ui->size.x / 2),
              maze->cells->title[0] != '\0' ? maze->cells->title : "Untitled");
    text_draw(c, (vec){ui->size.x - 24 * u, BAR / 2 * u},
              ui_bold(ui, TEXT_TITLE - 4, place->gold, ALIGN_RIGHT), moves);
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
    if (self->is_puzzle) {
        draw_puzzle_bar(self, ui, c);
    } else {
        hud_draw(c, ui, live, NULL, NULL);
    }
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

screen *maze_trial_screen_create(editor *e, app_context *app, sp_error *problem)
{
    trial_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self == NULL) {
        return NULL;
    }
    if (maze_setup(&self->setup, ((maze_document *)e->document)->level, problem) != SP_OK) {
        destroy(&self->base);
        return NULL;
    }
    self->owner = e;
    self->is_puzzle = snake_setup_puzzle(&self->setup) != NULL;
    start(self, app);
    return &self->base;
}
