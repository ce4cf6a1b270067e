#include "scenes/ladders/table.h"

#include <string.h>

#include "base/fail.h"
#include "scenes/art.h"
#include "store/ladders_summary.h"

static const float COMPUTER_PAUSE = 0.55F; /* In seconds. */
static const float BAR_RATE = 9;           /* A bar closes on its chance at this rate a second. */

sp_status table_start(table *t, const sp_ladders_course *course, sp_error *error)
{
    sp_ladders_game *game = ladders_setup_start(&t->setup, course, error);
    if (game == NULL) {
        return error->status;
    }
    table_release(t);
    t->game = game;
    t->log_count = 0;
    t->untold = t->traced = false;
    t->at_rest = 0;
    show_reset(&t->view, game);
    return forecast_add(&t->odds, game) ? SP_OK : sp_fail_memory(error);
}

void table_release(table *t)
{
    forecast_release(&t->odds);
    sp_ladders_destroy(t->game);
}

bool table_has_ended(const table *t)
{
    return sp_ladders_is_over(t->game) && !t->untold;
}

bool table_is_computer(const table *t, int seat)
{
    return seat >= t->setup.people;
}

void table_press(table *t)
{
    sp_ladders_roll roll;
    if (t->untold) {
        show_skip(&t->view);
    } else if (sp_ladders_play_roll(t->game, &roll)) {
        show_begin(&t->view, t->game, &roll);
        t->untold = true;
    }
}

/* The log and the odds wait for the show, so that they give nothing away. */
static bool tell(table *t)
{
    const sp_ladders_roll *roll = &t->view.roll;
    t->untold = false;
    t->traced = false;
    t->at_rest = 0;
    t->log_count = MIN(t->log_count + 1, TABLE_LOG_LINES);
    memmove(t->log + 1, t->log, (t->log_count - 1) * sizeof *t->log);
    t->log[0].seat = roll->seat;
    ladders_story_roll(t->game, roll, t->log[0].text);
    return roll->again || forecast_add(&t->odds, t->game);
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

sp_status table_update(table *t, float seconds, bool *moving, sp_error *error)
{
    *moving = show_advance(&t->view, seconds);
    if (t->untold && t->view.act == SHOW_AT_REST && !tell(t)) {
        return sp_fail_memory(error);
    }
    *moving |= forecast_update(&t->odds);
    *moving |= move_bars(t, seconds);
    if (t->trace != NULL && !t->traced) {
        t->traced = true;
        if (ladders_summary_write(t->trace, t->game, error) != SP_OK) {
            return error->status;
        }
    }
    t->at_rest = lesser(t->at_rest + seconds, CONFETTI_SECONDS);
    if (table_has_ended(t)) {
        *moving |= t->at_rest < CONFETTI_SECONDS;
    } else if (!t->untold && table_is_computer(t, t->view.shown.next)) {
        *moving = true;
        if (t->at_rest >= COMPUTER_PAUSE) {
            table_press(t);
        }
    }
    return SP_OK;
}
