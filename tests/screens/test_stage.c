/* A stage in the window: what it earns, trying again, the slower speed and its card. */

#include "app/player.h"
#include "base/text.h"
#include "options/adventure.h"
#include "screens/screens.h"
#include "screens/snake/card.h"
#include "screens/snake/hud.h"
#include "screens/snake/stage_result.h"
#include "support/headless.h"
#include "support/stages.h"

#define TICK (100 * NS_PER_MS)

/* Going right earns the goal and the first star. Up crashes. The long way round takes the key. */
#define LEVEL                                                                                      \
    "title Test\nspeed 10\ngoal eat 2\nstar turns 0\nstar take 1 key\napple o\nkey k\n"            \
    "1.o.o.\nk.....\n"

static const char *first_id(void)
{
    return adventure_stage_id(0);
}

static snake_setup setup_with_id(const char *id)
{
    char text[256];
    snprintf(text, sizeof text, "id %s\n%s", id, LEVEL);
    return stage_setup(text);
}

static headless *show(snake_setup setup)
{
    headless *h = headless_create();
    headless_show(h, snake_game_screen_create(&h->app, &setup));
    snake_setup_release(&setup);
    return h;
}

static const char *state_of(headless *h)
{
    return json_string_value(headless_latest(h, "state"));
}

/* Presses one key a tick, and then lets the snake go on to the end. */
static void play_out(headless *h, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        const json_int_t tick = json_integer_value(headless_latest(h, "tick"));
        headless_keys(h, (char[]){*keys, '\0'});
        while (json_integer_value(headless_latest(h, "tick")) == tick) {
            headless_frame(h, TICK / 10);
        }
    }
    while (strcmp(state_of(h), "playing") == 0) {
        headless_frame(h, TICK / 10);
    }
}

static void wait_for_card(headless *h)
{
    headless_run(h, 3 * NS_PER_SECOND);
}

static int64_t stars_of(const headless *h)
{
    return app_mark(&h->app, PROGRESS_STARS, first_id());
}

START_TEST(stars_add_up_over_tries)
{
    headless *h = show(setup_with_id(first_id()));
    play_out(h, "R");
    ck_assert_int_eq(stars_of(h), 3);
    wait_for_card(h);
    headless_keys(h, "r");
    play_out(h, "DRUR");
    ck_assert_int_eq(json_integer_value(headless_latest(h, "stars")), 5);
    ck_assert_int_eq(stars_of(h), 7);
    ck_assert_int_eq(app_mark(&h->app, PROGRESS_TRIES, first_id()), 0);
    headless_destroy(h);
}
END_TEST

START_TEST(a_level_file_and_the_autopilot_earn_nothing)
{
    for (int piloted = 0; piloted <= 1; piloted++) {
        snake_setup setup = setup_with_id(first_id());
        setup.autopilot = piloted;
        snprintf(setup.level, sizeof setup.level, "%s", piloted ? "" : "mine.txt");
        headless *h = show(setup);
        headless_keys(h, "R");
        wait_for_card(h);
        ck_assert_str_eq(state_of(h), "won");
        ck_assert_int_eq(profile_count(app_profile(&h->app), PROGRESS_STARS, 1), 0);
        headless_destroy(h);
    }
}
END_TEST

START_TEST(one_key_is_back_in_play_at_any_moment_after_a_crash)
{
    static const char *const KEYS[] = {" ", "\n", "r"};
    headless *h = show(setup_with_id(first_id()));
    int crashes = 0;
    for (int64_t wait = 0; wait <= NS_PER_SECOND; wait += NS_PER_SECOND / 4) {
        for (size_t i = 0; i < COUNT_OF(KEYS); i++, crashes++) {
            play_out(h, "U");
            ck_assert_str_eq(state_of(h), "over");
            headless_run(h, wait);
            headless_keys(h, KEYS[i]);
            ck_assert_str_eq(state_of(h), "ready");
        }
    }
    ck_assert_int_eq(app_mark(&h->app, PROGRESS_TRIES, first_id()), crashes);
    play_out(h, "U");
    headless_keys(h, "RDL "); /* Late turns press no button, and do not hold it up. */
    ck_assert_str_eq(state_of(h), "ready");
    headless_destroy(h);
}
END_TEST

START_TEST(three_failures_bring_a_slower_speed_that_earns_one_star)
{
    headless *h = show(setup_with_id(first_id()));
    for (int i = 0; i < STAGE_FAILURES_FOR_SLOWER; i++) {
        headless_keys(h, i > 0 ? " " : "");
        play_out(h, "U");
    }
    wait_for_card(h);
    headless_keys(h, "DLL\n");
    play_out(h, "R");
    ck_assert_str_eq(state_of(h), "won");
    ck_assert_int_eq(stars_of(h), 1);
    wait_for_card(h);
    headless_keys(h, "DLL\n"); /* Full speed. */
    play_out(h, "R");
    ck_assert_int_eq(stars_of(h), 3);
    headless_destroy(h);
}
END_TEST

