#include "scenes/snake/play.h"

#include "base/fail.h"
#include "store/trace.h"

sp_status play_start(play *p, const snake_setup *setup, sp_error *error)
{
    sp_snake_game *game = snake_setup_start(setup, error);
    if (game == NULL) {
        return error->status;
    }
    pilot_destroy(p->autopilot);
    sp_snake_destroy(p->game);
    const bool over_at_once = sp_snake_get_state(game) != SP_SNAKE_PLAYING;
    *p = (play){.setup = setup,
                .game = game,
                .phase = over_at_once ? PHASE_ENDED : PHASE_READY,
                .view = p->view};
    steering_init(&p->keys);
    if (!stage_reset(&p->view, game)) {
        return sp_fail_memory(error);
    }
    return setup->autopilot ? play_swap_pilot(p, error) : SP_OK;
}

void play_release(play *p)
{
    stage_release(&p->view);
    pilot_destroy(p->autopilot);
    sp_snake_destroy(p->game);
}

static heading heading_of(const play *p)
{
    const sp_snake_info snake = sp_snake_get_info(p->game, 0);
    return (heading){.dir = sp_snake_get_tick(p->game) > 0 ? snake.dir : SP_DIR_NONE,
                     .ignores_reversal =
                         snake.length > 1 && p->setup->rules.reverse == SP_REVERSE_IGNORE};
}

void play_steer(play *p, sp_dir dir)
{
    if (!p->piloted && p->phase != PHASE_PAUSED && p->phase != PHASE_ENDED) {
        steering_post(&p->keys, dir, heading_of(p));
    }
}

sp_status play_swap_pilot(play *p, sp_error *error)
{
    if (p->autopilot == NULL) {
        p->autopilot = pilot_create(p->game, error);
    }
    p->piloted = p->autopilot != NULL && !p->piloted;
    p->hurry = 0;
    steering_init(&p->keys);
    if (!p->piloted && p->phase == PHASE_RUNNING) {
        play_pause(p);
        play_resume(p);
    }
    return p->autopilot != NULL ? SP_OK : error->status;
}

void play_hurry(play *p, int step)
{
    if (p->piloted && (step > 0 ? play_speed(p) < PLAY_TOP_SPEED : p->hurry > 0)) {
        p->hurry += step;
    }
}

int play_speed(const play *p)
{
    return MIN(p->setup->speed << p->hurry, PLAY_TOP_SPEED);
}

void play_pause(play *p)
{
    if (p->phase == PHASE_RUNNING || p->phase == PHASE_COUNTDOWN) {
        p->phase = PHASE_PAUSED;
    }
    steering_init(&p->keys); /* A turn made before a break would come as a surprise after it. */
}

void play_resume(play *p)
{
    if (p->phase == PHASE_PAUSED) {
        p->phase = PHASE_COUNTDOWN;
        p->countdown = COUNTDOWN_BEATS * COUNTDOWN_BEAT;
    }
}

/* Prints a line after a tick, and otherwise only if the state has changed. */
static sp_status report(play *p, bool ticked, sp_error *error)
{
    const bool held = p->phase != PHASE_RUNNING;
    if (p->trace == NULL || (!ticked && p->traced && held == p->traced_held)) {
        return SP_OK;
    }
    p->traced = true;
    p->traced_held = held;
    return trace_write(p->trace, p->game, held, error);
}

/* A key goes first. The script's move then waits for the next tick, so that none is dropped. */
static sp_dir next_command(play *p)
{
    const sp_dir pressed = steering_take(&p->keys, heading_of(p));
    uint8_t scripted = SP_DIR_NONE;
    if (pressed != SP_DIR_NONE) {
        p->scripted = false;
        return pressed;
    }
    p->scripted |= p->script != NULL && sp_queue_pop(p->script, &scripted);
    return (sp_dir)scripted;
}

static sp_status tick(play *p, sp_error *error)
{
    const sp_dir command = p->piloted ? pilot_choose(p->autopilot) : next_command(p);
    sp_snake_event event;
    if (sp_snake_step(p->game, &command, &event) != SP_OK || !stage_follow(&p->view, &event)) {
        return sp_fail_memory(error);
    }
    if (sp_snake_get_state(p->game) != SP_SNAKE_PLAYING) {
        p->phase = PHASE_ENDED;
        steering_init(&p->keys);
    }
    return report(p, true, error);
}

static bool has_direction(const play *p)
{
    return p->piloted || steering_peek(&p->keys) != SP_DIR_NONE ||
           (p->script != NULL && sp_queue_length(p->script) > 0);
}

static sp_status run_clock(play *p, int64_t elapsed, sp_error *error)
{
    if (p->phase == PHASE_READY && has_direction(p)) {
        p->phase = PHASE_RUNNING;
        ticker_prime(&p->clock);
    } else if (p->phase == PHASE_COUNTDOWN) {
        p->countdown -= elapsed;
        if (p->countdown <= 0) {
            p->phase = PHASE_RUNNING;
            return report(p, false, error);
        }
    } else if (p->phase == PHASE_RUNNING || (p->phase == PHASE_ENDED && stage_lag(&p->view) > 0)) {
        ticker_add(&p->clock, elapsed, play_speed(p)); /* A winning move still glides home. */
    }
    sp_status status = SP_OK;
    while (status == SP_OK && p->phase == PHASE_RUNNING && ticker_take(&p->clock)) {
        status = tick(p, error);
    }
    return status;
}

sp_status play_update(play *p, int64_t elapsed, bool *moving, sp_error *error)
{
    sp_status status = report(p, false, error);
    if (status == SP_OK) {
        status = run_clock(p, elapsed, error);
    }
    p->view.progress = ticker_progress(&p->clock);
    p->view.snake.intent = steering_peek(&p->keys);
    *moving = stage_animate(&p->view, timing_seconds(elapsed)) || p->phase == PHASE_RUNNING ||
              p->phase == PHASE_COUNTDOWN;
    return status;
}
