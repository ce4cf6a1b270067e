#include "screens/ladders/ladders_play.h"

#include <string.h>

#include "base/fail.h"
#include "report/ladders_summary.h"
#include "ui/art.h"

static const float COMPUTER_PAUSE = 0.55F; /* In seconds. */
static const float BAR_RATE = 9;           /* A bar closes on its chance at this rate a second. */

static sp_status begin(table *t, const ladders_setup *setup, const sp_ladders_course *course,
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
    show_reset(&t->view, t->match.game);
    return forecast_add(&t->odds, t->match.game) ? SP_OK : sp_fail_memory(error);
}

sp_status table_start(table *t, const ladders_setup *setup, const sp_ladders_course *course,
                      sp_error *error)
{
    return begin(t, setup, course, NULL, error);
}

void table_release(table *t)
{
    forecast_release(&t->odds);
    ladders_match_release(&t->match);
}

bool table_has_ended(const table *t)
{
    return sp_ladders_is_over(t->match.game) && !t->untold;
}

bool table_is_computer(const table *t, int seat)
{
    return seat >= t->match.setup.people;
}

sp_status table_press(table *t, sp_error *error)
{
    sp_ladders_roll roll;
    if (t->untold || sp_ladders_is_over(t->match.game)) {
        show_skip(&t->view);
        return SP_OK;
    }
    const sp_status status = ladders_match_roll(&t->match, &roll, error);
    if (status == SP_OK) {
        show_begin(&t->view, t->match.game, &roll);
        t->untold = t->changed = true;
    }
    return status;
}

/* The log and the odds wait for the show, so that they give nothing away. */
static sp_status tell(table *t, sp_error *error)
{
    const sp_ladders_roll *roll = &t->view.roll;
    t->untold = t->traced = false;
    t->at_rest = 0;
    t->log_count = MIN(t->log_count + 1, TABLE_LOG_LINES);
    memmove(t->log + 1, t->log, (t->log_count - 1) * sizeof *t->log);
    t->log[0].seat = roll->seat;
    ladders_story_roll(t->match.game, roll, t->log[0].text);
    return roll->again || forecast_add(&t->odds, t->match.game) ? SP_OK : sp_fail_memory(error);
}

sp_status table_seek(table *t, const record *game, size_t throws, sp_error *error)
{
    sp_status status = begin(t, &game->ladders, game->course, game, error);
    for (size_t i = 0; status == SP_OK && i < throws; i++) {
        status = table_press(t, error);
        show_skip(&t->view);
        status = status == SP_OK ? tell(t, error) : status;
    }
    t->match.scripted = game->assisted;
    t->view.heard = (cues){0};
    t->changed = false;
    return status;
}

static bool move_bars(table *t, float seconds)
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

static bool rolls_by_itself(const table *t)
{
    return !t->untold && !table_has_ended(t) &&
           (t->rolling == ROLL_FOR_ALL ||
            (t->rolling == ROLL_FOR_COMPUTERS && table_is_computer(t, t->view.shown.next)));
}

sp_status table_update(table *t, app *host, float seconds, bool *moving)
{
    sp_status status = SP_OK;
    t->view.calm = host->look.calm;
    *moving = show_advance(&t->view, seconds);
    if (t->untold && t->view.act == SHOW_AT_REST) {
        status = tell(t, &host->error);
        host->sounds.wanted |= table_has_ended(t) ? 1U << SOUND_WIN : 0;
    }
    if (t->view.heard.wanted != 0) {
        host->sounds = (cues){host->sounds.wanted | t->view.heard.wanted, t->view.heard.rise};
        t->view.heard.wanted = 0;
    }
    *moving |= forecast_update(&t->odds);
    *moving |= move_bars(t, seconds);
    if (status == SP_OK && host->trace != NULL && !t->traced) {
        t->traced = true;
        status = outbox_add(host->trace, ladders_summary(t->match.game), &host->error);
    }
    t->at_rest = lesser(t->at_rest + seconds, CONFETTI_SECONDS);
    *moving |= rolls_by_itself(t) || (table_has_ended(t) && t->at_rest < CONFETTI_SECONDS);
    host->in_play = t->untold || rolls_by_itself(t);
    if (status == SP_OK && rolls_by_itself(t) && t->at_rest >= COMPUTER_PAUSE &&
        !outbox_is_full(host->trace)) {
        status = table_press(t, &host->error);
    }
    return status;
}
