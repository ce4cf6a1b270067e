#include "screens/snake/play.h"

#include <string.h>

#include "base/fail.h"
#include "report/trace.h"
#include "screens/snake/play_sound.h"
#include "screens/snake/skip.h"

enum {
    LONGEST_SHARED_SIDE = 100,
    REWIND_TICKS = 4,
    SPECTATING_HURRY = 3 /* Once every person has crashed, the rest goes this much faster. */
};

static void drop_turns(play *p)
{
    for (size_t i = 0; i < COUNT_OF(p->keys); i++) {
        steering_init(&p->keys[i]);
    }
}

static sp_status tell_bots(play *p, sp_error *error)
{
    return p->replaying ? SP_OK : bot_seats_send(&p->bots, &p->match, error);
}

/* Takes up the match's game, which is new. */
static sp_status take_up_game(play *p, play_phase phase, sp_error *error)
{
    sp_pilot_destroy(p->autopilot);
    p->autopilot = NULL;
    p->phase = p->match.state == MATCH_PLAYING ? phase : PHASE_ENDED;
    p->clock = (ticker){0};
    p->delays = (pace){0};
    p->skipping = false;
    p->traced = NULL;
    p->changed = true;
    drop_turns(p);
    snake_view_set_world(&p->view, &p->match.setup, p->match.stage);
    p->view.shared = p->match.setup.players > 1;
    return snake_view_reset(&p->view, p->match.game) ? tell_bots(p, error) : sp_fail_memory(error);
}

sp_status play_check(const snake_setup *setup, sp_error *error)
{
    const sp_snake_level *maze = snake_setup_maze(setup, 0);
    const int32_t side = maze != NULL ? MAX(sp_snake_level_get_info(maze).width,
                                            sp_snake_level_get_info(maze).height)
                                      : MAX(setup->rules.width, setup->rules.height);
    if (setup->players > 1 && side > LONGEST_SHARED_SIDE) {
        return sp_fail(error, SP_ERR_INVALID,
                       "several players must all see the board, so its size is %d a side at most",
                       LONGEST_SHARED_SIDE);
    }
    return SP_OK;
}

sp_status play_start(play *p, const snake_setup *setup, sp_error *error)
{
    p->piloted = setup->autopilot;
    p->scripted = p->assisted = false;
    p->hurry = 0;
    p->kept_score = 0;
    sp_status status = play_check(setup, error);
    status = status == SP_OK ? match_start(&p->match, setup, error) : status;
    return status == SP_OK ? take_up_game(p, PHASE_READY, error) : status;
}

void play_release(play *p)
{
    snake_view_release(&p->view);
    sp_pilot_destroy(p->autopilot);
    sp_rival_destroy(p->rivals);
    bot_seats_release(&p->bots);
    match_release(&p->match);
}

static void take_match(play *p, snake_match *m)
{
    match_release(&p->match);
    p->match = *m;
    *m = (snake_match){0};
}

void play_take_replay(play *p, snake_match *played)
{
    take_match(p, played);
    p->replaying = true;
}

sp_status play_seek(play *p, size_t ticks, sp_error *error)
{
    /* The last tick is played in view, so that the view knows what it did, but in silence. */
    outbox *const trace = p->trace;
    cues *const sounds = p->sounds;
    p->trace = NULL;
    p->sounds = NULL;
    sp_status status = match_seek(&p->match, ticks - (ticks > 0), error);
    while (status == SP_OK && ticks > 0 && p->match.state == MATCH_BETWEEN_ROUNDS) {
        status = match_next_round(&p->match, error);
    }
    status = status == SP_OK ? take_up_game(p, PHASE_READY, error) : status;
    if (status == SP_OK && ticks > 0) {
        p->phase = PHASE_PAUSED;
        status = play_tick(p, error);
    }
    ticker_prime(&p->clock);
    p->trace = trace;
    p->sounds = sounds;
    return status;
}

sp_status play_resume_record(play *p, record *game, sp_error *error)
{
    take_match(p, &game->replayed);
    const bool begun = sp_snake_get_tick(p->match.game) > 0;
    const sp_status status = take_up_game(p, begun ? PHASE_PAUSED : PHASE_READY, error);
    for (size_t i = 0; begun && i < p->view.count; i++) {
        if (!p->view.snakes[i].gone) {
            p->view.snakes[i].last = p->match.events[i];
        }
    }
    ticker_prime(&p->clock);
    p->piloted = game->snake.autopilot;
    p->assisted = game->assisted;
    p->changed = false;
    return status;
}

