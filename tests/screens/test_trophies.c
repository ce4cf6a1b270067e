/* Trophies in the window: what earns them, their toast and their screen. */
#include "app/player.h"
#include "screens/ladders/panel.h"
#include "screens/screens.h"
#include "screens/snake/draw.h"
#include "screens/snake/hud.h"
#include "store/boards.h"
#include "support/headless.h"
#include "support/matches.h"

#define LONG_SNAKE "size=20x14;length=6;seed=1"

static const int64_t TICK = NS_PER_SECOND / SNAKE_SPEED_NORMAL;
static const int SIZES[][2] = {{640, 480}, {1280, 720}, {720, 1280}, {900, 900}, {2560, 700}};

static bool has(const headless *h, const char *id)
{
    return trophy_is_earned(trophy_find(id), app_profile(&h->app));
}

static void curl_up(headless *h)
{
    headless_keys(h, "R");
    headless_run(h, 5 * TICK);
    headless_keys(h, "DLU");
    headless_run(h, 6 * TICK);
}

static void assert_tangled(headless *h)
{
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "over");
}

static void assert_nothing_earned(headless *h)
{
    ck_assert_int_eq(profile_count(app_profile(&h->app), PROGRESS_TROPHIES, 1), 0);
    headless_destroy(h);
}

START_TEST(a_trophy_is_announced_once_with_a_sound)
{
    cues fanfare = {0};
    cues_add_named(&fanfare, "trophy");
    headless *h = headless_snake(LONG_SNAKE);
    curl_up(h);
    ck_assert(has(h, "ouroboros") && h->app.trophy_news.showing);
    ck_assert((h->app.sounds.wanted & fanfare.wanted) != 0);
    headless_run(h, 5 * NS_PER_SECOND);
    headless_keys(h, " ");
    curl_up(h);
    assert_tangled(h);
    ck_assert_uint_eq(h->app.trophy_news.count, 0);
    headless_destroy(h);
}
END_TEST

START_TEST(what_does_not_count_for_a_score_earns_nothing)
{
    headless *h = headless_snake(LONG_SNAKE ";food-at=0,0");
    curl_up(h);
    assert_tangled(h);
    assert_nothing_earned(h);

    h = headless_snake("size=10x10;seed=1");
    headless_keys(h, "\t");
    headless_run(h, 100 * TICK);
    ck_assert_int_gt(json_integer_value(
                         json_object_get(json_array_get(headless_latest(h, "snakes"), 0), "score")),
                     0);
    assert_nothing_earned(h);

    sp_queue moves;
    sp_queue_init(&moves);
    ck_assert(sp_queue_push(&moves, SP_DIR_UP));
    h = headless_snake(LONG_SNAKE);
    h->app.script = &moves;
    headless_run(h, 20 * TICK);
    assert_tangled(h);
    assert_nothing_earned(h);
}
END_TEST

START_TEST(a_rewound_game_earns_no_more)
{
    int64_t wraps[2];
    for (int rewinds = 0; rewinds < 2; rewinds++) {
        headless *h = headless_snake("size=20x14;seed=1;mode=peaceful;wrap=on");
        headless_keys(h, "R");
        headless_run(h, 2 * TICK);
        headless_keys(h, rewinds > 0 ? "zR" : "");
        headless_run(h, 20 * TICK);
        wraps[rewinds] = app_mark(&h->app, PROGRESS_TROPHIES, "globetrotter");
        headless_destroy(h);
    }
    ck_assert_int_eq(wraps[0], 1);
    ck_assert_int_eq(wraps[1], 0);
}
END_TEST

START_TEST(a_replay_earns_nothing)
{
    headless *h = headless_snake(LONG_SNAKE);
    curl_up(h);
    headless_finish_work(h);
    app_add_profile(&h->app, "Watcher");
    headless_keys(h, "o");
    ck_assert_uint_eq(h->app.depth, 2);
    headless_run(h, 5 * NS_PER_SECOND);
    assert_nothing_earned(h);
}
END_TEST

START_TEST(a_toast_waits_until_its_roll_has_been_shown)
{
    headless *h = headless_create();
    ladders_setup setup = ladders_setup_default();
    setup.people = 1;
    setup.computers = 0;
    setup.seed = 1;
    sp_ladders_course *course = boards_load_course(&setup, NULL);
    headless_show(h, ladders_game_screen_create(&h->app, &setup, course));
    for (int presses = 0; presses < 200 && h->app.trophy_news.count == 0; presses++) {
        headless_keys(h, " ");
    }
    ck_assert(h->app.trophy_news.count > 0 && !h->app.trophy_news.showing);
    headless_keys(h, " ");
    ck_assert(h->app.trophy_news.showing);
    sp_ladders_course_destroy(course);
    headless_destroy(h);
}
END_TEST

