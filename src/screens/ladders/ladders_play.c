#include "screens/ladders/ladders_play.h"

#include <string.h>

#include "base/fail.h"
#include "report/ladders_summary.h"
#include "ui/art.h"

static const float COMPUTER_PAUSE = 0.55F; /* In seconds. */
static const float BAR_RATE = 9;           /* A bar closes on its chance at this rate a second. */

static sp_status begin(ladders_play *t, const ladders_setup *setup, const sp_ladders_course *course,
                       const record *game, sp_error *error)
{
    forecast_release(&t->odds);
    const sp_status status =
        ladders_match_start(&t->match, setup, course, game != NULL ? game->commands : NULL,
                            game != NULL ? game->count : 0, error);
    if (status != SP_OK) {
        return status;
    }
    t->log_count = 0;
    t->untold = t->traced = false;
    t->changed = game == NULL;
    t->at_rest = 0;
    roll_animation_reset(&t->view, t->match.game);
    return forecast_add(&t->odds, t->match.game) ? SP_OK : sp_fail_memory(error);
}

sp_status ladders_play_start(ladders_play *t, const ladders_setup *setup,
                             const sp_ladders_course *course, sp_error *error)
{
    return begin(t, setup, course, NULL, error);
}

void ladders_play_release(ladders_play *t)
{
    forecast_release(&t->odds);
    ladders_match_release(&t->match);
}

bool ladders_play_has_ended(const ladders_play *t)
{
    return sp_ladders_is_over(t->match.game) && !t->untold;
}

bool ladders_play_is_computer(const ladders_play *t, int seat)
{
    return seat >= t->match.setup.people;
}

const world *ladders_world(const ui_context *ui, const ladders_setup *setup)
{
    return world_choose(ui, setup->world, ladders_setup_is_random(setup) ? setup->seed : 0);
}

music ladders_play_music(const ladders_play *t, const ui_context *ui)
{
    int lead = 0;
    for (int seat = 0; seat < t->view.shown.players; seat++) {
        lead = MAX(lead, t->view.shown.squares[seat]);
    }
    const int last = sp_ladders_board_squares(t->view.layout.board);
    return (music){ladders_world(ui, &t->match.setup)->tune, (float)lead / (float)last,
                   ladders_play_has_ended(t)};
}

sp_status ladders_play_press(ladders_play *t, sp_error *error)
{
    sp_ladders_roll roll;
    if (t->untold || sp_ladders_is_over(t->match.game)) {
        roll_animation_skip(&t->view);
        return SP_OK;
    }
    const sp_status status = ladders_match_roll(&t->match, &roll, error);
    if (status == SP_OK) {
        roll_animation_begin(&t->view, t->match.game, &roll);
        t->untold = t->changed = true;
    }
    return status == SP_OK ? trophy_watch_roll(&t->trophies, &t->match, &roll, error) : status;
}

/* The log and the odds wait for the show, so that they give nothing away. */
static sp_status tell(ladders_play *t, sp_error *error)
{
    const sp_ladders_roll *roll = &t->view.roll;
    t->untold = t->traced = false;
    t->at_rest = 0;
    t->log_count = MIN(t->log_count + 1, LADDERS_LOG_LINES);
    memmove(t->log + 1, t->log, (t->log_count - 1) * sizeof *t->log);
    t->log[0].seat = roll->seat;
    ladders_story_roll(t->match.game, roll, t->log[0].text);
    return roll->again || forecast_add(&t->odds, t->match.game) ? SP_OK : sp_fail_memory(error);
}

sp_status ladders_play_seek(ladders_play *t, const record *game, size_t throws, sp_error *error)
{
    sp_status status = begin(t, &game->ladders, game->course, game, error);
    for (size_t i = 0; status == SP_OK && i < throws; i++) {
        status = ladders_play_press(t, error);
        roll_animation_skip(&t->view);
        status = status == SP_OK ? tell(t, error) : status;
    }
    t->match.scripted = game->assisted;
    t->match.rewound = game->rewound;
    t->view.heard = (cues){0};
    t->changed = false;
    return status;
}

static bool move_bars(ladders_play *t, float seconds)
{
    const forecast_point *latest = forecast_latest(&t->odds);
    bool moving = false;
    for (size_t seat = 0; latest != NULL && seat < COUNT_OF(t->bars); seat++) {
        const float left = (latest->win[seat] - t->bars[seat]) * expf(-BAR_RATE * seconds);
        moving |= fabsf(left) > 0.002F;
        t->bars[seat] = latest->win[seat] - (fabsf(left) > 0.002F ? left : 0);
    }
    return moving;
}

static bool rolls_by_itself(const ladders_play *t)
{
    return !t->untold && !ladders_play_has_ended(t) &&
           (t->rolling == ROLL_FOR_ALL ||
            (t->rolling == ROLL_FOR_COMPUTERS && ladders_play_is_computer(t, t->view.shown.next)));
}

sp_status ladders_play_update(ladders_play *t, app_context *app, float seconds, bool *moving)
{
    sp_status status = SP_OK;
    t->view.reduced_motion = app->ui.reduced_motion;
    *moving = roll_animation_advance(&t->view, seconds);
    if (t->untold && t->view.act == ROLL_ACT_AT_REST) {
        status = tell(t, &app->error);
        app->sounds.wanted |= ladders_play_has_ended(t) ? 1U << SOUND_WIN : 0;
    }
    if (t->view.heard.wanted != 0) {
        app->sounds = (cues){app->sounds.wanted | t->view.heard.wanted, t->view.heard.rise};
        t->view.heard.wanted = 0;
    }
    *moving |= forecast_update(&t->odds);
    *moving |= move_bars(t, seconds);
    if (status == SP_OK && app->trace != NULL && !t->traced) {
        t->traced = true;
        status = outbox_add(app->trace, ladders_summary(t->match.game), &app->error);
    }
    t->at_rest = lesser(t->at_rest + seconds, CONFETTI_SECONDS);
    *moving |= rolls_by_itself(t) || (ladders_play_has_ended(t) && t->at_rest < CONFETTI_SECONDS);
    app->in_play = t->untold || rolls_by_itself(t);
    if (status == SP_OK && rolls_by_itself(t) && t->at_rest >= COMPUTER_PAUSE &&
        !outbox_is_full(app->trace)) {
        status = ladders_play_press(t, &app->error);
    }
    return status;
}
