/* Rounds between several snakes: skipping to the result, and what the standings say. */
#include "app/late_keys.h"
#include "screens/snake/card.h"
#include "screens/snake/result.h"
#include "screens/snake/skip.h"
#include "screens/snake/standings.h"
#include "snake/cell.h"
#include "support/headless.h"
#include "support/process.h"

#define FRAME (NS_PER_SECOND / 60)

/* The person runs into the edge, and leaves the round to the rivals. */
#define LARGE "size=30x20;rivals=2;strength=hard;speed=10;seed=1"

static attempts *begin(headless *h, const char *const *options)
{
    attempts *a = calloc(1, sizeof *a);
    require(a != NULL);
    h->app.trace = NULL; /* Nothing here reads it, and a full one would hold the game up. */
    a->store = &h->app.store;
    a->setup = snake_setup_default();
    for (; *options != NULL; options += 2) {
        require(snake_setup_set(&a->setup, options[0], options[1], NULL) == SP_OK);
    }
    attempts_start(a, &h->app);
    require(h->app.error.status == SP_OK);
    return a;
}

static void end(attempts *a)
{
    attempts_release(a);
    free(a);
}

static void crash(headless *h, attempts *a)
{
    play_steer(&a->live, 0, SP_DIR_UP, false);
    while (sp_snake_get_info(a->live.match.game, 0).alive) {
        attempts_update(a, &h->app, FRAME);
    }
}

static void watch(attempts *a)
{
    while (a->live.phase != PHASE_ENDED) {
        require(play_tick(&a->live, NULL) == SP_OK);
    }
}

static card shown_card(const headless *h, const attempts *a)
{
    card shown = {0};
    card_update(&shown, &h->app.ui, a, true, NS_PER_SECOND);
    return shown;
}

static void assert_fate(const attempts *a, size_t seat, const char *expected)
{
    char fate[WIDGET_TEXT_SIZE];
    standings_write_fate(&a->live.match, seat, fate, sizeof fate);
    ck_assert_str_eq(fate, expected);
}

static json_int_t tick_of(headless *h)
{
    return json_integer_value(headless_latest(h, "tick"));
}

static headless *just_out(void)
{
    headless *h = headless_snake(LARGE);
    headless_keys(h, "U");
    while (
        json_is_true(json_object_get(json_array_get(headless_latest(h, "snakes"), 0), "alive"))) {
        headless_frame(h, FRAME);
    }
    return h;
}

/* A round that is watched plays no more than a tick in a frame. */
static bool is_skipping(headless *h)
{
    const json_int_t before = tick_of(h);
    headless_frame(h, FRAME);
    return tick_of(h) > before + 1;
}

START_TEST(a_small_board_skips_by_itself_to_the_result_that_was_watched)
{
    static const char *const SEEDS[] = {"1", "2"};
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) {
        const char *const *options =
            WORDS("size", "24x16", "rivals", "3", "strength", "hard", "seed", SEEDS[i]);
        headless *h = headless_create();
        attempts *watched = begin(h, options);
        attempts *skipped = begin(h, options);
        crash(h, watched);
        watch(watched);
        crash(h, skipped);
        for (int64_t waited = 0; skipped->live.phase != PHASE_ENDED; waited += FRAME) {
            ck_assert_int_lt(waited, 5 * NS_PER_SECOND);
            attempts_update(skipped, &h->app, FRAME);
        }
        const snake_match *a = &watched->live.match;
        const snake_match *b = &skipped->live.match;
        ck_assert(skipped->live.skipping);
        ck_assert_uint_eq(a->journal.count, b->journal.count);
        ck_assert_mem_eq(a->journal.ticks, b->journal.ticks, a->journal.count);
        ck_assert_uint_eq(sp_snake_hash(a->game), sp_snake_hash(b->game));
        ck_assert_mem_eq(a->wins, b->wins, sizeof a->wins);
        end(watched);
        end(skipped);
        headless_destroy(h);
    }
}

START_TEST(a_late_arrow_does_not_skip_but_a_later_one_does)
{
    headless *h = just_out();
    headless_keys(h, "L");
    ck_assert(!is_skipping(h));
    headless_run(h, SKIP_AFTER + LATE_KEYS_WAIT);
    ck_assert(!is_skipping(h));
    headless_keys(h, "L");
    ck_assert(is_skipping(h));
    headless_destroy(h);
}

