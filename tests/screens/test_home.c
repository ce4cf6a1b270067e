/* The home screen's tiles: what they start, what they say and where they lie. */
#include "app/player.h"
#include "options/puzzles.h"
#include "options/worlds.h"
#include "screens/menus/home_layout.h"
#include "screens/screens.h"
#include "store/levels.h"
#include "store/score_rules.h"
#include "support/headless.h"
#include "support/scratch.h"

enum {
    CLASSIC,
    SPRINT,
    DAILY,
    PUZZLES,
    VERSUS,
    MIX
};

static headless *at_home(const folder *data)
{
    headless *h = headless_create();
    app_load(&h->app, *data);
    headless_show(h, home_screen_create(&h->app));
    return h;
}

static void click_tile(headless *h, int index)
{
    headless_click(h, rect_centre(home_layout_of(&h->app.ui).tiles[index]));
}

static json_int_t latest(headless *h, const char *key)
{
    return json_integer_value(headless_latest(h, key));
}

/* Plays a few ticks and leaves. Returns the game as it was saved, to be released. */
static record play_and_leave(headless *h, const folder *data)
{
    headless_keys(h, "U");
    headless_run(h, NS_PER_SECOND / 4);
    headless_destroy(h);
    record game = {0};
    save_hold hold = {0};
    ck_assert(saves_resume_latest(data, RECORD_SNAKE, &hold, &game, &(notes){0}));
    saves_let_go(data, &hold);
    return game;
}

START_TEST(one_click_starts_classic_and_next_time_one_key_continues_it)
{
    const folder data = scratch_folder();
    headless *h = at_home(&data);
    ck_assert(!h->moving);
    click_tile(h, CLASSIC);
    ck_assert_pstr_eq(json_string_value(headless_latest(h, "state")), "ready");
    record game = play_and_leave(h, &data);
    ck_assert_int_eq(game.snake.rules.length, 3);

    h = at_home(&data);
    headless_keys(h, "\n");
    ck_assert_pstr_eq(json_string_value(headless_latest(h, "state")), "paused");
    ck_assert_int_eq(latest(h, "tick"), (json_int_t)record_length(&game));
    record_release(&game);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(a_tile_starts_its_game_and_leaves_the_last_set_up_alone)
{
    static const struct {
        snake_mode mode;
        int length;
        const char *world;
    } GAMES[] = {[CLASSIC] = {MODE_CLASSIC, 3, "auto"}, [SPRINT] = {MODE_SPRINT, 3, "glacier"}};
    for (int tile = CLASSIC; tile <= SPRINT; tile++) {
        const folder data = scratch_folder();
        headless *h = at_home(&data);
        const settings before = h->app.prefs;
        ck_assert_str_eq(WORLD_WORDS[HOME_TILES[tile].game(&h->app).world].name, GAMES[tile].world);
        click_tile(h, tile);
        ck_assert(!settings_differ(&before, &h->app.prefs));
        headless_keys(h, "R");
        while (latest(h, "tick") == 0) {
            headless_frame(h, NS_PER_SECOND / 60);
        }
        headless_destroy(h);
        record game = {0};
        const save_list list = saves_list(&data, RECORD_SNAKE);
        ck_assert_uint_eq(list.count, 1);
        ck_assert(saves_open(&data, list.entries[0].id, RECORD_VERIFIED, &game, &(notes){0}));
        ck_assert_int_eq(game.snake.mode, GAMES[tile].mode);
        ck_assert_int_eq(game.snake.rules.length, GAMES[tile].length);
        ck_assert_int_eq(game.snake.rivals, 0);
        free(list.entries);
        record_release(&game);
        scratch_remove(&data);
    }
}

START_TEST(the_button_on_the_mix_tile_plays_the_last_set_up)
{
    const folder data = scratch_folder();
    headless *h = at_home(&data);
    h->app.snake.rules.width = 31;
    const rect tile = home_layout_of(&h->app.ui).tiles[MIX];
    headless_click(h, (vec){tile.x + tile.w - 50, tile.y + 24});
    ck_assert_int_eq(latest(h, "width"), 31);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(the_versus_tile_opens_a_screen_and_its_button_starts_a_game)
{
    headless *h = headless_create();
    headless_show(h, home_screen_create(&h->app));
    click_tile(h, VERSUS);
    ck_assert_uint_eq(json_array_size(headless_trace(h)), 0);
    headless_keys(h, "\033");
    const rect tile = home_layout_of(&h->app.ui).tiles[VERSUS];
    headless_click(h, (vec){tile.x + tile.w - 50, tile.y + 24});
    ck_assert_uint_eq(json_array_size(headless_latest(h, "snakes")), 2);
    headless_destroy(h);
}

static score_table table_with(const char *mode, int64_t figure)
{
    snake_setup setup = snake_setup_default();
    ck_assert_int_eq(snake_setup_set(&setup, "mode", mode, NULL), SP_OK);
    ck_assert_int_eq(snake_setup_set(&setup, "size", "20x14", NULL), SP_OK);
    setup.rules.length = 3;
    ck_assert_int_eq(levels_prepare(&setup, NULL), SP_OK);
    score_table table = score_rules_of_snake(&setup);
    table.rows[table.count++].figure = figure;
    snake_setup_release(&setup);
    return table;
}

static void expect_status(const headless *h, int tile, const char *expected)
{
    const home_status status = HOME_TILES[tile].status(&h->app);
    ck_assert_str_eq(status.text, expected);
}

START_TEST(tiles_say_where_the_player_is)
{
    headless *h = headless_create();
    expect_status(h, CLASSIC, "No score yet");
    expect_status(h, PUZZLES, "30 to solve");
    app_earn(&h->app, PROGRESS_PUZZLES, puzzle_id(0), PUZZLE_SOLVED);
    expect_status(h, PUZZLES, "1 of 30 solved");
    app_earn(&h->app, PROGRESS_PUZZLES, puzzle_id(1), PUZZLE_CROWNED);
    expect_status(h, PUZZLES, "2 of 30 · 1 crown");

    score_table tables[] = {table_with("classic", 64), table_with("sprint", 340)};
    h->app.store.best = (scores){tables, COUNT_OF(tables), 2, os_today(), 4};
    progress_inherit(&h->app.store.people, "Ada", &h->app.store.best);
    expect_status(h, CLASSIC, "Best 64");
    expect_status(h, SPRINT, "Best 42.50 s");
    h->app.store.best = (scores){0};
    headless_destroy(h);
}

START_TEST(nothing_overlaps_or_leaves_the_window)
{
    static const int SIZES[][2] = {{640, 480},  {1280, 720},  {720, 1280},
                                   {900, 1000}, {3840, 2160}, {2560, 600}};
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        const ui_context ui = ui_make(theme_default(), SIZES[size][0], SIZES[size][1]);
        home_layout l = home_layout_of(&ui);
        const rect save = home_layout_add_save(&l, &ui);
        rect parts[4 + HOME_TILE_COUNT] = {rect_grow(l.heading, -1), l.big, l.foot, save};
        memcpy(parts + 4, l.tiles, sizeof l.tiles);
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            const rect r = parts[i];
            ck_assert(r.x >= 0 && r.y >= 0 && r.x + r.w <= ui.size.x && r.y + r.h <= ui.size.y);
            ck_assert(r.w >= 138 * ui.unit && r.h >= 40 * ui.unit);
            for (size_t j = 0; j < i; j++) {
                ck_assert(!rect_overlaps(r, parts[j]));
            }
        }
    }
}

