/* Saving, continuing, scoring, replaying and racing, as the screens do them. */
#include "screens/ladders/setup.h"
#include "screens/screens.h"
#include "support/headless.h"
#include "support/saves.h"
#include "support/scratch.h"

#define TICK (100 * NS_PER_MS)
#define LONG_WAIT (60 * NS_PER_SECOND)
#define ESC "\033"
#define CONTINUE_SNAKE "\n"

static headless *launch(const folder *data)
{
    headless *h = headless_create();
    app_load(&h->app, *data);
    h->app.snake.speed = 10;
    headless_show(h, home_screen_create(&h->app));
    return h;
}

static json_int_t tick(headless *h)
{
    return json_integer_value(headless_latest(h, "tick"));
}

static size_t count_saves(headless *h)
{
    autosave_flush(&h->app.store);
    return saves_count(&h->app.store.data, RECORD_KINDS);
}

/* On a board one cell high a snake that starts at one end must meet an apple. */
static headless *play_to_a_score(const folder *data, const char *keys)
{
    headless *h = launch(data);
    h->app.snake.rules.width = 9;
    h->app.snake.rules.height = 1;
    h->app.snake.has_start = true;
    headless_keys(h, keys);
    headless_finish_work(h);
    return h;
}

START_TEST(a_game_that_is_closed_continues_paused_where_it_was)
{
    const folder data = scratch_folder();
    headless *h = launch(&data);
    headless_keys(h, "1U");
    headless_run(h, 3 * TICK);
    json_t *snakes = json_incref(headless_latest(h, "snakes"));
    json_t *food = json_incref(headless_latest(h, "food"));
    headless_destroy(h);

    h = launch(&data);
    headless_keys(h, CONTINUE_SNAKE);
    headless_finish_work(h);
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "paused");
    ck_assert_int_eq(tick(h), 4);
    ck_assert(json_equal(snakes, headless_latest(h, "snakes")));
    ck_assert(json_equal(food, headless_latest(h, "food")));
    headless_keys(h, " ");
    headless_finish_work(h);
    ck_assert_uint_eq(count_saves(h), 0);
    json_decref(snakes);
    json_decref(food);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(snake_is_saved_as_it_runs_and_another_game_discards_nothing)
{
    const folder data = scratch_folder();
    headless *h = launch(&data);
    h->app.snake.rules.wrap = true;
    headless_keys(h, "1U");
    ck_assert_uint_eq(count_saves(h), 0);
    headless_run(h, 31 * TICK);
    ck_assert_uint_eq(count_saves(h), 1);
    headless_keys(h, ESC "h1L" ESC "h");
    ck_assert_uint_eq(count_saves(h), 2);

    headless_keys(h, ESC "LLL\n"); /* Saved games. */
    headless_draw(h);
    headless_keys(h, "R\n");
    ck_assert_uint_eq(count_saves(h), 2);
    headless_keys(h, "\n");
    ck_assert_uint_eq(count_saves(h), 1);
    headless_keys(h, "L\n");
    ck_assert_int_eq(tick(h), 32);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(rewinding_to_the_start_leaves_no_stale_save)
{
    const folder data = scratch_folder();
    headless *h = launch(&data);
    h->app.snake.mode = MODE_PEACEFUL;
    headless_keys(h, "1R" ESC ESC);
    ck_assert_uint_eq(count_saves(h), 1);
    headless_keys(h, "z");
    ck_assert_uint_eq(count_saves(h), 0);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(a_flag_lasts_for_one_run_even_if_a_setting_changes)
{
    const folder data = scratch_folder();
    headless *h = launch(&data);
    h->app.prefs.theme = h->app.store.stored.theme = 3;
    headless_keys(h, "m");
    headless_destroy(h);
    h = launch(&data);
    ck_assert(h->app.prefs.muted);
    ck_assert_int_eq(h->app.prefs.theme, settings_default().theme);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(snakes_and_ladders_is_saved_at_every_roll)
{
    const folder data = scratch_folder();
    headless *h = launch(&data);
    headless_keys(h, "2");
    headless_finish_work(h);
    for (size_t rolls = 1; rolls <= 3; rolls++) {
        record game = {0};
        save_hold hold = {0};
        notes said = {0};
        headless_keys(h, "  ");
        autosave_flush(&h->app.store);
        ck_assert(saves_resume_latest(&data, RECORD_LADDERS, &hold, &game, &said));
        saves_let_go(&data, &hold);
        ck_assert_uint_eq(record_length(&game), rolls);
        record_release(&game);
    }
    json_t *positions = json_incref(headless_latest(h, "positions"));
    headless_destroy(h);
    h = launch(&data);
    headless_keys(h, "\n");
    ck_assert(json_equal(positions, headless_latest(h, "positions")));
    json_decref(positions);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(a_person_scores_and_the_autopilot_does_not)
{
    const folder data = scratch_folder();
    headless *h = play_to_a_score(&data, "1\t");
    ck_assert_int_gt(tick(h), 0);
    ck_assert_uint_eq(h->app.store.best.count, 0);
    headless_destroy(h);
    headless_destroy(play_to_a_score(&data, "1R"));

    h = launch(&data);
    ck_assert_uint_eq(h->app.store.best.count, 1);
    headless_keys(h, "b");
    headless_draw(h);
    headless_keys(h, "\n"); /* Its replay. */
    headless_finish_work(h);
    const json_t *snake = json_array_get(headless_latest(h, "snakes"), 0);
    ck_assert_int_eq(json_integer_value(json_object_get(snake, "score")),
                     h->app.store.best.tables[0].rows[0].figure);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(the_viewer_slows_steps_and_seeks)
{
    headless *h = headless_snake("size=80x9;speed=10;start=4,0;seed=1");
    headless_keys(h, "R");
    ck_assert(headless_settle(h, LONG_WAIT));
    headless_keys(h, "o");
    ck_assert_int_eq(tick(h), 61);
    headless_run(h, 9 * TICK);
    ck_assert_int_eq(tick(h), 63);
    headless_keys(h, "LLLR");
    ck_assert(headless_settle(h, LONG_WAIT));
    ck_assert_int_eq(tick(h), 61);
    headless_keys(h, "D");
    ck_assert_int_eq(tick(h), 56);
    headless_draw(h);
    headless_click(h, (vec){280, 664}); /* The left end of the bar. */
    ck_assert_int_eq(tick(h), 0);
    headless_keys(h, "+++ ");
    headless_run(h, 10 * TICK);
    ck_assert_int_eq(tick(h), 21);
    headless_keys(h, ESC " ");
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "ready");
    headless_destroy(h);
}

START_TEST(a_race_has_the_same_food_and_a_ghost)
{
    headless *h = headless_snake("size=20x20;speed=10");
    json_t *food = json_incref(headless_latest(h, "food"));
    headless_keys(h, "U");
    ck_assert(headless_settle(h, LONG_WAIT));
    uint64_t pictures[2];
    for (int race = 0; race < 2; race++) { /* The second ghost lies under the racer. */
        headless_keys(h, "g");
        ck_assert(json_equal(food, headless_latest(h, "food")));
        headless_keys(h, "D");
        headless_run(h, 5 * TICK);
        pictures[race] = headless_checksum(h, 100); /* Below the score. */
        ck_assert(headless_settle(h, LONG_WAIT));
    }
    ck_assert_uint_ne(pictures[0], pictures[1]);
    json_decref(food);
    headless_destroy(h);
}

START_TEST(two_keys_turn_left_and_right)
{
    headless *h = headless_snake("size=40x40;speed=10;seed=1");
    h->app.prefs.two_keys = true;
    headless_keys(h, "LLDR");
    char dirs[4] = "";
    for (int i = 0; i < 3; i++, headless_run(h, TICK)) {
        const json_t *snake = json_array_get(headless_latest(h, "snakes"), 0);
        dirs[i] = json_string_value(json_object_get(snake, "dir"))[0];
    }
    ck_assert_str_eq(dirs, "ULU");
    headless_destroy(h);
}

START_TEST(events_are_heard_and_m_mutes_except_in_a_name)
{
    headless *h = headless_snake("size=3x1;speed=10;start=0,0;food-at=0,1 0,2");
    headless_keys(h, "Rm");
    ck_assert(headless_settle(h, LONG_WAIT));
    ck_assert_uint_eq(h->app.sounds.wanted, 1U << SOUND_TURN | 1U << SOUND_EAT | 1U << SOUND_CRASH);
    ck_assert_int_eq(h->app.sounds.rise, 1);
    ck_assert(h->app.prefs.muted);
    setup_screen *setup = (setup_screen *)ladders_setup_screen_create(&h->app, false);
    headless_show(h, &setup->base);
    headless_finish_work(h);
    setup->widgets.focus = SETUP_FIRST_SEAT;
    headless_keys(h, "\nm");
    ck_assert(h->app.prefs.muted);
    headless_destroy(h);
}

START_TEST(an_unplugged_pad_pauses)
{
    headless *h = headless_snake("size=40x40");
    headless_keys(h, "R");
    headless_send(h, (action){.kind = ACTION_UNPLUGGED});
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "paused");
    headless_destroy(h);
}

SUITE(rewinding_to_the_start_leaves_no_stale_save,
      a_flag_lasts_for_one_run_even_if_a_setting_changes,
      a_game_that_is_closed_continues_paused_where_it_was,
      snake_is_saved_as_it_runs_and_another_game_discards_nothing,
      snakes_and_ladders_is_saved_at_every_roll, a_person_scores_and_the_autopilot_does_not,
      the_viewer_slows_steps_and_seeks, a_race_has_the_same_food_and_a_ghost,
      two_keys_turn_left_and_right, events_are_heard_and_m_mutes_except_in_a_name,
      an_unplugged_pad_pauses)