sp_status play_next_round(play *p, sp_error *error)
{
    const sp_status status = match_next_round(&p->match, error);
    return status == SP_OK ? take_up_game(p, PHASE_READY, error) : status;
}

sp_status play_rewind(play *p, sp_error *error)
{
    if (!match_is_harmless(&p->match) || sp_snake_get_tick(p->match.game) == 0) {
        return SP_OK;
    }
    p->piloted = false;
    const sp_status status = match_rewind(&p->match, REWIND_TICKS, error);
    return status == SP_OK ? take_up_game(p, PHASE_WAITING, error) : status;
}

static heading heading_of(const play *p, size_t seat)
{
    const sp_snake_info snake = sp_snake_get_info(p->match.game, seat);
    return (heading){.dir = snake.dir,
                     .at_rest = !p->view.snakes[seat].last.moved,
                     .slides = snake.alive && !sp_snake_can_turn(p->match.game, seat),
                     .ignores_reversal =
                         snake.length > 1 && p->match.setup.rules.reverse == SP_REVERSE_IGNORE};
}

/*
 * Returns whether the game is at a person's pace, and not a script's, a replay's or a hurried one.
 */
static bool is_paced(const play *p)
{
    return !p->replaying && p->script == NULL && p->hurry == 0;
}

/* Returns whether a person would crash at the next tick, and could still turn away. */
static bool is_in_danger(const play *p, int seat)
{
    if (!is_paced(p) || seat >= p->match.setup.players || (seat == 0 && p->piloted)) {
        return false;
    }
    sp_dir commands[SP_SNAKE_MAX_SNAKES];
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        commands[i] = steering_peek(&p->keys[i]);
    }
    return pace_needs_turn(p->match.game, commands, (size_t)seat);
}

void play_steer(play *p, int key_set, sp_dir dir, bool turning)
{
    const int seat = steering_seat(&p->match.setup, key_set);
    const bool open = p->phase != PHASE_PAUSED && p->phase != PHASE_ENDED;
    if (open && seat >= 0 && (seat > 0 || !p->piloted)) {
        if (p->phase == PHASE_RUNNING && ticker_is_due(&p->clock) && is_in_danger(p, seat)) {
            steering_init(&p->keys[seat]); /* A late turn takes the place of a fatal one. */
        }
        (turning ? steering_turn : steering_post)(&p->keys[seat], dir, heading_of(p, (size_t)seat));
    }
}

void play_swap_pilot(play *p)
{
    if (p->match.setup.players == 0) {
        return;
    }
    p->piloted = !p->piloted;
    p->hurry = 0;
    steering_init(&p->keys[0]);
    if (!p->piloted && p->phase == PHASE_RUNNING) {
        play_pause(p);
        play_resume(p);
    }
}

void play_hurry(play *p, int step)
{
    const bool watching = p->piloted || p->match.setup.players == 0;
    if (watching && (step > 0 ? play_speed(p) < PLAY_TOP_SPEED : p->hurry > 0)) {
        p->hurry += step;
    }
}

bool play_is_left_to_rivals(const play *p)
{
    const snake_match *m = &p->match;
    bool left =
        m->setup.players > 0 && m->setup.rivals > 0 && sp_snake_get_config(m->game).comeback == 0;
    for (int seat = 0; left && seat < m->setup.players; seat++) {
        left = p->view.snakes[seat].gone;
    }
    return left;
}

int play_speed(const play *p)
{
    const bool hurried =
        play_is_left_to_rivals(p) && !bot_seats_are_playing(&p->bots, p->match.game);
    const int speed = match_speed(&p->match) * (hurried ? SPECTATING_HURRY : 1);
    return MIN(speed << p->hurry, PLAY_TOP_SPEED);
}

bool play_counts(const play *p)
{
    return !p->replaying && score_counts(&p->match.setup, p->assisted, p->match.rewound);
}

void play_pause(play *p)
{
    if (p->phase == PHASE_RUNNING || p->phase == PHASE_COUNTDOWN) {
        p->phase = PHASE_PAUSED;
        p->skipping = false;
    }
    drop_turns(p); /* A turn made before a break would come as a surprise after it. */
}

int play_beat(const play *p)
{
    return (int)((MAX(p->countdown, 0) + COUNTDOWN_BEAT - 1) / COUNTDOWN_BEAT);
}