START_TEST(the_name_of_the_player_opens_a_screen_over_home)
{
    headless *h = headless_create();
    headless_show(h, home_screen_create(&h->app));
    const rect heading = home_layout_of(&h->app.ui).heading;
    headless_click(h, (vec){heading.x + heading.w - 40, rect_centre(heading).y});
    ck_assert_uint_eq(h->app.depth, 2);
    headless_destroy(h);
}

START_TEST(a_toast_leaves_the_line_of_keys_alone)
{
    headless *h = headless_create();
    headless_show(h, home_screen_create(&h->app));
    const uint64_t whole = headless_checksum(h, 0);
    const uint64_t foot = headless_checksum(h, 600);
    toasts_say(&h->app.messages, "Something happened.");
    ck_assert_uint_ne(headless_checksum(h, 0), whole);
    ck_assert_uint_eq(headless_checksum(h, 600), foot);
    headless_destroy(h);
}

START_TEST(an_idle_screen_wakes_once_for_each_message_and_then_never)
{
    headless *h = headless_create();
    headless_show(h, home_screen_create(&h->app));
    headless_finish_work(h);
    const uint64_t bare = headless_checksum(h, 0);
    toasts_say(&h->app.messages, "First.");
    toasts_say(&h->app.messages, "Second.");
    headless_frame(h, NS_PER_MS);
    for (int message = 0; message < 2; message++) {
        ck_assert(!h->moving);
        ck_assert_uint_ne(headless_checksum(h, 0), bare);
        ck_assert_int_eq(toasts_time_left(&h->app.messages, h->now), 6 * NS_PER_SECOND);
        headless_frame(h, toasts_time_left(&h->app.messages, h->now));
    }
    ck_assert_uint_eq(headless_checksum(h, 0), bare);
    ck_assert_int_eq(toasts_time_left(&h->app.messages, h->now), -1);
    ck_assert(!h->moving);
    headless_destroy(h);
}

SUITE(the_versus_tile_opens_a_screen_and_its_button_starts_a_game,
      the_name_of_the_player_opens_a_screen_over_home,
      one_click_starts_classic_and_next_time_one_key_continues_it,
      a_tile_starts_its_game_and_leaves_the_last_set_up_alone,
      the_button_on_the_mix_tile_plays_the_last_set_up, tiles_say_where_the_player_is,
      nothing_overlaps_or_leaves_the_window, a_toast_leaves_the_line_of_keys_alone,
      an_idle_screen_wakes_once_for_each_message_and_then_never)
