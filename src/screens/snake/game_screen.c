/* The screen on which Snake is played. */
#include <inttypes.h>
#include <stdlib.h>

#include "app/late_keys.h"
#include "screens/screens.h"
#include "screens/snake/card.h"
#include "screens/snake/draw.h"
#include "screens/snake/ghost.h"
#include "screens/snake/overlay.h"
#include "screens/snake/result.h"
#include "store/levels.h"

static const int64_t SAVE_INTERVAL = 3 * NS_PER_SECOND;

typedef struct game_screen {
    screen base;
    snake_setup setup; /* As it was chosen, for starting again. */
    play live;
    ghost rival_run;
    int64_t best; /* Of the games before this one. */
    bool in_menu;
    bool shows_plan;
    dialog card;
    late_keys late;

    autosave *store;
    save_id id;
    int64_t unsaved_for;
    record handed_over; /* The game as the autopilot was given it, until it makes a move. */
} game_screen;

static bool shows_card(const game_screen *self)
{
    return self->in_menu || self->live.phase == PHASE_ENDED;
}

static void save(game_screen *self, sp_error *error)
{
    record game = {0};
    if (self->live.changed &&
        record_of_snake(&game, &self->live.match, self->live.assisted, error) == SP_OK) {
        autosave_post(self->store, &game, self->id);
    }
    record_release(&game);
    self->live.changed = false;
    self->unsaved_for = 0;
}

/* The stored best may be another's, or missing if the folder cannot be written. */
static void find_best(game_screen *self)
{
    const snake_setup *setup = &self->live.match.setup;
    const int64_t stored = scores_best(&self->store->best, setup);
    if (score_beats(self->live.match.format->unit, stored, self->best)) {
        self->best = stored;
    }
}

static void start(game_screen *self, app_context *app, const snake_setup *setup)
{
    save(self, &app->error);
    if (self->live.phase == PHASE_ENDED && result_beats(&self->live, self->best)) {
        self->best = match_figure(&self->live.match);
    }
    self->id = saves_new_id(RECORD_SNAKE);
    record_release(&self->handed_over);
    if (play_start(&self->live, setup, &app->error) == SP_OK) {
        find_best(self);
    }
}

static void start_afresh(game_screen *self, app_context *app)
{
    sp_error problem;
    ghost_release(&self->rival_run);
    if (levels_prepare(&self->setup, &problem) == SP_OK) {
        start(self, app, &self->setup);
    } else {
        app->error = problem;
    }
}

/* A game in which nothing was eaten is not worth a row among the saves. */
static void restart(game_screen *self, app_context *app)
{
    const snake_match *m = &self->live.match;
    bool eaten = m->round > 0;
    for (size_t seat = 0; seat < sp_snake_count(m->game); seat++) {
        eaten |= sp_snake_get_info(m->game, seat).score > 0;
    }
    save(self, &app->error);
    if (!eaten) {
        autosave_drop(self->store, self->id);
    }
    start_afresh(self, app);
}

static void swap_pilot(game_screen *self, app_context *app)
{
    play *live = &self->live;
    play_swap_pilot(live);
    self->setup.autopilot &= live->piloted;
    record_release(&self->handed_over);
    if (live->piloted && play_counts(live)) {
        record_of_snake(&self->handed_over, &live->match, false, &app->error);
    }
}

/* The autopilot's first move ends the person's game, so that is when their score is entered. */
static void keep_score(game_screen *self, app_context *app)
{
    record *game = &self->handed_over;
    if (game->commands == NULL || !self->live.assisted) {
        return;
    }
    game->credit = scores_credit(self->store->name);
    if (scores_may_rank(game)) {
        const int64_t score = self->live.kept_score = game->result.scores[0];
        self->best = MAX(self->best, score);
        toasts_say(&app->messages,
                   "The autopilot has taken over. Your score of %" PRId64
                   " is kept, and the rest of this game does not count.",
                   score);
        autosave_score(self->store, game);
    } else {
        toasts_say(&app->messages, "The autopilot has taken over, so this game does not count.");
    }
    record_release(game);
}

static void start_race(game_screen *self, app_context *app)
{
    if (ghost_start(&self->rival_run, &self->live.match, &app->error) == SP_OK) {
        start(self, app, &self->rival_run.live.match.setup);
        self->live.piloted = false;
    }
}

static void show_last_seconds(const game_screen *self, app_context *app)
{
    record game = {0};
    if (record_of_snake(&game, &self->live.match, false, &app->error) == SP_OK &&
        match_copy(&game.replayed, &self->live.match, &app->error) == SP_OK) {
        app_push(app, replay_screen_create(app, &game, true));
    }
    record_release(&game);
}

static void press(game_screen *self, app_context *app, int button)
{
    self->in_menu &= button == CARD_SETTINGS || button == CARD_HELP;
    self->card.buttons.focus = 0;
    switch (button) {
    case CARD_RESUME: play_resume(&self->live); break;
    case CARD_NEXT_ROUND: play_next_round(&self->live, &app->error); break;
    case CARD_RESTART: restart(self, app); break;
    case CARD_LAST_SECONDS: show_last_seconds(self, app); break;
    case CARD_RACE: start_race(self, app); break;
    case CARD_SCORES: app_push(app, scores_screen_create(app, NULL)); break;
    case CARD_SETTINGS: app_push(app, settings_screen_create(app)); break;
    case CARD_HELP: app_push(app, help_screen_create(app)); break;
    case CARD_SETUP: app_replace(app, snake_setup_screen_create(app)); break;
    case CARD_HOME: app_replace(app, home_screen_create(app)); break;
    default: app_quit(app); break;
    }
}

