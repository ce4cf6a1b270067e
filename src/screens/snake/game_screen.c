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

typedef struct game_scene {
    scene base;
    snake_setup setup; /* As it was chosen, for starting again. */
    play live;
    ghost rival_run;
    int64_t best; /* Of the games before this one. */
    bool in_menu;
    bool shows_plan;
    dialog card;
    late_keys late;

    keeper *store;
    save_id id;
    int64_t unsaved_for;
    record handed_over; /* The game as the autopilot was given it, until it makes a move. */
} game_scene;

static bool shows_card(const game_scene *self)
{
    return self->in_menu || self->live.phase == PHASE_ENDED;
}

static void save(game_scene *self, sp_error *error)
{
    record game = {0};
    if (self->live.changed &&
        record_of_snake(&game, &self->live.match, self->live.assisted, error) == SP_OK) {
        keeper_post(self->store, &game, self->id);
    }
    record_release(&game);
    self->live.changed = false;
    self->unsaved_for = 0;
}

/* The stored best may be another's, or missing if the folder cannot be written. */
static void find_best(game_scene *self)
{
    const snake_setup *setup = &self->live.match.setup;
    const int64_t stored = scores_best(&self->store->best, setup);
    if (result_is_better(setup, stored, self->best)) {
        self->best = stored;
    }
}

static void start(game_scene *self, app *host, const snake_setup *setup)
{
    save(self, &host->error);
    if (self->live.phase == PHASE_ENDED && result_beats(&self->live, self->best)) {
        self->best = result_figure(&self->live.match);
    }
    self->id = saves_new_id(RECORD_SNAKE);
    record_release(&self->handed_over);
    if (play_start(&self->live, setup, &host->error) == SP_OK) {
        find_best(self);
    }
}

static void start_afresh(game_scene *self, app *host)
{
    sp_error problem;
    ghost_release(&self->rival_run);
    if (levels_prepare(&self->setup, &problem) == SP_OK) {
        start(self, host, &self->setup);
    } else {
        host->error = problem;
    }
}

/* A game in which nothing was eaten is not worth a row among the saves. */
static void restart(game_scene *self, app *host)
{
    const snake_match *m = &self->live.match;
    bool eaten = m->round > 0;
    for (size_t seat = 0; seat < sp_snake_count(m->game); seat++) {
        eaten |= sp_snake_get_info(m->game, seat).score > 0;
    }
    save(self, &host->error);
    if (!eaten) {
        keeper_drop(self->store, self->id);
    }
    start_afresh(self, host);
}

static void swap_pilot(game_scene *self, app *host)
{
    play *live = &self->live;
    play_swap_pilot(live);
    self->setup.autopilot &= live->piloted;
    record_release(&self->handed_over);
    if (live->piloted && play_counts(live)) {
        record_of_snake(&self->handed_over, &live->match, false, &host->error);
    }
}

/* The autopilot's first move ends the person's game, so that is when their score is entered. */
static void keep_score(game_scene *self, app *host)
{
    record *game = &self->handed_over;
    if (game->commands == NULL || !self->live.assisted) {
        return;
    }
    game->credit = scores_credit(self->store->name);
    if (scores_may_rank(game)) {
        const int64_t score = self->live.kept_score = game->result.scores[0];
        self->best = MAX(self->best, score);
        toasts_say(&host->messages,
                   "The autopilot has taken over. Your score of %" PRId64
                   " is kept, and the rest of this game does not count.",
                   score);
        keeper_score(self->store, game);
    } else {
        toasts_say(&host->messages, "The autopilot has taken over, so this game does not count.");
    }
    record_release(game);
}

static void start_race(game_scene *self, app *host)
{
    if (ghost_start(&self->rival_run, &self->live.match, &host->error) == SP_OK) {
        start(self, host, &self->rival_run.run.snake);
        self->live.piloted = false;
    }
}

static void show_last_seconds(const game_scene *self, app *host)
{
    record game = {0};
    if (record_of_snake(&game, &self->live.match, false, &host->error) == SP_OK) {
        app_push(host, replay_scene(host, &game, true));
    }
    record_release(&game);
}

static void press(game_scene *self, app *host, int button)
{
    self->in_menu &= button == CARD_SETTINGS || button == CARD_HELP;
    self->card.buttons.focus = 0;
    switch (button) {
    case CARD_RESUME: play_resume(&self->live); break;
    case CARD_NEXT_ROUND: play_next_round(&self->live, &host->error); break;
    case CARD_RESTART: restart(self, host); break;
    case CARD_LAST_SECONDS: show_last_seconds(self, host); break;
    case CARD_RACE: start_race(self, host); break;
    case CARD_SCORES: app_push(host, scores_scene(host)); break;
    case CARD_SETTINGS: app_push(host, settings_scene(host)); break;
    case CARD_HELP: app_push(host, help_scene(host)); break;
    case CARD_SETUP: app_replace(host, snake_setup_scene(host)); break;
    case CARD_HOME: app_replace(host, home_scene(host)); break;
    default: app_quit(host); break;
    }
}

