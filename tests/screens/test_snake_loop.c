/* How Snake feels: keys and time go in, and the trace says what the game did. */
#include <serpentine/snake.h>

#include "screens/screens.h"
#include "screens/snake/pace.h"
#include "support/headless.h"

#define OPEN_BOARD "size=200x200;speed=10;seed=1"

/* Two moves to the right make this snake three long. */
#define TWO_MEALS "size=200x200;speed=10;start=50,50;food-at=50,51 50,52 0,0"

/* The third move to the right is fatal. */
#define NEAR_EDGE "size=9x9;speed=10;start=4,6;food-at=0,0"

#define TICK (100 * NS_PER_MS)
#define LONG_WAIT (5 * NS_PER_SECOND)
#define ESC "\033"

static const int FRAME_RATES[] = {30, 60, 144};

typedef struct summary {
    char moves[256]; /* A letter for each tick of the latest game. */
    const char *state;
} summary;

static summary summarise(headless *h)
{
    summary seen = {.state = ""};
    json_t *lines = headless_trace(h);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        int tick = 0;
        const char *dir = NULL;
        require(json_unpack(json_array_get(lines, i), "{si ss s[{ss}]}", "tick", &tick, "state",
                            &seen.state, "snakes", "dir", &dir) == 0);
        require((size_t)tick < sizeof seen.moves);
        if (tick > 0) {
            seen.moves[tick - 1] = dir[0];
        }
        seen.moves[tick] = '\0';
    }
    return seen;
}

#define assert_game(h, expected_state, expected_moves)                                             \
    do {                                                                                           \
        const summary seen = summarise(h);                                                         \
        ck_assert_str_eq(seen.moves, expected_moves);                                              \
        ck_assert_str_eq(seen.state, expected_state);                                              \
    } while (0)

static size_t ticks(headless *h)
{
    const summary seen = summarise(h);
    return strlen(seen.moves);
}

/* Starts to the right, and lets `more` ticks follow the first. */
static headless *heading_right(const char *options, int more)
{
    headless *h = headless_snake(options);
    headless_keys(h, "R");
    headless_run(h, more * TICK);
    return h;
}

/* Returns how long the game took to make another move. */
static int64_t await_tick(headless *h)
{
    const int64_t start = h->now;
    for (const size_t before = ticks(h); ticks(h) == before; headless_frame(h, NS_PER_MS)) {
        require(h->now - start < LONG_WAIT);
    }
    return h->now - start;
}

START_TEST(waits_for_the_first_direction)
{
    headless *h = headless_snake(OPEN_BOARD);
    headless_run(h, LONG_WAIT);
    headless_keys(h, "x\n");
    headless_run(h, LONG_WAIT);
    assert_game(h, "ready", "");
    headless_keys(h, "L");
    assert_game(h, "playing", "L");
    ck_assert_int_eq(await_tick(h), TICK);
    headless_destroy(h);
}

START_TEST(frame_rate_does_not_change_the_game)
{
    for (size_t i = 0; i < COUNT_OF(FRAME_RATES); i++) {
        headless *h = headless_snake(OPEN_BOARD);
        h->frame_rate = FRAME_RATES[i];
        for (const char *const *key = (const char *[]){"R", "D", "L", NULL}; *key != NULL; key++) {
            headless_keys(h, *key);
            headless_run(h, 350 * NS_PER_MS);
        }
        assert_game(h, "playing", "RRRRDDDDLLL");
        headless_destroy(h);
    }
}

START_TEST(speed_may_exceed_the_frame_rate)
{
    for (size_t i = 0; i < COUNT_OF(FRAME_RATES); i++) {
        headless *h = headless_snake("size=500x9;speed=60;seed=1");
        h->frame_rate = FRAME_RATES[i];
        headless_keys(h, "R");
        headless_run(h, 4 * NS_PER_SECOND);
        ck_assert_uint_eq(ticks(h), 1 + 4 * 60);
        headless_destroy(h);
    }
}

START_TEST(a_held_key_neither_hurries_nor_steers)
{
    headless *h = heading_right(OPEN_BOARD, 0);
    for (int i = 0; i < 25; i++) {
        if (i == 12) {
            headless_keys(h, "U");
        }
        headless_send(h, (action){.kind = ACTION_ARROW, .arrow = ARROW_RIGHT, .repeat = true});
        headless_run(h, TICK / 5);
    }
    assert_game(h, "playing", "RRRUUU");
    headless_destroy(h);
}

