/* The screen on which Snake is played. */
#include <stdlib.h>

#include "app/late_keys.h"
#include "screens/adventure/journey.h"
#include "screens/daily/challenge_play.h"
#include "screens/screens.h"
#include "screens/snake/card.h"
#include "screens/snake/draw.h"
#include "screens/snake/hint.h"
#include "screens/snake/hud.h"
#include "screens/snake/overlay.h"
#include "screens/snake/play_sound.h"
#include "screens/snake/skip.h"
#include "screens/snake/stage_result.h"
#include "screens/snake/swipe.h"

/* How long the end of a game has the window to itself, before its card comes. */
static const int64_t CRASH_MOMENT = 800 * NS_PER_MS;
static const int64_t TRIUMPH_MOMENT = 1500 * NS_PER_MS;

static const float TRIUMPH_STAR_SIDE = 150; /* In units. */

typedef struct game_screen {
    screen base;
    attempts game;
    bool shows_card;
    bool shows_plan;
    card menu;
    int64_t since_end;
    late_keys late;     /* After the end of a round. */
    late_keys late_out; /* After the last person has gone out of one. */
    swipe drag;
    rule_hints hints;
} game_screen;

static void show_last_seconds(const snake_match *m, app_context *app)
{
    record game = {0};
    if (record_of_snake(&game, m, false, &app->error) == SP_OK &&
        match_copy(&game.replayed, m, &app->error) == SP_OK) {
        app_push(app, replay_screen_create(app, &game, true));
    }
    record_release(&game);
}

/* Returns whether the button is one that leads back to play. */
static bool go_on(attempts *game, app_context *app, card_button button)
{
    switch (button) {
    case CARD_RESUME: play_resume(&game->live); return true;
    case CARD_NEXT_ROUND: play_next_round(&game->live, &app->error); return true;
    case CARD_RESTART: attempts_retry(game, app); return true;
    case CARD_NEW_GAME: attempts_start(game, app); return true;
    case CARD_RACE: attempts_race(game, app, &game->live.match); return true;
    case CARD_SLOWER:
    case CARD_FULL_SPEED:
        snake_setup_choose_slower(&game->setup, button == CARD_SLOWER);
        attempts_start(game, app);
        return true;
    case CARD_SAME_MAZE:
    case CARD_FIRST_MAZE:
        game->setup.stage = button == CARD_SAME_MAZE ? game->live.match.stage : 0;
        attempts_start(game, app);
        return true;
    default: return false;
    }
}

static void play_next_stage(const attempts *game, app_context *app)
{
    const snake_setup setup = journey_setup(game->tries.next);
    app_replace(app, continued_screen_create(app, &setup));
}

static void press(game_screen *self, app_context *app, card_button button)
{
    if (go_on(&self->game, app, button)) {
        self->shows_card = false;
        self->menu = (card){0};
    }
    switch (button) {
    case CARD_LAST_SECONDS: show_last_seconds(&self->game.live.match, app); break;
    case CARD_SCORES: app_push(app, scores_screen_create(app, self->game.best.key)); break;
    case CARD_SETTINGS: app_push(app, settings_screen_create(app)); break;
    case CARD_HELP: app_push(app, help_screen_create(app)); break;
    case CARD_SETUP: app_replace(app, snake_setup_screen_create(app)); break;
    case CARD_VERSUS: app_replace(app, versus_return_screen_create(app, &self->game.setup)); break;
    case CARD_NEXT_STAGE: play_next_stage(&self->game, app); break;
    case CARD_MAP:
        app_replace(app, map_screen_create(app, snake_setup_shipped_stage(&self->game.setup)));
        break;
    case CARD_COPY: challenge_copy_result(app, &self->game.live); break;
    case CARD_CALENDAR:
        app_replace(app, daily_return_screen_create(app, self->game.live.match.setup.day));
        break;
    case CARD_HOME: app_replace(app, home_screen_create(app)); break;
    case CARD_QUIT: app_quit(app); break;
    default: break;
    }
}

