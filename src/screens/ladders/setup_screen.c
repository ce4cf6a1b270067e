/* The set-up screen of Snakes and Ladders. Another thread loads and checks each choice. */
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "options/ladders_options.h"
#include "screens/ladders/setup.h"
#include "screens/ladders/setup_seats.h"
#include "screens/level_question.h"
#include "screens/screens.h"
#include "store/boards.h"

/* A game that starts sooner than this shows no glimpse of its set-up. */
static const int64_t UNSEEN_WAIT = 200 * NS_PER_MS;

static void release_trial(setup_trial *t)
{
    sp_ladders_board_destroy(t->board);
    sp_ladders_course_destroy(t->course);
}

static void run_trial(void *context)
{
    setup_trial *t = context;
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

static void shuffle(ladders_setup *setup)
{
    setup->has_seed = false;
    setup->seed = os_fresh_seed();
}

static void turn_to(setup_screen *self, setup_page next, int focus)
{
    self->page = next;
    self->list = (scroller){0};
    self->widgets.focus = focus;
}

static void open_seat(setup_screen *self, const ladders_setup *setup, int seat)
{
    self->seat = seat;
    turn_to(self, SETUP_SEAT, seat < setup->people ? SETUP_NAME : SETUP_COMPUTER);
}

static void open_boards(setup_screen *self, const ladders_setup *setup)
{
    const int chosen = board_list_chosen(&self->boards, setup);
    turn_to(self, SETUP_BOARDS, SETUP_FIRST_BOARD + MAX(chosen, BOARDS_FIRST_OWN));
}

static void go_back(setup_screen *self, app_context *app)
{
    const int openers[] = {[SETUP_BOARDS] = SETUP_OPEN_BOARDS,
                           [SETUP_SEAT] = SETUP_FIRST_SEAT + self->seat,
                           [SETUP_WORLDS] = SETUP_OPEN_WORLDS,
                           [SETUP_RULES] = SETUP_OPEN_RULES};
    if (self->page != SETUP_MAIN) {
        turn_to(self, SETUP_MAIN, openers[self->page]);
        return;
    }
    app->ladders = self->before;
    app_replace(app, home_screen_create(app));
}

static void leave_for(setup_screen *self, app_context *app, screen *next)
{
    self->boards_stale = true;
    app_push(app, next);
}

static void edit_board(setup_screen *self, app_context *app)
{
    sp_error error = {0};
    screen *next = file_editor_screen_create(app, app->ladders.board, &error);
    if (next != NULL) {
        leave_for(self, app, next);
    } else if (error.status != SP_OK) {
        notes_add(&app->store.warnings, "%s", error.message);
    }
}

static void step_option(ladders_setup *setup, const option_spec *option, int step)
{
    const int players = seating_count(setup);
    if (option_member(option, setup) == &setup->first) {
        setup->first = (setup->first + step + players) % players;
        return;
    }
    setup->rules = ladders_setup_rules(setup); /* The finish steps from the one that is shown. */
    option_step(option, setup, step);
    if (setup->rules.either_die) {
        setup->rules.dice.count = 1;
        setup->rules.six_again = false;
    }
}

static void choose_board(setup_screen *self, ladders_setup *setup, int place)
{
    board_list_choose(&self->boards, setup, place);
    self->widgets.focus = self->boards.typing ? SETUP_PATH : self->widgets.focus;
}

/* Answers a widget that is one of a run. */
static void pick(setup_screen *self, app_context *app, form_event event)
{
    ladders_setup *setup = &app->ladders;
    const int first = MIN(event.id - event.id % SETUP_RUN, SETUP_FIRST_BOARD);
    const int index = event.id - first;
    switch (first) {
    case SETUP_FIRST_SEAT: open_seat(self, setup, index); break;
    case SETUP_FIRST_PROFILE:
        self->seat = seating_give_to_person(setup, self->seat, &app->store.people.profiles[index]);
        break;
    case SETUP_FIRST_TOKEN: seating_pick_token(setup, self->seat, index); break;
    case SETUP_FIRST_WORLD: setup->world = index; break;
    case SETUP_FIRST_OPTION:
        step_option(setup, &LADDERS_OPTIONS.rows[index], event.step < 0 ? -1 : 1);
        break;
    default: choose_board(self, setup, index); break;
    }
}

static void seat_guest(setup_screen *self, ladders_setup *setup)
{
    if (self->seat >= setup->people || setup->profiles[self->seat] != 0) {
        self->seat = seating_give_to_person(setup, self->seat, NULL);
    }
    self->widgets.focus = SETUP_NAME;
}

static void answer(setup_screen *self, app_context *app, form_event event)
{
    ladders_setup *setup = &app->ladders;
    const own_board *own = board_list_own(&self->boards, board_list_chosen(&self->boards, setup));
    switch (event.id) {
    case SETUP_BACK: go_back(self, app); break;
    case SETUP_OPEN_BOARDS: open_boards(self, setup); break;
    case SETUP_OPEN_WORLDS: turn_to(self, SETUP_WORLDS, SETUP_FIRST_WORLD + setup->world); break;
    case SETUP_OPEN_RULES: turn_to(self, SETUP_RULES, 0); break;
    case SETUP_DRAW: leave_for(self, app, board_editor_screen_create(app)); break;
    case SETUP_SHUFFLE: shuffle(setup); break;
    case SETUP_PATH: choose_board(self, setup, board_list_file(&self->boards)); break;
    case SETUP_EDIT: edit_board(self, app); break;
    case SETUP_RENAME: leave_for(self, app, rename_board_screen_create(app, own)); break;
    case SETUP_DELETE: leave_for(self, app, delete_board_screen_create(app, own)); break;
    case SETUP_ADD: open_seat(self, setup, seating_add(setup)); break;
    case SETUP_REMOVE:
        seating_remove(setup, self->seat);
        turn_to(self, SETUP_MAIN, SETUP_ADD);
        break;
    case SETUP_NAME: setup->profiles[self->seat] = 0; break;
    case SETUP_GUEST: seat_guest(self, setup); break;
    case SETUP_COMPUTER: self->seat = seating_give_to_computer(setup, self->seat); break;
    default: pick(self, app, event); break;
    }
}

static form_event read_action(setup_screen *self, app_context *app, const action *act)
{
    if (act->kind == ACTION_BACK) {
        return (form_event){.id = act->repeat ? 0 : SETUP_BACK};
    }
    if (act->kind == ACTION_PAUSE && act->from_pad) {
        return (form_event){.id = SETUP_START};
    }
    if (self->page == SETUP_BOARDS && scroller_handle(&self->list, &self->widgets, act)) {
        return (form_event){0};
    }
    return app_form(app, &self->widgets, act);
}

static void handle(screen *base, app_context *app, const action *act)
{
    setup_screen *self = (setup_screen *)base;
    const form_event event = read_action(self, app, act);
    if (event.id == SETUP_START || event.id == SETUP_ODDS) {
        self->waiting = event.id;
        self->chosen = true;
        self->stale |= !boards_is_built_in(&app->ladders); /* Its file may have changed. */
    } else if (event.id != 0) {
        self->waiting = 0;
        self->stale = true;
        answer(self, app, event);
    }
}

static void keep_checking(setup_screen *self, const ladders_setup *setup)
{
    if (job_collect(&self->worker)) {
        release_trial(&self->latest);
        self->latest = self->pending;
        self->pending = (setup_trial){0};
    }
    if (self->stale && !self->worker.busy) {
        self->stale = false;
        self->pending.setup = *setup;
        job_start(&self->worker, run_trial, &self->pending);
    }
}

/* What is gone from the data folder is not gone back to either. */
static void follow_boards(setup_screen *self, app_context *app)
{
    const bool was_own = own_boards_find(&self->boards.own, self->before.board) >= 0;
    board_list_refresh(&self->boards, &app->store.data, &app->ladders);
    if (was_own && own_boards_find(&self->boards.own, self->before.board) < 0) {
        memcpy(self->before.board, app->ladders.board, sizeof self->before.board);
        memcpy(app->prefs.ladders.board, app->ladders.board, sizeof self->before.board);
    }
    self->boards_stale = false;
    self->stale = true;
}

static void go_on(setup_screen *self, app_context *app)
{
    if (self->waiting == SETUP_ODDS) {
        app_push(app, odds_screen_create(app, &app->ladders, self->latest.course));
        return;
    }
    app->prefs.ladders = self->chosen ? app->ladders : app->prefs.ladders;
    app_replace(app, ladders_game_screen_create(app, &app->ladders, self->latest.course));
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    setup_screen *self = (setup_screen *)base;
    if (self->boards_stale) {
        follow_boards(self, app);
    }
    keep_checking(self, &app->ladders);
    self->unseen = self->worker.busy ? MAX(self->unseen - elapsed, 0) : 0;
    if (self->waiting != 0 && !self->worker.busy) {
        if (setup_problem(self) == NULL) {
            go_on(self, app);
        }
        self->waiting = 0;
    }
    setup_arrange(self, app);
    return self->worker.busy;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const setup_screen *self = (const setup_screen *)base;
    if (self->unseen == 0) {
        setup_draw(self, app, c);
    }
}

static void destroy(screen *base)
{
    setup_screen *self = (setup_screen *)base;
    job_cancel(&self->worker);
    release_trial(&self->pending);
    release_trial(&self->latest);
    board_list_release(&self->boards);
    free(self);
}

screen *ladders_setup_screen_create(app_context *app, bool start_at_once)
{
    setup_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        seating_follow_profiles(&app->ladders, &app->store.people);
        board_list_open(&self->boards, &app->store.data, &app->ladders, &app->error);
        self->widgets.focus = SETUP_START;
        self->before = app->ladders;
        self->stale = true;
        self->waiting = start_at_once ? SETUP_START : 0;
        self->unseen = start_at_once ? UNSEEN_WAIT : 0;
        if (!app->ladders.has_seed) {
            shuffle(&app->ladders);
        }
    }
    return (screen *)self;
}