static void handle_play(game_scene *self, app *host, const action *act)
{
    play *live = &self->live;
    /* Losing focus does not pause a script, which may be typed in another window. */
    const bool unattended = act->kind == ACTION_FOCUS_LOST && !live->scripted && !live->piloted;
    if (act->kind == ACTION_ARROW) {
        play_steer(live, act->key_set, (sp_dir)(SP_DIR_UP + act->arrow), host->prefs.two_keys);
    } else if (act->kind == ACTION_NEXT) {
        swap_pilot(self, host);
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

static void handle(scene *base, app *host, const action *act)
{
    game_scene *self = (game_scene *)base;
    host->key_taken = act->kind == ACTION_ARROW;
    if (late_keys_catch(&self->late, act, act->kind == ACTION_ARROW)) {
        host->key_taken = true;
    } else if (action_is_shortcut(act, '/')) {
        play_pause(&self->live);
        save(self, &host->error);
        press(self, host, CARD_HELP);
    } else if (shows_card(self)) {
        const int button = card_choose(&self->card, host, &self->live, act);
        if (button != 0) {
            press(self, host, button);
        }
    } else if (act->kind == ACTION_ERASE || (act->kind == ACTION_LETTER && act->letter == 'z')) {
        play_rewind(&self->live, &host->error);
    } else if (!act->repeat) {
        handle_play(self, host, act);
    }
}

static bool update(scene *base, app *host, int64_t elapsed)
{
    game_scene *self = (game_scene *)base;
    play *live = &self->live;
    bool moving = !host->shown;
    if (host->shown && (!self->in_menu || live->phase == PHASE_PAUSED)) {
        live->trace = host->trace;
        live->script = host->script;
        live->sounds = &host->sounds;
        play_update(live, elapsed, &moving, &host->error);
        keep_score(self, host);
        host->in_play = live->phase == PHASE_RUNNING || live->phase == PHASE_COUNTDOWN;
        moving |= ghost_follow(&self->rival_run, live, elapsed, &host->error);
    }
    moving |= late_keys_update(&self->late, live->phase == PHASE_ENDED, elapsed);
    self->unsaved_for += elapsed;
    if (host->shown && (live->phase != PHASE_RUNNING || self->unsaved_for >= SAVE_INTERVAL)) {
        save(self, &host->error);
    }
    if (shows_card(self)) {
        card_arrange(&self->card, &host->look, live);
    }
    return moving;
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const game_scene *self = (const game_scene *)base;
    const play *live = &self->live;
    const ui *look = &host->look;
    const camera view = camera_aim(&live->view, snake_board_room(look), look->unit);
    snake_draw_score(c, look, &view, live, self->best);
    snake_draw_board(c, look, view, &live->view, ghost_stage(&self->rival_run));
    if (self->shows_plan && live->piloted && live->autopilot != NULL && !shows_card(self)) {
        snake_draw_plan(c, look, &view, live);
    }
    if (camera_follows(&view)) {
        snake_draw_guides(c, look, &view, &live->view);
    }
    overlay_draw(c, look, &view, live, !shows_card(self));
    if (shows_card(self)) {
        dialog_draw(c, look, &self->card);
    }
    if (live->phase == PHASE_ENDED) {
        result_draw(c, look, self->card.extra, live, self->best);
    }
    if (shows_card(self)) {
        ui_draw_menu_hints(c, look);
    } else {
        overlay_draw_hints(c, look, live);
    }
}

static void destroy(scene *base)
{
    game_scene *self = (game_scene *)base;
    save(self, NULL);
    keeper_leave(self->store);
    record_release(&self->handed_over);
    ghost_release(&self->rival_run);
    play_release(&self->live);
    snake_setup_release(&self->setup);
    free(self);
}

static game_scene *create(app *host, const snake_setup *setup)
{
    game_scene *self = app_new_scene(host, sizeof *self, (scene){handle, update, draw, destroy});
    if (self != NULL) {
        self->store = &host->store;
        snake_setup_copy(&self->setup, setup, &host->error);
    }
    return self;
}

scene *snake_game_scene(app *host, const snake_setup *setup)
{
    game_scene *self = create(host, setup);
    if (host->error.status == SP_OK) {
        start_afresh(self, host);
    }
    for (size_t i = 0; host->error.status == SP_OK && snake_setup_warning(&self->setup, i) != NULL;
         i++) {
        toasts_say(&host->messages, "%s", snake_setup_warning(&self->setup, i));
    }
    return (scene *)self;
}

scene *snake_resumed_scene(app *host, record *game, save_id id)
{
    game_scene *self = create(host, &game->snake);
    if (host->error.status == SP_OK &&
        play_resume_record(&self->live, game, &host->error) == SP_OK) {
        self->id = id;
        self->setup.has_seed = self->setup.has_day = false; /* The next game is a new one. */
        find_best(self);
    }
    return (scene *)self;
}