START_TEST(a_stall_never_fast_forwards)
{
    const int64_t stalls[] = {3 * TICK, LONG_WAIT, 3600 * NS_PER_SECOND};
    for (size_t i = 0; i < COUNT_OF(stalls); i++) {
        headless *h = heading_right(OPEN_BOARD, 0);
        headless_frame(h, stalls[i]);
        assert_game(h, "playing", "R");
        await_tick(h);
        ck_assert_int_eq(await_tick(h), TICK); /* Nothing is owed afterwards. */
        headless_destroy(h);
    }
}

START_TEST(two_quick_turns_are_both_made_under_every_reversal_rule)
{
    const char *const games[] = {TWO_MEALS ";reverse=allow", TWO_MEALS ";reverse=ignore",
                                 TWO_MEALS ";reverse=crash"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        headless *h = heading_right(games[i], 1);
        headless_keys(h, "UL");
        headless_run(h, 3 * TICK);
        assert_game(h, "playing", "RRULL");
        headless_destroy(h);
    }
}

START_TEST(a_repeated_or_ignored_direction_wastes_no_tick)
{
    headless *h = heading_right(TWO_MEALS, 1);
    headless_keys(h, "RRLLUUDDL");
    headless_run(h, 2 * TICK);
    assert_game(h, "playing", "RRUL");
    headless_destroy(h);
}

START_TEST(at_most_three_turns_wait)
{
    headless *h = heading_right(OPEN_BOARD, 0);
    headless_keys(h, "URURURUR");
    headless_run(h, 6 * TICK);
    assert_game(h, "playing", "RURUUUU");
    headless_destroy(h);
}

START_TEST(a_pause_stops_the_clock_and_the_steering)
{
    const action pauses[] = {{.kind = ACTION_CONFIRM, .letter = ' '},
                             {.kind = ACTION_PAUSE, .letter = 'p'},
                             {.kind = ACTION_FOCUS_LOST}};
    for (size_t i = 0; i < COUNT_OF(pauses); i++) {
        headless *h = heading_right(OPEN_BOARD, 1);
        headless_send(h, pauses[i]);
        headless_keys(h, "U");
        headless_send(h, (action){.kind = ACTION_FOCUS_LOST});
        headless_run(h, LONG_WAIT);
        assert_game(h, "paused", "RR");
        headless_keys(h, " ");
        await_tick(h);
        assert_game(h, "playing", "RRR");
        headless_destroy(h);
    }
}

START_TEST(resuming_counts_down_and_takes_a_turn)
{
    headless *h = heading_right(OPEN_BOARD, 0);
    headless_keys(h, "ppD");
    const int64_t wait = await_tick(h);
    ck_assert_int_ge(wait, NS_PER_SECOND / 2);
    ck_assert_int_le(wait, 2 * NS_PER_SECOND);
    assert_game(h, "playing", "RD");
    headless_destroy(h);
}

START_TEST(losing_focus_stops_a_countdown)
{
    headless *h = heading_right(OPEN_BOARD, 0);
    headless_keys(h, "pp");
    headless_send(h, (action){.kind = ACTION_FOCUS_LOST});
    headless_run(h, LONG_WAIT);
    assert_game(h, "paused", "R");
    headless_destroy(h);
}

START_TEST(the_menu_resumes_restarts_and_quits)
{
    headless *h = heading_right(OPEN_BOARD, 0);
    headless_keys(h, ESC);
    headless_run(h, LONG_WAIT);
    assert_game(h, "paused", "R");
    headless_keys(h, "\n");
    await_tick(h);
    assert_game(h, "playing", "RR");
    headless_keys(h, ESC "D\n");
    assert_game(h, "ready", "");
    ck_assert(app_running(&h->app));
    headless_keys(h, ESC "q");
    ck_assert(!app_running(&h->app));
    headless_destroy(h);
}