START_TEST(a_toast_paints_only_below_the_board_of_either_game)
{
    headless *h = headless_snake("size=300x300");
    sp_ladders_board *board = sp_ladders_board_named("classic", NULL);
    const ui_context *ui = &h->app.ui;
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        headless_resize(h, SIZES[i][0], SIZES[i][1]);
        const rect strip = trophy_toast_area(ui);
        const camera widest = {.field = hud_board_room(ui), .cell = 1000};
        ck_assert(!rect_overlaps(strip, snake_board_bounds(ui, &widest)));
        ck_assert(
            !rect_overlaps(strip, rect_grow(panel_layout(ui, board, 2).board, 20 * ui->unit)));

        h->app.trophy_news = (trophy_toasts){0};
        const picture plain = headless_draw(h);
        const size_t above = (size_t)strip.y * (size_t)plain.width * sizeof *plain.pixels;
        void *before = malloc(above);
        require(before != NULL);
        memcpy(before, plain.pixels, above);
        const uint64_t foot = headless_checksum(h, (int)strip.y);
        h->app.trophy_news =
            (trophy_toasts){{{.won = trophy_at(i)}}, 1, .showing = true, .age = 0.3F};
        ck_assert_int_eq(memcmp(before, headless_draw(h).pixels, above), 0);
        ck_assert_uint_ne(headless_checksum(h, (int)strip.y), foot);
        free(before);
    }
    sp_ladders_board_destroy(board);
    headless_destroy(h);
}
END_TEST

START_TEST(a_toast_gives_way_to_a_prompt_and_comes_again)
{
    headless *h = headless_snake("size=300x300");
    const trophy_toasts *news = &h->app.trophy_news;
    app_earn(&h->app, PROGRESS_STARS, "first-bite", 7);
    headless_run(h, TICK);
    const size_t count = news->count;
    ck_assert(count > 0 && !news->showing);
    headless_keys(h, "R");
    headless_run(h, TICK);
    ck_assert(news->showing);
    headless_keys(h, " ");
    headless_run(h, 5 * NS_PER_SECOND);
    ck_assert(news->count == count && !news->showing);
    headless_destroy(h);
}
END_TEST

START_TEST(stars_earn_a_trophy_as_they_come)
{
    headless *h = headless_create();
    headless_show(h, trophies_screen_create(&h->app));
    app_earn(&h->app, PROGRESS_STARS, "first-bite", 7);
    headless_frame(h, 0);
    ck_assert(has(h, "starstruck") && h->app.trophy_news.showing);
    headless_destroy(h);
}
END_TEST

/* Presses the keys that a rival would, which it works out on a match of its own. */
START_TEST(a_stage_that_is_cleared_brings_the_star_trophies_nearer)
{
    headless *h = headless_create();
    snake_match m = match_of(0, (const char *[]){"mode", "adventure", "stage", "1", NULL});
    m.setup.has_seed = true;
    headless_show(h, snake_game_screen_create(&h->app, &m.setup));
    sp_rival *brain = sp_rival_create(NULL);
    while (m.state == MATCH_PLAYING) {
        const sp_dir move = sp_rival_choose(brain, m.game, 0, SP_RIVAL_HARD);
        require(match_step(&m, &move, NULL, NULL) == SP_OK);
        headless_keys(h, (char[]){"URDL"[move - SP_DIR_UP], '\0'});
        for (int frame = 0; frame < 60 && json_integer_value(headless_latest(h, "tick")) <
                                              (json_int_t)m.journal.count;
             frame++) {
            headless_frame(h, NS_PER_SECOND / 60);
        }
    }
    headless_run(h, NS_PER_SECOND);
    const int64_t stars = profile_stars(app_profile(&h->app));
    ck_assert_int_gt(stars, 0);
    ck_assert_int_eq(app_mark(&h->app, PROGRESS_TROPHIES, "rising-star"), stars);
    ck_assert(has(h, "starstruck") == (stars == 3));
    sp_rival_destroy(brain);
    match_release(&m);
    headless_destroy(h);
}
END_TEST

START_TEST(the_screen_reaches_every_trophy_and_goes_back)
{
    for (size_t size = 0; size < 3; size++) {
        headless *h = headless_create();
        headless_show(h, trophies_screen_create(&h->app));
        headless_resize(h, SIZES[size][0], SIZES[size][1]);
        for (size_t i = 1; i < trophy_count(); i++) {
            headless_keys(h, "\t");
            ck_assert_str_eq(form_focused(h->app.form_in_use)->label, trophy_at(i)->name);
        }
        headless_draw(h);
        headless_send(h, (action){.kind = ACTION_NEXT, .from_pad = true});
        const widget *back = form_focused(h->app.form_in_use);
        ck_assert_str_eq(back->label, "Back");
        headless_click(h, rect_centre(back->area));
        ck_assert_uint_eq(h->app.depth, 0);
        headless_destroy(h);
    }
}
END_TEST

SUITE(a_toast_gives_way_to_a_prompt_and_comes_again, a_trophy_is_announced_once_with_a_sound,
      what_does_not_count_for_a_score_earns_nothing, a_rewound_game_earns_no_more,
      a_replay_earns_nothing, a_toast_waits_until_its_roll_has_been_shown,
      a_toast_paints_only_below_the_board_of_either_game, stars_earn_a_trophy_as_they_come,
      a_stage_that_is_cleared_brings_the_star_trophies_nearer,
      the_screen_reaches_every_trophy_and_goes_back)