static bool presses_pause(const ui_context *ui, const action *act)
{
    return act->kind == ACTION_POINTER_DOWN && !act->repeat &&
           rect_contains(hud_pause_area(ui), act->pointer);
}

static void handle_play(game_screen *self, app_context *app, const action *act)
{
    play *live = &self->game.live;
    /* Losing focus does not pause a script, which may be typed in another window. */
    const bool unattended = act->kind == ACTION_FOCUS_LOST && !live->scripted && !live->piloted;
    if (act->kind == ACTION_ARROW) {
        play_steer(live, act->key_set, (sp_dir)(SP_DIR_UP + act->arrow), app->prefs.two_keys);
    } else if (act->kind == ACTION_NEXT) {
        attempts_swap_pilot(&self->game, app);
    } else if (act->letter == 'v') {
        self->shows_plan = !self->shows_plan;
    } else if (act->letter == '+' || act->letter == '=' || act->letter == '-') {
        play_hurry(live, act->letter == '-' ? -1 : 1);
    } else if (act->kind == ACTION_PAUSE || act->kind == ACTION_CONFIRM) {
        (live->phase == PHASE_PAUSED ? play_resume : play_pause)(live);
    } else if (unattended || act->kind == ACTION_UNPLUGGED) {
        play_pause(live);
    } else if (act->kind == ACTION_POINTER_DOWN && live->phase == PHASE_PAUSED) {
        play_resume(live);
    } else if (act->kind == ACTION_BACK || presses_pause(&app->ui, act)) {
        play_pause(live);
        self->shows_card = true;
    }
}

/* Returns whether an action is a press of any key or button but those that open the menu. */
static bool asks_to_skip(const ui_context *ui, const action *act)
{
    switch (act->kind) {
    case ACTION_ARROW:
    case ACTION_CONFIRM:
    case ACTION_PAUSE:
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
    case ACTION_ERASE:
    case ACTION_LETTER: return !act->repeat;
    case ACTION_POINTER_DOWN: return !act->repeat && !presses_pause(ui, act);
    default: return false;
    }
}

/* An arrow, or the start of a swipe, may have been meant for the snake that has just crashed. */
static void handle_skip(game_screen *self, const action *act)
{
    const bool steers = act->kind == ACTION_ARROW || act->kind == ACTION_POINTER_DOWN;
    if (!steers || !late_keys_catch(&self->late_out, act, true)) {
        skip_start(&self->game.live);
    }
}

/* Keys work before the card of a result has come, and a click or an arrow brings it at once. */
static void handle_card(game_screen *self, app_context *app, const action *act)
{
    const bool shown = self->shows_card;
    const bool summons = act->kind == ACTION_POINTER_DOWN || act->kind == ACTION_ARROW ||
                         act->kind == ACTION_NEXT || act->kind == ACTION_PREVIOUS;
    self->shows_card |= summons && self->late.wait == 0;
    if (self->game.live.phase != PHASE_ENDED && presses_pause(&app->ui, act)) {
        press(self, app, CARD_RESUME);
    } else if (shown || !action_is_pointer(act)) {
        press(self, app, card_choose(&self->menu, app, &self->game, act));
    }
}

static bool has_lost_stage(const play *live)
{
    return live->match.state == MATCH_OVER && snake_setup_stage(&live->match.setup) != NULL;
}

/* No key that steers asks for this, so it need not wait for the hands to stop. */
static bool asks_to_retry(const action *act)
{
    return !act->repeat && act->kind != ACTION_ARROW &&
           (act->kind == ACTION_CONFIRM || act->letter == ' ' || act->letter == 'r');
}

