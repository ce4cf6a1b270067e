/* The set-up screen of Snakes and Ladders. Another thread loads and checks each choice. */
#include <stdlib.h>

#include "app/job.h"
#include "base/fail.h"
#include "screens/ladders/draw.h"
#include "screens/ladders/ladders_play.h"
#include "screens/ladders/setup_form.h"
#include "screens/screens.h"
#include "store/boards.h"
#include "ui/menu.h"

/* A game that starts sooner than this shows no glimpse of its set-up. */
static const int64_t UNSEEN_WAIT = 200 * NS_PER_MS;

static const float CAPTION_HEIGHT = 34; /* In units. */

enum {
    BUTTON_START = 1,
    BUTTON_BACK,
    BUTTON_SHUFFLE
};

/* A board as the worker found it. */
typedef struct trial {
    ladders_setup setup;
    sp_ladders_board *board;   /* NULL if it could not be read. */
    sp_ladders_course *course; /* NULL if it cannot be played. */
    sp_error problem;
} trial;

typedef struct setup_screen {
    screen base;
    page sheet;
    ladders_form options;
    ladders_setup before; /* What to go back to, if no game is started. */
    job worker;
    trial pending, latest;
    bool stale;    /* The choices have changed since the worker last began. */
    bool starting; /* Start was pressed, and waits for the worker. */
    bool chosen;   /* It was pressed here, so these choices are the ones to remember. */
    int64_t unseen;
} setup_screen;

static void release_trial(trial *t)
{
    sp_ladders_board_destroy(t->board);
    sp_ladders_course_destroy(t->course);
}

static void run_trial(void *context)
{
    trial *t = context;
    if (t->setup.board[0] == '\0') {
        sp_fail(&t->problem, SP_ERR_INVALID, "Type the path of a board file.");
        return;
    }
    const sp_ladders_rules rules = ladders_setup_rules(&t->setup);
    t->board = boards_load(&t->setup, &t->problem);
    t->course = t->board != NULL ? sp_ladders_course_create(t->board, &rules, &t->problem) : NULL;
    if (t->course != NULL) {
        sp_ladders_destroy(ladders_setup_start(&t->setup, t->course, &t->problem));
    }
}

static const char *problem_of(const setup_screen *self)
{
    return self->latest.problem.status != SP_OK ? self->latest.problem.message : NULL;
}

static void shuffle(setup_screen *self, ladders_setup *setup)
{
    setup->has_seed = false;
    setup->seed = os_fresh_seed();
    self->stale = true;
}

static void handle(screen *base, app_context *app, const action *act)
{
    setup_screen *self = (setup_screen *)base;
    const form_event event = app_form(app, &self->sheet.widgets, act);
    if (act->kind == ACTION_BACK || event.id == BUTTON_BACK) {
        app->ladders = self->before;
        app_replace(app, home_screen_create(app));
    } else if (event.id == BUTTON_SHUFFLE) {
        shuffle(self, &app->ladders);
    } else if (event.id != 0) {
        self->starting = self->chosen = event.id == BUTTON_START;
        self->stale |= !self->starting || self->options.from_file; /* A file may have changed. */
        ladders_form_apply(&self->options, event);
    }
}

static void keep_checking(setup_screen *self, const ladders_setup *setup)
{
    if (job_collect(&self->worker)) {
        release_trial(&self->latest);
        self->latest = self->pending;
        self->pending = (trial){0};
    }
    if (self->stale && !self->worker.busy) {
        self->stale = false;
        self->pending.setup = *setup;
        job_start(&self->worker, run_trial, &self->pending);
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {{BUTTON_START, "Start", NULL, 0},
                                            {BUTTON_BACK, "Back", "Esc", 0},
                                            {BUTTON_SHUFFLE, "New board", "N", 'n'}};
    setup_screen *self = (setup_screen *)base;
    keep_checking(self, &app->ladders);
    self->unseen = self->worker.busy ? MAX(self->unseen - elapsed, 0) : 0;
    if (self->starting && !self->worker.busy) {
        self->starting = false;
        if (problem_of(self) == NULL) {
            app->prefs.ladders = self->chosen ? app->ladders : app->prefs.ladders;
            app_replace(app, ladders_game_screen_create(app, &app->ladders, self->latest.course));
        }
    }
    ladders_form_arrange(&self->sheet, &app->ui, &self->options);
    page_add_buttons(&self->sheet, &app->ui, BUTTONS,
                     ladders_setup_is_random(&app->ladders) ? 3 : 2)
        ->disabled = problem_of(self) != NULL && !self->options.from_file;
    return self->worker.busy;
}

/* Draws the board in its world, over a bar that says how long a game takes. */
static void draw_preview(canvas *c, const ui_context *ui, rect area, const trial *t)
{
    const float u = ui->unit;
    const world *place = ladders_world(ui, &t->setup);
    const rect bar = {area.x, area.y + area.h - CAPTION_HEIGHT * u, area.w, CAPTION_HEIGHT * u};
    menu_draw_card(c, ui, area);
    canvas_clip_rounded(c, area, MENU_CARD_CORNER * u);
    world_draw_scenery(c, ui, place, (rect){0});
    canvas_rect(c, bar, place->bar);
    canvas_unclip(c);
    area.h -= bar.h;
    if (t->board != NULL) {
        const viewport view = viewport_fit(t->board, rect_grow(area, -22 * u));
        ladders_draw_board(c, ui, &view);
    }
    if (t->course != NULL) {
        text_drawf(c, rect_centre(bar),
                   ui_within(ui_bold(ui, TEXT_SMALL, place->on_bar, ALIGN_CENTRE), bar.w - 24 * u),
                   "%d squares · about %.0f turns to the castle",
                   sp_ladders_board_squares(t->board), sp_ladders_course_mean_turns(t->course));
    }
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const setup_screen *self = (const setup_screen *)base;
    if (self->unseen == 0) {
        menu_draw_backdrop(c, &app->ui);
        draw_preview(c, &app->ui, self->sheet.picture, &self->latest);
        page_draw(c, &app->ui, &self->sheet, "Snakes and Ladders",
                  problem_of(self) != NULL || self->latest.board == NULL
                      ? problem_of(self)
                      : sp_ladders_board_warning(self->latest.board, 0));
        ladders_form_draw_tokens(c, &app->ui, &self->sheet);
    }
}

static void destroy(screen *base)
{
    setup_screen *self = (setup_screen *)base;
    job_cancel(&self->worker);
    release_trial(&self->pending);
    release_trial(&self->latest);
    free(self);
}

screen *ladders_setup_screen_create(app_context *app, bool start_at_once)
{
    setup_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->sheet.widgets.focus = BUTTON_START;
        self->options = ladders_form_of(&app->ladders);
        self->before = app->ladders;
        self->stale = true;
        self->starting = start_at_once;
        self->unseen = start_at_once ? UNSEEN_WAIT : 0;
        if (!app->ladders.has_seed) {
            shuffle(self, &app->ladders);
        }
    }
    return (screen *)self;
}
