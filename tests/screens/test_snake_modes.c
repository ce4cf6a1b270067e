/* Snake's modes, and several snakes, as they are played on the screen. */
#include "screens/screens.h"
#include "support/headless.h"

#define TICK (100 * NS_PER_MS)
#define LONG_WAIT (60 * NS_PER_SECOND)

static json_int_t number(headless *h, const char *key)
{
    return json_integer_value(headless_latest(h, key));
}

static const char *state(headless *h)
{
    return json_string_value(headless_latest(h, "state"));
}

static const char *heading(headless *h, size_t seat)
{
    return json_string_value(
        json_object_get(json_array_get(headless_latest(h, "snakes"), seat), "dir"));
}

static void steer(headless *h, int key_set, arrow way)
{
    headless_send(h, (action){.kind = ACTION_ARROW, .arrow = way, .key_set = key_set});
}

START_TEST(each_person_has_keys_and_a_queue_of_their_own)
{
    headless *h = headless_snake("size=60x60;speed=10;players=3;seed=1");
    steer(h, 1, ARROW_UP);
    steer(h, 1, ARROW_LEFT);
    steer(h, 0, ARROW_DOWN);
    steer(h, 2, ARROW_RIGHT);
    steer(h, 3, ARROW_LEFT);
    ck_assert_int_eq(number(h, "tick"), 0); /* They start together, after a countdown. */
    while (number(h, "tick") == 0) {
        headless_frame(h, NS_PER_MS);
    }
    ck_assert_str_eq(heading(h, 0), "D");
    ck_assert_str_eq(heading(h, 1), "U");
    ck_assert_str_eq(heading(h, 2), "R");
    headless_run(h, TICK);
    ck_assert_str_eq(heading(h, 1), "L");
    headless_destroy(h);
}

START_TEST(a_match_goes_round_by_round_to_a_winner)
{
    headless *h = headless_snake("size=12x12;speed=10;rivals=1;rounds=2;strength=hard;seed=1");
    for (int round = 0; round < 2; round++) {
        ck_assert_str_eq(state(h), "ready");
        headless_keys(h, "U");
        ck_assert(headless_settle(h, LONG_WAIT));
        headless_draw(h);
        ck_assert_int_eq(json_integer_value(json_array_get(headless_latest(h, "wins"), 1)),
                         round + 1);
        headless_keys(h, " ");
    }
    ck_assert_int_eq(json_integer_value(json_array_get(headless_latest(h, "wins"), 1)), 0);
    headless_destroy(h);
}

START_TEST(a_peaceful_snake_waits_at_rest_and_rewinds)
{
    headless *h = headless_snake("size=20x9;speed=10;mode=peaceful;seed=1");
    headless_keys(h, "R");
    ck_assert(headless_settle(h, LONG_WAIT));
    ck_assert_str_eq(state(h), "playing");
    ck_assert_int_eq(number(h, "tick"), 10);
    headless_keys(h, "z");
    ck_assert_int_eq(number(h, "tick"), 5);
    ck_assert(headless_settle(h, NS_PER_SECOND));
    headless_keys(h, "R");
    ck_assert_int_eq(number(h, "tick"), 6);
    headless_destroy(h);
}

START_TEST(a_campaign_ends_with_its_third_life)
{
    headless *h = headless_snake("mode=campaign;speed=20;seed=1");
    for (int lives = 3; lives > 0; lives--) {
        ck_assert_int_eq(number(h, "lives"), lives);
        headless_keys(h, "U");
        ck_assert(headless_settle(h, LONG_WAIT));
        headless_draw(h);
        headless_keys(h, " ");
    }
    ck_assert_int_eq(number(h, "lives"), 3);
    headless_destroy(h);
}

START_TEST(people_cannot_share_a_board_that_is_too_large_to_see)
{
    headless *h = headless_create();
    h->app.snake.players = 2;
    h->app.snake.rules.width = 101;
    headless_show(h, snake_start_screen_create(&h->app));
    ck_assert_ptr_null(headless_latest(h, "tick"));
    headless_destroy(h);
}

SUITE(people_cannot_share_a_board_that_is_too_large_to_see,
      each_person_has_keys_and_a_queue_of_their_own, a_match_goes_round_by_round_to_a_winner,
      a_peaceful_snake_waits_at_rest_and_rewinds, a_campaign_ends_with_its_third_life)
