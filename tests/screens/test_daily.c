/* The Daily screen, and earning, showing and copying a challenge's medal. */
#include <time.h>

#include "app/player.h"
#include "match/reference.h"
#include "options/snake_challenge.h"
#include "screens/daily/calendar.h"
#include "screens/daily/challenge_play.h"
#include "screens/daily/layout.h"
#include "screens/menus/home_layout.h"
#include "screens/menus/home_tiles.h"
#include "screens/screens.h"
#include "store/levels.h"
#include "support/headless.h"
#include "support/scratch.h"

enum {
    PAST_DAY = 20454, /* Thursday 2026-01-01 */
    LEAP_DAY = 21243  /* 2028-02-29 */
};

static headless *storing_in(const folder *data)
{
    headless *h = headless_create();
    app_load(&h->app, *data);
    return h;
}

static bool is_playing_day(headless *h, int day)
{
    snake_setup setup = challenge_setup(day);
    ck_assert_int_eq(levels_prepare(&setup, NULL), SP_OK);
    headless *direct = headless_create();
    headless_show(direct, snake_game_screen_create(&direct->app, &setup));
    const bool same = headless_latest(h, "items") != NULL &&
                      json_equal(headless_latest(h, "items"), headless_latest(direct, "items")) &&
                      json_equal(headless_latest(h, "rules"), headless_latest(direct, "rules"));
    headless_destroy(direct);
    snake_setup_release(&setup);
    return same;
}

/* Resumes the reference player's game just after it has earned `wanted`, and lets it run out. */
static int64_t play_for(headless *h, int day, medal wanted, bool assisted)
{
    snake_setup setup = challenge_setup(day);
    snake_match m = {0};
    medal_targets targets;
    reference_run run;
    require(levels_prepare(&setup, NULL) == SP_OK && match_start(&m, &setup, NULL) == SP_OK);
    require(medal_targets_of(&setup, &targets, NULL) == SP_OK);
    require(reference_play(m.game, &run, NULL) == SP_OK);
    for (int tick = 0; match_score(&m) < targets.apples[wanted]; tick++) {
        require(tick < run.ticks && match_step(&m, &run.moves[tick], NULL, NULL) == SP_OK);
    }
    record game = {0};
    require(record_of_snake(&game, &m, assisted, NULL) == SP_OK);
    require(match_copy(&game.replayed, &m, NULL) == SP_OK);
    headless_show(h, snake_resumed_screen_create(&h->app, &game, saves_new_id(RECORD_SNAKE)));
    record_release(&game);
    match_release(&m);
    snake_setup_release(&setup);
    h->frame_rate = 10;
    headless_draw(h);
    headless_keys(h, "\n");
    headless_finish_work(h);
    /* A snake that its helmet has stopped waits for a key. */
    for (int turn = 0; strcmp(json_string_value(headless_latest(h, "state")), "playing") == 0;
         turn++) {
        headless_keys(h, (char[]){"URDL"[turn % 4], '\0'});
        headless_finish_work(h);
    }
    headless_draw(h);
    return json_integer_value(
        json_object_get(json_array_get(headless_latest(h, "snakes"), 0), "score"));
}

START_TEST(months_and_weekdays_follow_the_calendar)
{
    ck_assert_str_eq(calendar_day_title(PAST_DAY).text, "Thursday 1 January");
    ck_assert_str_eq(calendar_day_title(LEAP_DAY).text, "Tuesday 29 February");
    ck_assert_str_eq(calendar_month_title(PAST_DAY - 1).text, "December 2025");
    ck_assert_int_eq(month_of(LEAP_DAY).first, LEAP_DAY - 28);
    ck_assert_int_eq(month_of(LEAP_DAY).length, 29);
    ck_assert_int_eq(month_of(PAST_DAY).length, 31);
    ck_assert_int_eq(month_of(PAST_DAY + 31).length, 28);
    setenv("TZ", "EST5", 1);
    tzset();
    assert_contains(calendar_next_challenge(os_today()).text, " at 19:00");
}

START_TEST(enter_plays_today)
{
    headless *h = headless_create();
    headless_show(h, daily_screen_create(&h->app));
    headless_draw(h);
    headless_keys(h, "\n");
    ck_assert(is_playing_day(h, os_today()));
    headless_destroy(h);
}