START_TEST(a_resumed_stage_keeps_its_count_and_earns_its_stars)
{
    snake_setup setup = setup_with_id(first_id());
    snake_match m = {0};
    record game = {0};
    require(match_start(&m, &setup, NULL) == SP_OK);
    static const sp_dir MOVES[] = {SP_DIR_DOWN, SP_DIR_RIGHT, SP_DIR_UP, SP_DIR_RIGHT};
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        require(match_step(&m, &MOVES[i], NULL, NULL) == SP_OK);
    }
    require(record_of_snake(&game, &m, false, NULL) == SP_OK);
    require(record_verify(&game, NULL) == SP_OK);
    headless *h = headless_create();
    headless_show(h, resumed_screen_create(&h->app, &game, saves_new_id(RECORD_SNAKE)));
    headless_keys(h, " ");
    wait_for_card(h);
    ck_assert_int_eq(stars_of(h), 5);
    headless_destroy(h);
    record_release(&game);
    match_release(&m);
    snake_setup_release(&setup);
}
END_TEST

START_TEST(the_main_button_of_a_cleared_stage_starts_the_next)
{
    for (int stage = 1; stage < MIN(adventure_stage_count(), 3); stage++) {
        headless *h = show(setup_with_id(adventure_stage_id(stage - 1)));
        play_out(h, "R");
        wait_for_card(h);
        headless_keys(h, " ");
        ck_assert_str_eq(state_of(h), "ready");
        ck_assert_str_eq(json_string_value(headless_latest(h, "id")), adventure_stage_id(stage));
        headless_destroy(h);
    }
}
END_TEST

static void play_moves(attempts *a, headless *h, sp_dir dir)
{
    attempts_start(a, &h->app);
    play_steer(&a->live, 0, dir, false);
    while (a->live.phase != PHASE_ENDED) {
        attempts_update(a, &h->app, TICK);
    }
}

static void assert_buttons(headless *h, const attempts *a, const char *expected)
{
    card shown = {0};
    char labels[128] = "";
    card_update(&shown, &h->app.ui, a, true, NS_PER_SECOND);
    for (size_t i = 0; i < shown.box.buttons.count; i++) {
        sp_append(labels, sizeof labels, "%s;", shown.box.buttons.widgets[i].label);
    }
    ck_assert_str_eq(labels, expected);
    ck_assert(shown.box.area.y >= hud_pause_area(&h->app.ui).h);
    ck_assert_float_gt(shown.unlock_height, 0);
}

START_TEST(the_card_offers_what_follows_and_knows_the_new_stars)
{
    headless *h = headless_create();
    attempts *a = calloc(1, sizeof *a);
    require(a != NULL);
    a->store = &h->app.store;
    a->setup = setup_with_id(first_id());
    headless_resize(h, 640, 480);
    for (int i = 1; i < STAGE_FAILURES_FOR_SLOWER; i++) {
        play_moves(a, h, SP_DIR_UP);
        assert_buttons(h, a, "Retry;Map;Home;More;");
    }
    play_moves(a, h, SP_DIR_UP);
    assert_buttons(h, a, "Retry;Slower;Map;More;");
    assert_contains(stage_result_remark(a), "earns the first star");

    app_earn(&h->app, PROGRESS_STARS, first_id(), 5);
    play_moves(a, h, SP_DIR_RIGHT);
    assert_buttons(
        h, a, adventure_stage_count() > 1 ? "Next stage;Retry;Map;More;" : "Map;Retry;Home;More;");
    ck_assert_uint_eq(stage_new_stars(&a->live), 2);
    ck_assert_int_eq(star_row_popped(stage_result_triumph(&a->live, STAGE_STARS_SECONDS)), 3);
    ck_assert_int_eq(star_row_popped(stage_result_stars(&a->live, 0)), 0);
    ck_assert_int_eq(star_row_popped(stage_result_stars(&a->live, STAGE_STARS_SECONDS / 4)), 1);
    ck_assert_int_eq(star_row_popped(stage_result_stars(&a->live, STAGE_STARS_SECONDS)), 2);

    play_moves(a, h, SP_DIR_RIGHT);
    ck_assert(stage_new_stars(&a->live) == 0 && !stage_is_newly_perfect(&a->live));
    attempts_release(a);
    free(a);
    headless_destroy(h);
}
END_TEST

START_TEST(the_card_lights_no_star_that_the_autopilot_won)
{
    snake_setup setup = setup_with_id(first_id());
    play live = {0};
    require(play_start(&live, &setup, NULL) == SP_OK);
    play_steer(&live, 0, SP_DIR_RIGHT, false);
    while (live.phase != PHASE_ENDED) {
        require(play_tick(&live, NULL) == SP_OK);
    }
    ck_assert_uint_eq(stage_result_stars(&live, 0).popping, 3);
    live.assisted = true;
    ck_assert_uint_eq(stage_result_stars(&live, 0).popping, 0);
    play_release(&live);
    snake_setup_release(&setup);
}
END_TEST

SUITE(stars_add_up_over_tries, a_resumed_stage_keeps_its_count_and_earns_its_stars,
      the_main_button_of_a_cleared_stage_starts_the_next,
      a_level_file_and_the_autopilot_earn_nothing,
      one_key_is_back_in_play_at_any_moment_after_a_crash,
      three_failures_bring_a_slower_speed_that_earns_one_star,
      the_card_offers_what_follows_and_knows_the_new_stars,
      the_card_lights_no_star_that_the_autopilot_won)