static void handle(screen *base, app_context *app, const action *act)
{
    game_screen *self = (game_screen *)base;
    play *live = &self->game.live;
    const sp_dir swiped = swipe_follow(&self->drag, act, app->ui.unit);
    app->key_taken = act->kind == ACTION_ARROW;
    if (has_lost_stage(live) && self->late.wait > 0 && asks_to_retry(act)) {
        press(self, app, CARD_RESTART);
    } else if (late_keys_catch(&self->late, act, act->kind == ACTION_ARROW)) {
        app->key_taken = true;
    } else if (action_is_shortcut(act, '/')) {
        play_pause(live);
        attempts_save(&self->game, &app->error);
        press(self, app, CARD_HELP);
    } else if (self->shows_card || live->phase == PHASE_ENDED) {
        self->drag.held = false;
        handle_card(self, app, act);
    } else if (skip_is_offered(live) && asks_to_skip(&app->ui, act)) {
        handle_skip(self, act);
    } else if (swiped != SP_DIR_NONE) {
        play_steer(live, 0, swiped, false);
    } else if (act->kind == ACTION_ERASE || (act->kind == ACTION_LETTER && act->letter == 'z')) {
        play_rewind(live, &app->error);
    } else if (!act->repeat) {
        handle_play(self, app, act);
    }
}

/* Returns whether the card is still on its way. */
static bool update_card(game_screen *self, const ui_context *ui, int64_t elapsed)
{
    const attempts *game = &self->game;
    const bool ended = game->live.phase == PHASE_ENDED;
    const bool triumph =
        game->celebrated || sp_snake_get_state(game->live.match.game) == SP_SNAKE_WON;
    self->since_end = ended ? self->since_end + elapsed : 0;
    self->shows_card |= ended && game->live.skipping;
    self->shows_card |= self->since_end >= (triumph ? TRIUMPH_MOMENT : CRASH_MOMENT);
    return (ended || self->shows_card) &&
           card_update(&self->menu, ui, game, self->shows_card, elapsed);
}

/* Returns how many stars have popped in: on the card, or before that over the board. */
static int stars_popped(const game_screen *self)
{
    const play *live = &self->game.live;
    if (live->match.state != MATCH_WON || snake_setup_stage(&live->match.setup) == NULL) {
        return 0;
    }
    return star_row_popped(self->shows_card
                               ? stage_result_stars(live, self->menu.age)
                               : stage_result_triumph(live, timing_seconds(self->since_end)));
}

/*
 * A trophy's toast shares the foot of the window with prompts and hints, which come first. Returns
 * whether the hint is about to change.
 */