static void set_countdown(play *p, int64_t left)
{
    const int before = play_beat(p);
    p->countdown = left;
    if (p->sounds != NULL && play_beat(p) != before) {
        cues_add_named(p->sounds, left > 0 ? "countdown" : "go");
    }
}

static void count_down(play *p)
{
    p->phase = PHASE_COUNTDOWN;
    set_countdown(p, COUNTDOWN_BEATS * COUNTDOWN_BEAT);
}

void play_resume(play *p)
{
    if (p->phase == PHASE_PAUSED) {
        count_down(p);
    }
}

/* Prints a line after a tick, and otherwise only if the state has changed. */
static sp_status report(play *p, bool ticked, sp_error *error)
{
    const bool held = p->phase != PHASE_RUNNING && p->phase != PHASE_WAITING;
    const char *state = trace_state(p->match.game, held);
    if (p->trace == NULL || (!ticked && p->traced != NULL && strcmp(state, p->traced) == 0)) {
        return SP_OK;
    }
    p->traced = state;
    return outbox_add(p->trace, trace_line(&p->match, held, p->trace_bodies), error);
}

static bool has_direction(const play *p)
{
    bool any = p->piloted || p->match.setup.players == 0 ||
               (p->script != NULL && sp_queue_length(p->script) > 0);
    for (size_t i = 0; i < COUNT_OF(p->keys); i++) {
        any |= steering_peek(&p->keys[i]) != SP_DIR_NONE;
    }
    return any;
}

/*
 * A person's controller. The first seat's also follows the script, without ever waiting for it. A
 * key goes first, and the script's move then waits for the next tick, so that none is dropped.
 */
static sp_status choose_by_keys(void *context, const snake_match *m, size_t seat, sp_dir *command,
                                sp_error *error)
{
    play *p = context;
    *command = steering_take(&p->keys[seat], heading_of(p, seat));
    if (*command != SP_DIR_NONE) {
        p->scripted &= seat > 0;
        if (p->sounds != NULL) {
            cues_add(p->sounds, SOUND_TURN);
        }
        return SP_OK;
    }
    const controller script = controller_script(p->script);
    if (seat > 0 || p->script == NULL || !script.is_ready(script.context, m)) {
        return SP_OK;
    }
    p->scripted = true;
    return script.choose(script.context, m, seat, command, error);
}

static controller controller_of(play *p, int seat)
{
    if (p->replaying) {
        return controller_replay();
    }
    if (p->bots.at[seat] != NULL) {
        return bot_seats_controller(&p->bots);
    }
    if (seat == 0 && (p->piloted || snake_setup_bot(&p->match.setup, 0) == BOT_AUTOPILOT)) {
        return controller_autopilot(&p->autopilot);
    }
    if (seat >= p->match.setup.players) {
        return controller_rival(&p->rivals);
    }
    return (controller){.choose = choose_by_keys, .context = p};
}

/* Turns that were meant for a snake's old head would steer its new one astray. */
static void drop_outdated_turns(play *p)
{
    const sp_snake_game *game = p->match.game;
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change change = sp_snake_get_change(game, i);
        if (change.kind == SP_CHANGE_TURNED && change.snake < sp_snake_count(game)) {
            steering_init(&p->keys[change.snake]);
        }
    }
}

/* Returns whether every snake is blocked, and would be again at the next tick. */
static bool is_stuck(const play *p)
{
    const snake_match *m = &p->match;
    bool stuck = !p->replaying && !has_direction(p);
    for (size_t i = 0; stuck && i < sp_snake_count_all(m->game); i++) {
        stuck = m->events[i].blocked && m->events[i].dir == sp_snake_get_info(m->game, i).dir;
    }
    return stuck;
}

static sp_status follow_tick(play *p, sp_error *error)
{
    p->changed = true;
    p->assisted |= p->piloted || p->scripted;
    if (play_counts(p) && trophy_watch_tick(&p->trophies, &p->match, error) != SP_OK) {
        return SP_ERR_MEMORY;
    }
    drop_outdated_turns(p);
    pace_note_tick(&p->delays, play_speed(p),
                   is_paced(p) && pace_head_jumped(&p->match, p->match.setup.players));
    if (p->sounds != NULL && (!p->skipping || p->match.state != MATCH_PLAYING)) {
        play_sound_tick(p);
    }
    if (p->match.state != MATCH_PLAYING) {
        p->phase = PHASE_ENDED;
        drop_turns(p);
    } else if (is_stuck(p)) {
        p->phase = PHASE_WAITING;
    }
    if (!snake_view_follow(&p->view, p->match.events)) {
        return sp_fail_memory(error);
    }
    const sp_status status = tell_bots(p, error);
    return status == SP_OK ? report(p, true, error) : status;
}

