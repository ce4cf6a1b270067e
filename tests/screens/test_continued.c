/* Choosing a stage or a day's challenge that was left unfinished. */
#include "match/reference.h"
#include "options/snake_challenge.h"
#include "screens/adventure/journey.h"
#include "screens/screens.h"
#include "store/levels.h"
#include "support/headless.h"
#include "support/saves.h"
#include "support/scratch.h"

#define ESC "\033"

enum {
    PAST_DAY = 20454
};

/* Saves a game that has just had its first meal, and returns its tick. */
static json_int_t leave_game(const folder *data, snake_setup setup, bool assisted)
{
    snake_match m = {0};
    reference_run run;
    require(levels_prepare(&setup, NULL) == SP_OK && match_start(&m, &setup, NULL) == SP_OK);
    require(reference_play(m.game, &run, NULL) == SP_OK);
    int tick = 0;
    for (; sp_snake_get_info(m.game, 0).score == 0; tick++) {
        require(tick < run.ticks && match_step(&m, &run.moves[tick], NULL, NULL) == SP_OK);
    }
    record game = {0};
    notes warnings = {0};
    require(record_of_snake(&game, &m, assisted, NULL) == SP_OK);
    require(saves_write(data, saves_new_id(RECORD_SNAKE), &game, &warnings));
    record_release(&game);
    match_release(&m);
    snake_setup_release(&setup);
    return tick;
}

static headless *launch(const folder *data)
{
    headless *h = headless_create();
    app_load(&h->app, *data);
    return h;
}

static json_int_t tick_of(headless *h)
{
    require(headless_latest(h, "tick") != NULL);
    return json_integer_value(headless_latest(h, "tick"));
}

/* Presses `keys`, ends the run, and returns the tick of the game that was up. */
static json_int_t last_tick_after(headless *h, const char *keys)
{
    headless_keys(h, keys);
    const json_int_t tick = tick_of(h);
    headless_destroy(h);
    return tick;
}

/* Each presses `keys` on its screen in a new run. */
static json_int_t on_the_map(const folder *data, int stage, const char *keys)
{
    headless *h = launch(data);
    headless_show(h, map_screen_create(&h->app, stage));
    return last_tick_after(h, keys);
}

static json_int_t on_the_calendar(const folder *data, int day, const char *keys)
{
    headless *h = launch(data);
    headless_show(h, daily_return_screen_create(&h->app, day));
    return last_tick_after(h, keys);
}

static json_int_t on_resuming(const folder *data)
{
    headless *h = launch(data);
    headless_show(h, home_screen_create(&h->app));
    headless_keys(h, "\n");
    const json_int_t tick = tick_of(h);
    headless_destroy(h);
    return tick;
}

START_TEST(the_map_goes_on_with_the_save_of_that_stage_alone)
{
    const folder data = scratch_folder();
    const json_int_t left = leave_game(&data, journey_setup(0), false);
    leave_game(&data, challenge_setup(PAST_DAY), false);
    ck_assert_int_eq(on_the_map(&data, 1, "\n"), 0);
    ck_assert_int_eq(on_the_map(&data, 0, "\n"), left);
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 2);
    scratch_remove(&data);
}

START_TEST(the_calendar_goes_on_with_the_save_of_that_day_alone)
{
    const folder data = scratch_folder();
    const json_int_t left = leave_game(&data, challenge_setup(PAST_DAY), false);
    leave_game(&data, challenge_setup(PAST_DAY + 1), true);
    ck_assert_int_eq(on_the_calendar(&data, PAST_DAY - 1, "\n"), 0);
    ck_assert_int_eq(on_the_calendar(&data, PAST_DAY + 1, "\n"), 0); /* It was assisted. */
    ck_assert_int_eq(on_the_calendar(&data, PAST_DAY, "\n"), left);
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 2);
    scratch_remove(&data);
}

START_TEST(a_stage_that_was_retried_starts_afresh_and_its_old_try_is_kept)
{
    const folder data = scratch_folder();
    const json_int_t left = leave_game(&data, journey_setup(0), false);
    ck_assert_int_eq(on_the_map(&data, 0, "\n" ESC "r"), 0);
    ck_assert_int_eq(on_the_map(&data, 0, "\n"), 0);
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 1);
    ck_assert_int_eq(on_resuming(&data), left);
    scratch_remove(&data);
}

START_TEST(a_challenge_that_was_restarted_starts_afresh_and_its_old_try_is_kept)
{
    const folder data = scratch_folder();
    const json_int_t left = leave_game(&data, challenge_setup(PAST_DAY), false);
    ck_assert_int_eq(on_the_calendar(&data, PAST_DAY, "\n" ESC "r"), 0);
    ck_assert_int_eq(on_the_calendar(&data, PAST_DAY, "\n"), 0);
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 1);
    ck_assert_int_eq(on_resuming(&data), left);
    scratch_remove(&data);
}

SUITE(the_map_goes_on_with_the_save_of_that_stage_alone,
      the_calendar_goes_on_with_the_save_of_that_day_alone,
      a_stage_that_was_retried_starts_afresh_and_its_old_try_is_kept,
      a_challenge_that_was_restarted_starts_afresh_and_its_old_try_is_kept)