START_TEST(a_late_key_does_not_restart)
{
    headless *h = heading_right(NEAR_EDGE, 2);
    headless_run(h, PACE_GRACE);
    assert_game(h, "over", "RRR");
    headless_run(h, TICK);
    headless_keys(h, "U ");
    headless_run(h, LONG_WAIT);
    assert_game(h, "over", "RRR");
    headless_keys(h, "\n"); /* Had the late arrow moved the focus, this would quit. */
    headless_run(h, LONG_WAIT);
    assert_game(h, "ready", "");
    headless_destroy(h);
}

START_TEST(space_plays_again_wherever_the_focus_is)
{
    headless *h = heading_right(NEAR_EDGE, 2);
    headless_run(h, LONG_WAIT);
    headless_keys(h, "D ");
    assert_game(h, "ready", "");
    headless_destroy(h);
}

START_TEST(the_autopilot_takes_over_hurries_and_hands_back)
{
    headless *h = heading_right("size=12x12;speed=10;seed=1", 2);
    headless_keys(h, "\t++v");
    headless_run(h, 10 * TICK);
    ck_assert_uint_eq(ticks(h), 3 + 40);
    headless_draw(h);
    headless_keys(h, "\t");
    ck_assert_str_eq(summarise(h).state, "paused");
    await_tick(h);
    ck_assert_int_eq(await_tick(h), TICK);
    headless_destroy(h);
}

START_TEST(the_autopilot_starts_by_itself_and_wins)
{
    headless *h = headless_snake("size=4x4;speed=60;autopilot=on");
    headless_send(h, (action){.kind = ACTION_FOCUS_LOST});
    ck_assert(headless_settle(h, 2 * LONG_WAIT));
    ck_assert_str_eq(summarise(h).state, "won");
    headless_destroy(h);
}

START_TEST(a_script_plays_every_move_and_needs_no_focus)
{
    sp_queue moves;
    sp_queue_init(&moves);
    const uint8_t script[] = {SP_DIR_UP, SP_DIR_UP, SP_DIR_LEFT, SP_DIR_LEFT, SP_DIR_DOWN};
    for (size_t i = 0; i < COUNT_OF(script); i++) {
        ck_assert(sp_queue_push(&moves, script[i]));
    }
    headless *h = headless_snake(OPEN_BOARD);
    h->app.script = &moves;
    headless_frame(h, 0);
    headless_send(h, (action){.kind = ACTION_FOCUS_LOST});
    headless_run(h, 5 * TICK);
    assert_game(h, "playing", "UULLDD");
    headless_destroy(h);
}

/* The loop sleeps on the screen's word, so a picture that is said to be still must be. */
static void expect_rest(headless *h, const char *state)
{
    ck_assert(headless_settle(h, LONG_WAIT));
    const summary seen = summarise(h);
    ck_assert_str_eq(seen.state, state);
    headless_draw(h);
    headless_run(h, NS_PER_SECOND);
    ck_assert(!h->moving);
    ck_assert_uint_eq(headless_draw(h).change_count, 0);
}

START_TEST(rests_unless_playing_or_counting_down)
{
    headless *h = headless_snake(NEAR_EDGE);
    expect_rest(h, "ready");
    headless_keys(h, "R");
    ck_assert(h->moving);
    headless_keys(h, "p");
    expect_rest(h, "paused");
    headless_keys(h, "p");
    ck_assert(h->moving);
    expect_rest(h, "over");
    headless_destroy(h);

    h = heading_right("size=2x1;start=0,0;seed=1", 0);
    expect_rest(h, "won");
    headless_destroy(h);
}

SUITE(the_autopilot_takes_over_hurries_and_hands_back, the_autopilot_starts_by_itself_and_wins,
      waits_for_the_first_direction, frame_rate_does_not_change_the_game,
      speed_may_exceed_the_frame_rate, a_held_key_neither_hurries_nor_steers,
      a_stall_never_fast_forwards, two_quick_turns_are_both_made_under_every_reversal_rule,
      a_repeated_or_ignored_direction_wastes_no_tick, at_most_three_turns_wait,
      a_pause_stops_the_clock_and_the_steering, resuming_counts_down_and_takes_a_turn,
      losing_focus_stops_a_countdown, the_menu_resumes_restarts_and_quits,
      a_late_key_does_not_restart, space_plays_again_wherever_the_focus_is,
      a_script_plays_every_move_and_needs_no_focus, rests_unless_playing_or_counting_down)