sp_status play_tick(play *p, sp_error *error)
{
    controller seats[SP_SNAKE_MAX_SNAKES];
    for (int seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        seats[seat] = controller_of(p, seat);
    }
    bool held = p->match.state != MATCH_PLAYING;
    const sp_status status = held ? SP_OK : match_tick(&p->match, seats, &held, error);
    return status == SP_OK && !held ? follow_tick(p, error) : status;
}

static bool has_ticks_left(const play *p)
{
    return !p->replaying || p->match.journal.count < p->match.journal.length;
}

/* The first key starts a lone person at once, and several together after a countdown. */
static void set_off(play *p)
{
    ticker_prime(&p->clock);
    if (p->phase == PHASE_READY && p->match.setup.players > 1) {
        count_down(p);
    } else {
        p->phase = PHASE_RUNNING;
    }
}

static bool is_gliding(const play *p)
{
    bool any = false;
    for (size_t i = 0; i < p->view.count; i++) {
        any |= p->view.snakes[i].lag > 0;
    }
    return any;
}

/* Returns whether the tick that is due has to wait. The clock stands still while it does. */
static bool must_wait(play *p)
{
    bool in_danger = false;
    for (int seat = 0; seat < p->match.setup.players; seat++) {
        in_danger |= is_in_danger(p, seat);
    }
    const int speed = play_speed(p);
    const int64_t overdue = ticker_overdue(&p->clock, speed);
    int64_t left = overdue;
    const bool waits = pace_wait(&p->delays, &left, in_danger);
    ticker_add(&p->clock, left - overdue, speed);
    return waits;
}

static sp_status play_due_ticks(play *p, sp_error *error)
{
    sp_status status = SP_OK;
    uint64_t work = 0;
    while (status == SP_OK && p->phase == PHASE_RUNNING && has_ticks_left(p) &&
           !outbox_is_full(p->trace) && ticker_is_due(&p->clock) && !must_wait(p)) {
        if (work >= PACE_FRAME_WORK) {
            ticker_drop_backlog(&p->clock);
            break;
        }
        const uint64_t searched = p->match.replay_cost;
        work += p->replaying ? 0 : pace_thinking_work(&p->match, p->piloted);
        ticker_take(&p->clock);
        status = play_tick(p, error);
        work += p->match.replay_cost - searched;
        work += bot_seats_any(&p->bots) ? PACE_FRAME_WORK : 0; /* A bot gets a frame at least. */
    }
    return status;
}

static sp_status run_clock(play *p, int64_t elapsed, sp_error *error)
{
    if ((p->phase == PHASE_READY || p->phase == PHASE_WAITING) && has_direction(p) &&
        bot_seats_are_ready(&p->bots)) {
        set_off(p);
    } else if (p->phase == PHASE_COUNTDOWN) {
        set_countdown(p, p->countdown - elapsed);
        if (p->countdown <= 0) {
            p->phase = PHASE_RUNNING;
            return report(p, false, error);
        }
    } else if ((p->phase == PHASE_RUNNING && !outbox_is_full(p->trace)) ||
               (p->phase == PHASE_ENDED && is_gliding(p))) {
        /* The winning move is still drawn to its end. */
        ticker_add(&p->clock, pace_game_time(p->match.game, elapsed), play_speed(p));
    }
    return play_due_ticks(p, error);
}

sp_status play_update(play *p, int64_t elapsed, bool *moving, sp_error *error)
{
    sp_status status = report(p, false, error);
    status = status == SP_OK ? skip_update(p, elapsed, error) : status;
    status = status == SP_OK ? run_clock(p, elapsed, error) : status;
    for (size_t seat = 0; seat < sp_snake_count(p->match.game); seat++) {
        p->view.snakes[seat].intent = steering_peek(&p->keys[seat]);
    }
    *moving = snake_view_animate(&p->view, timing_seconds(elapsed), ticker_progress(&p->clock)) ||
              p->phase == PHASE_RUNNING || p->phase == PHASE_COUNTDOWN ||
              (p->phase == PHASE_ENDED && is_gliding(p));
    return status;
}