START_TEST(the_tile_on_home_says_the_medal_and_streak_and_opens_the_screen)
{
    size_t tile = 0;
    while (HOME_TILES[tile].open != daily_screen_create) {
        tile++;
    }
    headless *h = headless_create();
    home_status status = HOME_TILES[tile].status(&h->app);
    ck_assert_str_eq(status.text, "Not played");
    app_earn(&h->app, PROGRESS_DAYS, progress_date(os_today() - 1).text, 1);
    app_earn(&h->app, PROGRESS_MEDALS, progress_date(os_today()).text, MEDAL_SILVER);
    status = HOME_TILES[tile].status(&h->app);
    ck_assert_str_eq(status.text, "Silver · streak 1");
    headless_show(h, home_screen_create(&h->app));
    headless_click(h, rect_centre(home_layout_of(&h->app.ui).tiles[tile]));
    ck_assert_uint_eq(json_array_size(headless_trace(h)), 0);
    headless_keys(h, "\n");
    ck_assert(is_playing_day(h, os_today()));
    headless_destroy(h);
}

START_TEST(arrows_walk_the_days_and_enter_plays_one)
{
    headless *h = headless_create();
    headless_show(h, daily_return_screen_create(&h->app, PAST_DAY));
    headless_keys(h, "RD");
    headless_send(h, (action){.kind = ACTION_ARROW, .arrow = ARROW_RIGHT, .from_pad = true});
    headless_send(h, (action){.kind = ACTION_CONFIRM, .from_pad = true});
    ck_assert(is_playing_day(h, PAST_DAY + WEEK_DAYS + 1));
    headless_destroy(h);
}

START_TEST(the_mouse_plays_a_past_day_but_not_one_to_come)
{
    for (int past = 0; past <= 1; past++) {
        headless *h = headless_create();
        headless_show(h, daily_screen_create(&h->app));
        const daily_layout l = daily_layout_of(&h->app.ui, CHALLENGE_MOST_RULES);
        const month open = month_of(os_today());
        const int day = past ? open.first - 1 : open.first + open.length - 1;
        headless_click(h, rect_centre(past ? l.earlier : l.later));
        headless_click(h, rect_centre(daily_layout_day(&l, &h->app.ui, day)));
        headless_draw(h);
        headless_click(h, rect_centre(l.play));
        ck_assert(is_playing_day(h, MIN(day, os_today())));
        headless_destroy(h);
    }
}