static void handle_play(game_screen *self, app_context *app, const action *act)
{
    play *live = &self->live;
    /* Losing focus does not pause a script, which may be typed in another window. */
    const bool unattended = act->kind == ACTION_FOCUS_LOST && !live->scripted && !live->piloted;
    if (act->kind == ACTION_ARROW) {
        play_steer(live, act->key_set, (sp_dir)(SP_DIR_UP + act->arrow), app->prefs.two_keys);
    } else if (act->kind == ACTION_NEXT) {
        swap_pilot(self, app);
    } else if (act->letter == 'v') {
        self->shows_plan = !self->shows_plan;
    } else if (act->letter == '+' || act->letter == '=' || act->letter == '-') {
        play_hurry(live, act->letter == '-' ? -1 : 1);
    } else if (act->kind == ACTION_PAUSE || act->kind == ACTION_CONFIRM) {
        (live->phase == PHASE_PAUSED ? play_resume : play_pause)(live);
    } else if (unattended || act->kind == ACTION_UNPLUGGED) {
        play_pause(live);
    } else if (act->kind == ACTION_BACK || act->kind == ACTION_POINTER_DOWN) {
        play_pause(live);
        self->in_menu = true;
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    game_screen *self = (game_screen *)base;
    app->key_taken = act->kind == ACTION_ARROW;
    if (late_keys_catch(&self->late, act, act->kind == ACTION_ARROW)) {
        app->key_taken = true;
    } else if (action_is_shortcut(act, '/')) {
        play_pause(&self->live);
        save(self, &app->error);
        press(self, app, CARD_HELP);
    } else if (shows_card(self)) {
        const int button = card_choose(&self->card, app, &self->live, act);
        if (button != 0) {
            press(self, app, button);
        }
    } else if (act->kind == ACTION_ERASE || (act->kind == ACTION_LETTER && act->letter == 'z')) {
        play_rewind(&self->live, &app->error);
    } else if (!act->repeat) {
        handle_play(self, app, act);
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    game_screen *self = (game_screen *)base;
    play *live = &self->live;
    bool moving = !app->shown;
    if (app->shown && (!self->in_menu || live->phase == PHASE_PAUSED)) {
        live->trace = app->trace;
        live->trace_bodies = app->trace_bodies;
        live->script = app->script;
        live->sounds = &app->sounds;
        play_update(live, elapsed, &moving, &app->error);
        keep_score(self, app);
        app->in_play = live->phase == PHASE_RUNNING || live->phase == PHASE_COUNTDOWN;
        moving |= ghost_follow(&self->rival_run, live, elapsed, &app->error);
    }
    moving |= late_keys_update(&self->late, live->phase == PHASE_ENDED, elapsed);
    self->unsaved_for += elapsed;
    if (app->shown && (live->phase != PHASE_RUNNING || self->unsaved_for >= SAVE_INTERVAL)) {
        save(self, &app->error);
    }
    if (shows_card(self)) {
        card_arrange(&self->card, &app->ui, live);
    }
    return moving;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const game_screen *self = (const game_screen *)base;
    const play *live = &self->live;
    const ui_context *ui = &app->ui;
    const camera view = camera_aim(&live->view, snake_board_room(ui), ui->unit);
    snake_draw_score(c, ui, &view, live, self->best);
    snake_draw_board(c, ui, view, &live->view, ghost_view(&self->rival_run));
    if (self->shows_plan && live->piloted && live->autopilot != NULL && !shows_card(self)) {
        snake_draw_plan(c, ui, &view, live);
    }
    if (camera_follows(&view)) {
        snake_draw_guides(c, ui, &view, &live->view);
    }
    overlay_draw(c, ui, &view, live, !shows_card(self));
    if (shows_card(self)) {
        dialog_draw(c, ui, &self->card);
    }
    if (live->phase == PHASE_ENDED) {
        result_draw(c, ui, self->card.extra, live, self->best);
    }
    if (shows_card(self)) {
        ui_draw_menu_hints(c, ui);
    } else {
        overlay_draw_hints(c, ui, live);
    }
}

static void destroy(screen *base)
{
    game_screen *self = (game_screen *)base;
    save(self, NULL);
    autosave_leave(self->store);
    record_release(&self->handed_over);
    ghost_release(&self->rival_run);
    play_release(&self->live);
    snake_setup_release(&self->setup);
    free(self);
}

static game_screen *create(app_context *app, const snake_setup *setup)
{
    game_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->store = &app->store;
        snake_setup_copy(&self->setup, setup, &app->error);
    }
    return self;
}

screen *snake_game_screen_create(app_context *app, const snake_setup *setup)
{
    game_screen *self = create(app, setup);
    if (app->error.status == SP_OK) {
        start_afresh(self, app);
    }
    for (size_t i = 0; app->error.status == SP_OK && snake_setup_warning(&self->setup, i) != NULL;
         i++) {
        toasts_say(&app->messages, "%s", snake_setup_warning(&self->setup, i));
    }
    return (screen *)self;
}

screen *snake_resumed_screen_create(app_context *app, record *game, save_id id)
{
    game_screen *self = create(app, &game->snake);
    if (app->error.status == SP_OK && play_resume_record(&self->live, game, &app->error) == SP_OK) {
        self->id = id;
        self->setup.has_seed = self->setup.has_day = false; /* The next game is a new one. */
        find_best(self);
    }
    return (screen *)self;
}
