/* When Snake's ticks wait: grace before a crash, a hold after a jump, and the limit on a frame. */
#include "screens/snake/pace.h"
#include "support/headless.h"

#define TICK (100 * NS_PER_MS)

/* The third move to the right is fatal. */
#define NEAR_EDGE "size=9x9;speed=10;start=4,6;food-at=0,0"

/* The second move to the left teleports. */
#define PORTALS "mode=portals;seed=290;speed=10"

static json_int_t tick(headless *h)
{
    return json_integer_value(headless_latest(h, "tick"));
}

static const char *state(headless *h)
{
    return json_string_value(headless_latest(h, "state"));
}

/* Returns how long the game took to make another move. */
static int64_t await_tick(headless *h)
{
    const int64_t start = h->now;
    for (const json_int_t before = tick(h); tick(h) == before; headless_frame(h, NS_PER_MS)) {
        require(h->now - start < 5 * NS_PER_SECOND);
    }
    return h->now - start;
}

static headless *after_two_moves(const char *options, const char *key)
{
    headless *h = headless_snake(options);
    headless_keys(h, key);
    headless_run(h, TICK);
    ck_assert_int_eq(tick(h), 2);
    return h;
}

START_TEST(a_crash_waits_for_the_grace_and_no_longer)
{
    headless *h = after_two_moves(NEAR_EDGE, "R");
    ck_assert_int_eq(await_tick(h), TICK + PACE_GRACE);
    ck_assert_str_eq(state(h), "over");
    headless_destroy(h);
}

START_TEST(a_late_turn_is_made_at_once_and_nothing_is_owed)
{
    headless *h = after_two_moves(NEAR_EDGE, "R");
    headless_run(h, TICK + PACE_GRACE - NS_PER_MS);
    headless_keys(h, "U");
    ck_assert_int_eq(tick(h), 3);
    ck_assert_int_eq(await_tick(h), TICK);
    ck_assert_str_eq(state(h), "playing");
    headless_destroy(h);
}

START_TEST(a_late_turn_replaces_a_fatal_one)
{
    headless *h = after_two_moves("size=9x9;speed=10;start=0,0;food-at=8,8", "R");
    headless_keys(h, "U");
    headless_run(h, TICK + PACE_GRACE / 2);
    headless_keys(h, "D");
    ck_assert_int_eq(tick(h), 3);
    ck_assert_str_eq(state(h), "playing");
    headless_destroy(h);
}

START_TEST(grace_cannot_be_used_to_stall)
{
    /* Round a board of two by two, every move is a turn at the last moment. */
    headless *h = headless_snake("size=2x2;speed=10;start=0,0;food-at=");
    headless_keys(h, "R");
    const int turns = 40;
    for (int i = 0; i < turns && strcmp(state(h), "playing") == 0; i++) {
        headless_run(h, TICK + PACE_GRACE - NS_PER_MS);
        headless_keys(h, (char[]){"DLUR"[i % 4], '\0'});
    }
    ck_assert_str_eq(state(h), "over");
    ck_assert_int_eq(tick(h), 1 + PACE_GRACES_IN_RESERVE + 1);
    headless_destroy(h);
}

START_TEST(the_game_holds_after_a_teleport_or_a_flip)
{
    headless *h = after_two_moves(PORTALS, "L");
    ck_assert_int_eq(await_tick(h), TICK + PACE_HOLD + PACE_GRACE);
    headless_destroy(h);

    h = after_two_moves("rules=flip;speed=10;start=5,5;food-at=5,7 0,0", "R");
    ck_assert_int_eq(await_tick(h), TICK + PACE_HOLD);
    ck_assert_int_eq(await_tick(h), TICK);
    headless_destroy(h);
}

START_TEST(a_script_gets_no_hold_and_no_grace)
{
    sp_queue moves;
    sp_queue_init(&moves);
    ck_assert(sp_queue_push(&moves, SP_DIR_LEFT));
    headless *h = headless_snake(PORTALS);
    h->app.script = &moves;
    headless_frame(h, 0);
    headless_run(h, 2 * TICK);
    ck_assert_str_eq(state(h), "over");
    headless_destroy(h);
}

START_TEST(a_hurried_autopilot_gets_no_hold)
{
    headless *h = headless_snake(PORTALS ";autopilot=on");
    headless_keys(h, "+");
    const json_int_t before = tick(h);
    headless_run(h, 30 * TICK);
    const json_t *snake = json_array_get(headless_latest(h, "snakes"), 0);
    ck_assert_int_gt(json_integer_value(json_object_get(snake, "score")), 0);
    ck_assert_int_eq(tick(h) - before, 60);
    headless_destroy(h);
}

START_TEST(costly_ticks_slow_the_game_and_leave_no_backlog)
{
    headless *h =
        headless_snake("size=256x256;rules=walls;players=0;rivals=4;strength=hard;speed=10;seed=1");
    headless_keys(h, "+++++++++");
    const json_int_t before = tick(h);
    headless_frame(h, TICK);
    ck_assert_int_gt(tick(h), before);
    ck_assert_int_le(tick(h), before + 4);
    headless_keys(h, "---------");
    await_tick(h);
    ck_assert_int_eq(await_tick(h), TICK);
    headless_destroy(h);
}

SUITE(a_crash_waits_for_the_grace_and_no_longer, a_late_turn_is_made_at_once_and_nothing_is_owed,
      a_late_turn_replaces_a_fatal_one, grace_cannot_be_used_to_stall,
      the_game_holds_after_a_teleport_or_a_flip, a_script_gets_no_hold_and_no_grace,
      a_hurried_autopilot_gets_no_hold, costly_ticks_slow_the_game_and_leave_no_backlog)