START_TEST(a_skip_can_be_left_and_begun_again_by_a_click)
{
    headless *h = just_out();
    headless_keys(h, "x");
    ck_assert(is_skipping(h));
    headless_keys(h, "\033");
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "paused");
    headless_keys(h, "\033");
    headless_run(h, COUNTDOWN_BEATS * COUNTDOWN_BEAT + 2 * LATE_KEYS_WAIT);
    ck_assert(!is_skipping(h));
    headless_click(h, (vec){600, 400});
    ck_assert(is_skipping(h));
    headless_destroy(h);
}

START_TEST(a_snake_that_will_come_back_is_told_so_and_cannot_skip)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("rivals", "1", "first-to", "5", "rounds", "2", "seed", "1"));
    crash(h, a);
    char text[WIDGET_TEXT_SIZE];
    ck_assert(result_knockout(&a->live, text, sizeof text));
    ck_assert_str_eq(text, "You ran into the edge, and will be back in a moment");
    ck_assert(!skip_is_offered(&a->live));
    ck_assert_int_eq(play_speed(&a->live), match_speed(&a->live.match));
    watch(a);
    assert_fate(a, 1, "Got there first");
    ck_assert_str_eq(shown_card(h, a).box.title, "Round to Fang");
    end(a);
    headless_destroy(h);
}

START_TEST(a_match_ends_with_places_and_a_rematch)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("rivals", "1", "rounds", "2", "seed", "1"));
    crash(h, a);
    assert_fate(a, 0, "Ran into the edge");
    assert_fate(a, 1, "The last one alive");
    ck_assert_str_eq(shown_card(h, a).box.buttons.widgets[0].label, "Next round");
    require(play_next_round(&a->live, NULL) == SP_OK);
    crash(h, a);
    const card shown = shown_card(h, a);
    ck_assert_str_eq(shown.box.title, "Fang wins!");
    ck_assert_str_eq(shown.box.detail, "You ran into the edge");
    ck_assert_str_eq(shown.box.buttons.widgets[0].label, "Rematch");
    ck_assert_int_eq(standings_place(&a->live.match, 0), 2);
    ck_assert_int_eq(standings_place(&a->live.match, 1), 1);
    end(a);
    headless_destroy(h);
}

START_TEST(a_timed_round_goes_to_whoever_ate_the_most)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("rivals", "1", "time", "15", "rounds", "1", "seed", "1"));
    crash(h, a);
    watch(a);
    assert_fate(a, 1, "Ate the most");
    ck_assert_str_eq(shown_card(h, a).box.detail, "Time is up");
    end(a);
    headless_destroy(h);
}

START_TEST(a_crash_names_the_other_snake)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("size", "21x21", "players", "2", "seed", "1"));
    const sp_snake_game *game = a->live.match.game;
    while (a->live.phase != PHASE_ENDED) {
        const sp_cell first = sp_snake_get_segment(game, 0, 0);
        const sp_cell second = sp_snake_get_segment(game, 1, 0);
        const bool level = first.row == second.row;
        const sp_dir along = first.col < second.col ? SP_DIR_RIGHT : SP_DIR_LEFT;
        const sp_dir across = first.row < second.row ? SP_DIR_DOWN : SP_DIR_UP;
        play_steer(&a->live, 0, level ? along : across, false);
        play_steer(&a->live, 1, sp_dir_opposite(level ? along : across), false);
        require(play_tick(&a->live, NULL) == SP_OK);
    }
    assert_fate(a, 0, "Met Player 2 head on");
    assert_fate(a, 1, "Met Player 1 head on");
    end(a);
    headless_destroy(h);
}

START_TEST(a_crash_into_oneself_says_so)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("rivals", "1", "length", "5", "seed", "1"));
    static const sp_dir LOOP[] = {SP_DIR_RIGHT, SP_DIR_RIGHT, SP_DIR_DOWN, SP_DIR_LEFT, SP_DIR_UP};
    for (size_t i = 0; i < COUNT_OF(LOOP); i++) {
        play_steer(&a->live, 0, LOOP[i], false);
        require(play_tick(&a->live, NULL) == SP_OK);
    }
    assert_fate(a, 0, "Ran into your own body");
    end(a);
    headless_destroy(h);
}

SUITE(a_crash_into_oneself_says_so, a_small_board_skips_by_itself_to_the_result_that_was_watched,
      a_late_arrow_does_not_skip_but_a_later_one_does,
      a_skip_can_be_left_and_begun_again_by_a_click,
      a_snake_that_will_come_back_is_told_so_and_cannot_skip,
      a_match_ends_with_places_and_a_rematch, a_timed_round_goes_to_whoever_ate_the_most,
      a_crash_names_the_other_snake)
