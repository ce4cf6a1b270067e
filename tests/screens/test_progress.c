/* What games earn for a profile, and how the app keeps it. */
#include <unistd.h>

#include "app/player.h"
#include "store/data_folder.h"
#include "store/lifetime.h"
#include "support/headless.h"

static headless *launch(const folder *data)
{
    headless *h = headless_create();
    app_load(&h->app, *data);
    return h;
}

static void post(headless *h, record game)
{
    autosave_post(&h->app.store, &game, saves_new_id(game.kind));
    record_release(&game);
    autosave_flush(&h->app.store);
}

static int64_t figure(const headless *h, lifetime_figure which)
{
    return lifetime_value(app_profile(&h->app), which);
}

static void copy_sample(const folder *data, const char *name, const char *sample)
{
    size_t size = 0;
    char *text = file_read(sample, 1 << 20, &size, NULL);
    require(text != NULL);
    data_put(data, name, text);
    free(text);
}

static record game_of_day(const char *mode, int day)
{
    return data_snake(WORDS("mode", mode, "date", progress_date(day).text), 1, true);
}

START_TEST(the_released_name_streak_and_campaign_go_to_the_first_profile_alone)
{
    const folder data = data_create();
    copy_sample(&data, "scores.json", SAMPLES "/scores/serpentine/scores.json");
    copy_sample(&data, "settings.ini", SAMPLES "/settings/version-1/settings.ini");
    headless *h = launch(&data);
    app_add_profile(&h->app, "Ben");
    headless_destroy(h);

    h = launch(&data);
    ck_assert_str_eq(h->app.prefs.name, "Ben");
    ck_assert(app_mazes_cleared(&h->app) == 0 && profile_streak(app_profile(&h->app), 20454) == 0);
    app_switch_profile(&h->app, PROGRESS_FIRST_ID);
    ck_assert_str_eq(h->app.prefs.name, "Zoë; #1");
    ck_assert(app_mazes_cleared(&h->app) == 1 && profile_streak(app_profile(&h->app), 20454) == 2);
    headless_destroy(h);
    data_destroy(data);
}

START_TEST(a_start_with_nothing_earned_writes_nothing)
{
    const folder data = data_create();
    headless_destroy(launch(&data));
    ck_assert(os_is_absent(data.path));
    data_destroy(data);
}

START_TEST(a_name_typed_into_the_settings_file_renames_only_a_lone_profile)
{
    const folder data = data_create();
    headless *h = launch(&data);
    app_rename_profile(&h->app, PROGRESS_FIRST_ID, "Ada");
    headless_destroy(h);
    data_put(&data, "settings.ini", "[general]\nname = Ava\n");
    h = launch(&data);
    ck_assert_str_eq(app_profile(&h->app)->name, "Ava");
    app_add_profile(&h->app, "Ben");
    headless_destroy(h);
    data_put(&data, "settings.ini", "[general]\nname = Cy\n");
    h = launch(&data);
    ck_assert_str_eq(app_profile(&h->app)->name, "Ben");
    ck_assert_str_eq(settings_peek(&data).name, "Ben");
    headless_destroy(h);
    data_destroy(data);
}

START_TEST(games_go_to_the_current_profile)
{
    const folder data = data_create();
    headless *h = launch(&data);
    app_add_profile(&h->app, "Ben");
    post(h, game_of_day("daily", os_today() - 1));
    ck_assert_int_eq(app_streak(&h->app), 0);
    post(h, game_of_day("daily", os_today()));
    post(h, data_snake(WORDS("mode", "campaign"), 12, false));
    ck_assert(app_streak(&h->app) == 1 && app_mazes_cleared(&h->app) == 1);
    ck_assert(figure(h, LIFETIME_GAMES) == 2 && figure(h, LIFETIME_APPLES) >= 2);
    const scores *best = &h->app.store.best;
    ck_assert_str_eq(best->tables[0].rows[0].name, "Ben");
    ck_assert(scores_streak(best) == 1 && best->stages_cleared == 1);

    app_switch_profile(&h->app, PROGRESS_FIRST_ID);
    post(h, data_snake(WORDS("mode", "campaign", "stage", "2"), 20, false));
    ck_assert(app_streak(&h->app) == 0 && app_mazes_cleared(&h->app) == 0);
    ck_assert_int_eq(figure(h, LIFETIME_GAMES), 0);
    headless_destroy(h);
    data_destroy(data);
}

START_TEST(a_challenge_keeps_the_streak_too)
{
    headless *h = headless_create();
    post(h, game_of_day("challenge", os_today() - 1));
    ck_assert_int_eq(app_streak(&h->app), 0);
    post(h, game_of_day("challenge", os_today()));
    ck_assert_int_eq(app_streak(&h->app), 1);
    headless_destroy(h);
}