START_TEST(a_past_day_earns_a_medal_and_no_streak_and_its_result_is_copied)
{
    const folder data = scratch_folder();
    headless *h = storing_in(&data);
    const int64_t apples = play_for(h, PAST_DAY, MEDAL_SILVER, false);
    ck_assert_int_eq(challenge_medal_of_day(&h->app, PAST_DAY), MEDAL_SILVER);
    ck_assert_int_eq(app_mark(&h->app, PROGRESS_CHALLENGES, "2026-01-01"), apples);
    ck_assert_int_eq(app_streak(&h->app), 0);
    headless_keys(h, "c");
    char line[64];
    snprintf(line, sizeof line, "Serpentine 2026-01-01: Silver, %d apples (", (int)apples);
    assert_contains(h->app.copied, line);
    headless_keys(h, "l\n");
    ck_assert(is_playing_day(h, PAST_DAY));
    ck_assert_int_eq(challenge_medal_of_day(&h->app, PAST_DAY), MEDAL_SILVER);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(today_keeps_the_streak)
{
    const folder data = scratch_folder();
    headless *h = storing_in(&data);
    play_for(h, os_today(), MEDAL_GOLD, false);
    ck_assert_int_eq(app_streak(&h->app), 1);
    headless_destroy(h);
    h = storing_in(&data);
    ck_assert_int_eq(challenge_medal_of_day(&h->app, os_today()), MEDAL_GOLD);
    ck_assert_int_eq(app_streak(&h->app), 1);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(a_game_that_does_not_count_earns_nothing)
{
    headless *h = headless_create();
    ck_assert_int_gt(play_for(h, PAST_DAY, MEDAL_GOLD, true), 0);
    headless_keys(h, "c");
    ck_assert_int_eq(challenge_medal_of_day(&h->app, PAST_DAY), MEDAL_NONE);
    ck_assert_int_eq(app_mark(&h->app, PROGRESS_CHALLENGES, "2026-01-01"), 0);
    ck_assert_ptr_null(h->app.copied);
    headless_destroy(h);
}

START_TEST(a_record_holds_what_the_day_picked)
{
    const folder data = scratch_folder();
    headless *h = storing_in(&data);
    headless_show(h, daily_return_screen_create(&h->app, PAST_DAY));
    headless_keys(h, "\nR");
    headless_run(h, NS_PER_SECOND / 4);
    headless_destroy(h);
    record game = {0};
    const snake_setup picked = challenge_setup(PAST_DAY);
    const save_list list = saves_list(&data, RECORD_SNAKE);
    ck_assert_uint_eq(list.count, 1);
    ck_assert(saves_open(&data, list.entries[0].id, RECORD_VERIFIED, &game, &(notes){0}));
    ck_assert(game.snake.mode == MODE_CHALLENGE && game.snake.day == PAST_DAY);
    ck_assert(game.snake.seed == picked.seed && game.snake.world == picked.world);
    ck_assert_uint_eq(snake_setup_rules(&game.snake), snake_setup_rules(&picked));
    ck_assert_uint_eq(sp_snake_get_config(game.replayed.game).time_limit, CHALLENGE_TICKS);
    free(list.entries);
    record_release(&game);
    scratch_remove(&data);
}

START_TEST(mix_opens_whatever_mode_the_settings_name)
{
    for (snake_mode mode = MODE_CLASSIC; mode < MODE_COUNT; mode++) {
        headless *h = headless_create();
        h->app.snake.mode = mode;
        headless_show(h, snake_setup_screen_create(&h->app));
        headless_draw(h);
        headless_keys(h, "\n");
        ck_assert_ptr_nonnull(headless_latest(h, "snakes"));
        headless_destroy(h);
    }
}

START_TEST(nothing_overlaps_or_leaves_the_window)
{
    static const int SIZES[][2] = {{640, 480},  {1280, 720}, {600, 1000}, {800, 1050},
                                   {800, 1170}, {800, 800},  {3840, 2160}};
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        const ui_context ui = ui_make(theme_default(), SIZES[size][0], SIZES[size][1]);
        const daily_layout l = daily_layout_of(&ui, CHALLENGE_MOST_RULES);
        const rect parts[] = {l.back, l.title,   l.picture, l.rules, l.medals,
                              l.play, l.earlier, l.later,   l.days,  l.footer};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            const rect r = parts[i];
            ck_assert(r.x >= 0 && r.y >= 0 && r.x + r.w <= ui.size.x && r.y + r.h <= ui.size.y);
            ck_assert(r.w >= 40 * ui.unit && r.h >= 40 * ui.unit);
            for (size_t j = 0; j < i; j++) {
                ck_assert(!rect_overlaps(r, parts[j]));
            }
        }
        for (int day = PAST_DAY; day < PAST_DAY + 365; day++) {
            const rect r = daily_layout_day(&l, &ui, day);
            require(r.w >= 36 * ui.unit && r.h >= 36 * ui.unit);
            require(rect_contains(l.days, (vec){r.x + r.w, r.y + r.h}));
        }
    }
}

START_TEST(the_picture_takes_the_room_of_rules_that_the_day_lacks)
{
    const ui_context ui = ui_make(theme_default(), 640, 480);
    const daily_layout full = daily_layout_of(&ui, CHALLENGE_MOST_RULES);
    const daily_layout fewer = daily_layout_of(&ui, CHALLENGE_MOST_RULES - 1);
    ck_assert_float_eq_tol(fewer.picture.h - full.picture.h, full.rules.h / CHALLENGE_MOST_RULES,
                           0.1F);
    ck_assert(!rect_overlaps(fewer.picture, fewer.rules));
}

SUITE(months_and_weekdays_follow_the_calendar, enter_plays_today,
      the_tile_on_home_says_the_medal_and_streak_and_opens_the_screen,
      arrows_walk_the_days_and_enter_plays_one, the_mouse_plays_a_past_day_but_not_one_to_come,
      a_past_day_earns_a_medal_and_no_streak_and_its_result_is_copied, today_keeps_the_streak,
      a_game_that_does_not_count_earns_nothing, a_record_holds_what_the_day_picked,
      mix_opens_whatever_mode_the_settings_name, nothing_overlaps_or_leaves_the_window,
      the_picture_takes_the_room_of_rules_that_the_day_lacks)
