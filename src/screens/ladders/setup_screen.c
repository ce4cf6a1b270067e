/* The set-up screen of Snakes and Ladders. Another thread loads and checks each choice. */
#include <stdlib.h>

#include "app/job.h"
#include "base/fail.h"
#include "screens/ladders/draw.h"
#include "screens/ladders/setup_form.h"
#include "screens/screens.h"
#include "store/boards.h"

/* A game that starts sooner than this shows no glimpse of its set-up. */
static const int64_t UNSEEN_WAIT = 200 * NS_PER_MS;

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

typedef struct setup_scene {
    scene base;
    page sheet;
    ladders_form options;
    ladders_setup before; /* What to go back to, if the choices are left unplayable. */
    job worker;
    trial pending, latest;
    bool stale;    /* The choices have changed since the worker last began. */
    bool starting; /* Start was pressed, and waits for the worker. */
    bool chosen;   /* It was pressed here, so these choices are the ones to remember. */
    int64_t unseen;
} setup_scene;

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

static const char *problem_of(const setup_scene *self)
{
    return self->latest.problem.status != SP_OK ? self->latest.problem.message : NULL;
}

static void shuffle(setup_scene *self, ladders_setup *setup)
{
    setup->has_seed = false;
    setup->seed = os_fresh_seed();
    self->stale = true;
}

static void handle(scene *base, app *host, const action *act)
{
    setup_scene *self = (setup_scene *)base;
    const form_event event = app_form(host, &self->sheet.widgets, act);
    if (act->kind == ACTION_BACK || event.id == BUTTON_BACK) {
        host->ladders = problem_of(self) != NULL ? self->before : host->ladders;
        app_replace(host, home_scene(host));
    } else if (event.id == BUTTON_SHUFFLE) {
        shuffle(self, &host->ladders);
    } else if (event.id != 0) {
        self->starting = self->chosen = event.id == BUTTON_START;
        self->stale |= !self->starting || self->options.from_file; /* A file may have changed. */
        ladders_form_apply(&self->options, event);
    }
}

static void keep_checking(setup_scene *self, const ladders_setup *setup)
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

static bool update(scene *base, app *host, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {{BUTTON_START, "Start", NULL, 0},
                                            {BUTTON_BACK, "Back", "Esc", 0},
                                            {BUTTON_SHUFFLE, "New board", "N", 'n'}};
    setup_scene *self = (setup_scene *)base;
    keep_checking(self, &host->ladders);
    self->unseen = self->worker.busy ? MAX(self->unseen - elapsed, 0) : 0;
    if (self->starting && !self->worker.busy) {
        self->starting = false;
        if (problem_of(self) == NULL) {
            host->prefs.ladders = self->chosen ? host->ladders : host->prefs.ladders;
            app_replace(host, ladders_game_scene(host, &host->ladders, self->latest.course));
        }
    }
    ladders_form_arrange(&self->sheet, &host->look, &self->options);
    page_add_buttons(&self->sheet, &host->look, BUTTONS,
                     ladders_setup_is_random(&host->ladders) ? 3 : 2)
        ->disabled = problem_of(self) != NULL && !self->options.from_file;
    return self->worker.busy;
}

static void draw_preview(canvas *c, const ui *look, rect area, const trial *t)
{
    const float u = look->unit;
    const vec caption = {rect_centre(area).x, area.y + area.h - 14 * u};
    area.h -= 32 * u;
    if (t->board == NULL) {
        canvas_rounded(c, area, 14 * u, look->theme->frame);
        return;
    }
    const viewport view = viewport_fit(t->board, rect_grow(area, -8 * u));
    ladders_draw_board(c, look, &view);
    if (t->course != NULL) {
        text_drawf(c, caption, ui_plain(look, TEXT_SMALL, look->theme->text, ALIGN_CENTRE),
                   "%d squares · about %.0f turns to the finish",
                   sp_ladders_board_squares(t->board), sp_ladders_course_mean_turns(t->course));
    }
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const setup_scene *self = (const setup_scene *)base;
    if (self->unseen == 0) {
        draw_preview(c, &host->look, self->sheet.picture, &self->latest);
        page_draw(c, &host->look, &self->sheet, "Snakes and Ladders",
                  problem_of(self) != NULL || self->latest.board == NULL
                      ? problem_of(self)
                      : sp_ladders_board_warning(self->latest.board, 0));
    }
}

static void destroy(scene *base)
{
    setup_scene *self = (setup_scene *)base;
    job_cancel(&self->worker);
    release_trial(&self->pending);
    release_trial(&self->latest);
    free(self);
}

scene *ladders_setup_scene(app *host, bool start_at_once)
{
    setup_scene *self = app_new_scene(host, sizeof *self, (scene){handle, update, draw, destroy});
    if (self != NULL) {
        self->sheet.widgets.focus = BUTTON_START;
        self->options = ladders_form_of(&host->ladders);
        self->before = host->ladders;
        self->stale = true;
        self->starting = start_at_once;
        self->unseen = start_at_once ? UNSEEN_WAIT : 0;
        if (!host->ladders.has_seed) {
            shuffle(self, &host->ladders);
        }
    }
    return (scene *)self;
}