static bool update_foot(game_screen *self, app_context *app, int64_t elapsed)
{
    const play *live = &self->game.live;
    const bool running = live->phase == PHASE_RUNNING;
    self->hints.played += running ? elapsed : 0;
    app->trophy_news.displaced = !self->shows_card && live->phase != PHASE_ENDED &&
                                 (!running || hint_current(&self->hints) != NULL);
    return live->phase == PHASE_READY && hint_wait(&self->hints, elapsed);
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    game_screen *self = (game_screen *)base;
    const play *live = &self->game.live;
    const bool held = live->phase == PHASE_PAUSED || live->phase == PHASE_ENDED;
    bool moving = !app->shown;
    if (app->shown && (!self->shows_card || held)) {
        moving = attempts_update(&self->game, app, elapsed);
    }
    app->in_play = live->phase == PHASE_RUNNING || live->phase == PHASE_COUNTDOWN;
    app->tune = play_sound_music(live, snake_view_world(&app->ui, &live->view)->tune);
    app->tune.paused |= self->shows_card;
    moving |= late_keys_update(&self->late, live->phase == PHASE_ENDED, elapsed);
    moving |= late_keys_update(&self->late_out, skip_is_offered(live), elapsed);
    const int popped = stars_popped(self);
    moving |= update_card(self, &app->ui, elapsed);
    if (stars_popped(self) > popped) {
        app->sounds.rise = popped;
        cues_add_named(&app->sounds, "star");
    }
    moving |= update_foot(self, app, elapsed);
    return moving;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const game_screen *self = (const game_screen *)base;
    const attempts *game = &self->game;
    const play *live = &game->live;
    const ui_context *ui = &app->ui;
    const camera view = camera_aim(&live->view, card_board_room(&self->menu, ui), ui->unit);
    world_draw_scenery(c, ui, snake_view_world(ui, &live->view), snake_board_bounds(ui, &view));
    if (!skip_is_running(live) || !ui->reduced_motion) { /* A skip makes the board flicker. */
        snake_draw_board(c, ui, view, &live->view, ghost_view(&game->rival_run));
    }
    if (self->shows_plan && live->piloted && live->autopilot != NULL && !self->shows_card) {
        snake_draw_plan(c, ui, &view, live);
    }
    if (camera_follows(&view) && !self->shows_card) {
        snake_draw_guides(c, ui, &view, &live->view);
    }
    hud_draw(c, ui, live, &game->best, &game->rival_run);
    if (live->phase != PHASE_ENDED) {
        hud_draw_pause(c, ui, &live->view, self->shows_card || live->phase == PHASE_PAUSED);
    }
    overlay_draw_labels(c, ui, &view, live, &game->rival_run);
    if (self->shows_card) {
        card_draw(c, ui, &self->menu, game);
        overlay_draw_card_hints(c, ui, live);
    } else if (live->phase != PHASE_ENDED) {
        overlay_draw_prompts(c, ui, &view, live, hint_current(&self->hints));
    } else if (has_lost_stage(live)) {
        overlay_draw_retry(c, ui, live);
    } else {
        star_row_draw(c, ui, stage_result_triumph(live, timing_seconds(self->since_end)),
                      rect_centre(view.field), TRIUMPH_STAR_SIDE * ui->unit);
    }
}

static void destroy(screen *base)
{
    attempts_release(&((game_screen *)base)->game);
    free(base);
}

static game_screen *create(app_context *app, const snake_setup *setup)
{
    game_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->game.store = &app->store;
        snake_setup_copy(&self->game.setup, setup, &app->error);
    }
    return self;
}

/*
 * The games that follow a record's own are new ones, with seeds of their own, but a challenge is
 * tried again.
 */
static game_screen *create_after(app_context *app, const record *game)
{
    game_screen *self = create(app, &game->snake);
    if (self != NULL) {
        self->game.setup.has_seed = false;
        self->game.setup.has_day = match_format_of(&game->snake)->has_medals;
    }
    return self;
}

static bool is_steered_by_hand(const play *live)
{
    return live->match.setup.players > 0 && !live->piloted && !live->scripted;
}

screen *snake_game_screen_create(app_context *app, const snake_setup *setup)
{
    if (snake_setup_format(setup) == FORMAT_PUZZLE) {
        return puzzle_screen_create(app, setup);
    }
    game_screen *self = create(app, setup);
    if (app->error.status == SP_OK) {
        attempts_start(&self->game, app);
    }
    for (size_t i = 0;
         app->error.status == SP_OK && snake_setup_warning(&self->game.setup, i) != NULL; i++) {
        toasts_say(&app->messages, "%s", snake_setup_warning(&self->game.setup, i));
    }
    /* A stage brings in its rules by its own idea. */
    if (app->error.status == SP_OK && is_steered_by_hand(&self->game.live) &&
        snake_setup_stage(&self->game.setup) == NULL) {
        self->hints = hint_new_rules(app, sp_snake_get_rules(self->game.live.match.game));
    }
    return (screen *)self;
}

screen *snake_resumed_screen_create(app_context *app, record *game, save_id id)
{
    game_screen *self = create_after(app, game);
    if (app->error.status == SP_OK) {
        attempts_resume(&self->game, app, game, id);
    }
    return (screen *)self;
}

screen *snake_race_screen_create(app_context *app, record *game)
{
    game_screen *self = create_after(app, game);
    if (app->error.status == SP_OK) {
        attempts_race(&self->game, app, &game->replayed);
    }
    return (screen *)self;
}