START_TEST(a_stage_counts_only_if_it_is_the_adventures_own)
{
    const folder data = data_create();
    const data_path mine = data_path_of(&data, "mine.txt");
    data_put(&data, "mine.txt",
             "title Mine\ngoal eat 1\n#######\n#.....#\n#.1...#\n#.....#\n#######\n");
    headless *h = headless_create();
    post(h, data_snake(WORDS("mode", "adventure", "level", mine.text), 1, true));
    ck_assert_int_eq(figure(h, LIFETIME_GAMES), 0);
    post(h, data_snake(WORDS("mode", "adventure"), 1, true));
    ck_assert_int_eq(figure(h, LIFETIME_GAMES), 1);
    headless_destroy(h);
    data_destroy(data);
}

START_TEST(a_ladders_win_goes_to_the_seat_with_the_name)
{
    headless *h = headless_create();
    record game = data_ladders(WORDS("players", "2"), INT32_MAX);
    char name[SP_LADDERS_NAME_SIZE];
    for (int seat = 0; seat < 2; seat++) {
        record copy = {0};
        require(record_copy(&copy, &game, NULL) == SP_OK);
        ladders_setup_name(&game.ladders, seat, name);
        app_add_profile(&h->app, name);
        post(h, copy);
        ck_assert_int_eq(figure(h, LIFETIME_GAMES), 1);
        ck_assert_int_eq(figure(h, LIFETIME_LADDERS_WON), seat == game.result.winner);
    }
    game.assisted = true;
    post(h, game);
    ck_assert_int_eq(figure(h, LIFETIME_GAMES), 1);
    headless_destroy(h);
}

static void assert_earns(const char *options, int64_t games, int64_t apples, int64_t longest)
{
    headless *h = headless_snake(options);
    headless_keys(h, "R");
    headless_run(h, 5 * NS_PER_SECOND);
    ck_assert_int_eq(figure(h, LIFETIME_GAMES), games);
    ck_assert_int_eq(figure(h, LIFETIME_APPLES), apples);
    ck_assert_int_eq(figure(h, LIFETIME_LONGEST), longest);
    headless_destroy(h);
}

START_TEST(only_a_game_that_counts_adds_to_the_figures)
{
    assert_earns("size=2x1;start=0,0;length=1", 1, 1, 2);
    assert_earns("size=2x1;start=0,0;length=1;food-at=0,1", 0, 0, 0);
    assert_earns("size=4x4;autopilot=on", 0, 0, 0);
}

START_TEST(two_copies_keep_each_others_work_and_their_own_player)
{
    const folder data = data_create();
    headless *one = launch(&data);
    headless *other = launch(&data);
    app_earn(&one->app, PROGRESS_STARS, "a", 1);
    app_earn(&other->app, PROGRESS_STARS, "a", 4);
    app_set_look(&other->app, LOOK_HAT, "crown");
    app_add_profile(&other->app, "Ben");
    autosave_flush(&other->app.store);
    autosave_flush(&one->app.store);
    ck_assert(one->app.store.people.count == 2 && app_mark(&one->app, PROGRESS_STARS, "a") == 5);
    ck_assert_str_eq(app_profile(&one->app)->look[LOOK_HAT], "crown");

    app_delete_profile(&other->app, PROGRESS_FIRST_ID);
    headless_destroy(other);
    app_earn(&one->app, PROGRESS_STARS, "b", 1);
    autosave_flush(&one->app.store);
    ck_assert_str_eq(app_profile(&one->app)->name, "Ben");
    assert_contains(one->app.store.warnings.lines[0], "Player is no longer one");
    headless_destroy(one);
    data_destroy(data);
}

START_TEST(what_is_earned_during_a_write_or_a_failure_is_added_once)
{
    const folder data = data_create();
    data_put(&data, "progress.lock/inside", "");
    headless *h = launch(&data);
    for (int tries = 1; tries <= 6; tries++) {
        app_earn(&h->app, PROGRESS_TRIES, "a", 1);
        autosave_send(&h->app.store);
        ck_assert_int_eq(app_mark(&h->app, PROGRESS_TRIES, "a"), tries);
        if (tries == 3) {
            autosave_flush(&h->app.store);
            assert_contains(h->app.store.warnings.unwritable, "progress.lock");
            require(remove(data_path_of(&data, "progress.lock/inside").text) == 0);
            require(rmdir(data_path_of(&data, "progress.lock").text) == 0);
        }
    }
    headless_destroy(h);
    h = launch(&data);
    ck_assert_int_eq(app_mark(&h->app, PROGRESS_TRIES, "a"), 6);
    headless_destroy(h);
    data_destroy(data);
}

SUITE(a_challenge_keeps_the_streak_too, a_stage_counts_only_if_it_is_the_adventures_own,
      the_released_name_streak_and_campaign_go_to_the_first_profile_alone,
      a_start_with_nothing_earned_writes_nothing,
      a_name_typed_into_the_settings_file_renames_only_a_lone_profile,
      games_go_to_the_current_profile, a_ladders_win_goes_to_the_seat_with_the_name,
      only_a_game_that_counts_adds_to_the_figures,
      two_copies_keep_each_others_work_and_their_own_player,
      what_is_earned_during_a_write_or_a_failure_is_added_once)
