/* The odds screen: its figures, pointing at them, the experiment, and saving. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "screens/odds/board_marks.h"
#include "screens/odds/numbers.h"
#include "screens/odds/odds_screen.h"
#include "screens/screens.h"
#include "store/boards.h"
#include "support/headless.h"
#include "support/scratch.h"

static odds_screen *odds_of(const headless *h)
{
    return (odds_screen *)h->app.stack[1];
}

/* Opens the odds over home, and does not wait for them. */
static headless *open_odds(const ladders_setup *setup)
{
    headless *h = headless_create();
    sp_ladders_course *course = boards_load_course(setup, NULL);
    require(course != NULL);
    headless_show(h, home_screen_create(&h->app));
    headless_show(h, odds_screen_create(&h->app, setup, course));
    sp_ladders_course_destroy(course);
    return h;
}

static headless *solved(const ladders_setup *setup)
{
    headless *h = open_odds(setup);
    headless_finish_work(h);
    require(odds_of(h)->exact.has_chances);
    return h;
}

static headless *classic(void)
{
    const ladders_setup setup = ladders_setup_default();
    return solved(&setup);
}

static ladders_setup setup_of_text(const folder *f, const char *text)
{
    ladders_setup setup = ladders_setup_default();
    require(folder_path_to_write(f, "board.txt", setup.board, &(notes){0}));
    require(file_replace(setup.board, text, strlen(text), NULL) == SP_OK);
    return setup;
}

static ladders_setup largest_setup(void)
{
    ladders_setup setup = ladders_setup_default();
    require(ladders_setup_set(&setup, "board", "random", NULL) == SP_OK);
    require(ladders_setup_set(&setup, "squares", "10000", NULL) == SP_OK);
    return setup;
}

static void click(headless *h, int id)
{
    const form *f = &odds_of(h)->widgets;
    size_t i = 0;
    while (f->widgets[i].id != id) {
        require(++i < f->count);
    }
    headless_click(h, rect_centre(f->widgets[i].area));
}

static void play_out(headless *h)
{
    headless_run(h, 5 * NS_PER_SECOND);
    headless_finish_work(h);
}

START_TEST(numbers_are_written_for_people)
{
    ck_assert_str_eq(number_whole(1002003).text, "1,002,003");
    ck_assert_str_eq(number_whole(999).text, "999");
    ck_assert_str_eq(number_amount(39.225).text, "39.2");
    ck_assert_str_eq(number_amount(0.254).text, "0.25");
    ck_assert_str_eq(number_amount(999.96).text, "1,000");
    ck_assert_str_eq(number_percent(0).text, "0%");
    ck_assert_str_eq(number_percent(1e-7).text, "under 0.01%");
}

START_TEST(the_classic_board_shows_its_known_figures)
{
    headless *h = classic();
    const study *s = &odds_of(h)->exact;
    ck_assert_double_eq_tol(s->figures.lengths.mean, 39.225, 0.001);
    ck_assert_double_eq_tol(s->chances.win[0], 0.508, 0.001);
    ck_assert(s->lengths.exact[chart_bar_of(&s->lengths, 22)] >= s->lengths.tallest);
    ck_assert_int_eq(s->shortest[6].rolls->to, 100);
    ck_assert_uint_eq(s->jump_count, 19);
    ck_assert_int_eq(s->jumps[0].jump.from, 80);
    headless_destroy(h);
}

START_TEST(a_long_game_groups_its_lengths_into_bars)
{
    static double chance[5001];
    for (size_t turns = 3001; turns < COUNT_OF(chance); turns++) {
        chance[turns] = 1.0 / 2000;
    }
    const chart ch = chart_of(&(sp_ladders_lengths){.chance = chance, .count = COUNT_OF(chance)});
    ck_assert_uint_eq(ch.span, 20);
    ck_assert_int_eq(ch.bars, 100);
    ck_assert_int_eq(chart_bar_of(&ch, 3000), -1);
    ck_assert_int_eq(chart_bar_of(&ch, 3020), 0);
    ck_assert_int_eq(chart_bar_of(&ch, 3021), 1);
    ck_assert_double_eq_tol(ch.exact[99], 0.01, 1e-9);
}

START_TEST(a_tap_points_at_a_bar_a_square_or_a_jump)
{
    headless *h = classic();
    const odds_screen *s = odds_of(h);
    const ui_context *ui = &h->app.ui;
    const chart_view bars = chart_view_of(&s->exact.lengths, ui, s->layout.picture, 1);
    headless_click(h, rect_centre(chart_bar_area(&bars, 30, 1)));
    ck_assert_int_eq(s->pointed, 30);

    const viewport view =
        odds_view_of(sp_ladders_course_board(s->course), ui, s->layout.picture, 1);
    click(h, ODDS_TAB + ODDS_TO_GO);
    ck_assert_int_eq(s->pointed, -1);
    headless_click(h, rect_centre(viewport_square(&view, 37)));
    ck_assert_int_eq(s->pointed + 1, 37);

    click(h, ODDS_TAB + ODDS_JUMPS);
    headless_click(h, rect_centre(viewport_square(&view, 1)));
    ck_assert_int_eq(s->exact.jumps[s->pointed].jump.to, 38);
    const int page = s->page;
    click(h, ODDS_NEXT);
    ck_assert_int_ne(s->page, page);
    click(h, ODDS_BACK);
    ck_assert_uint_eq(h->app.depth, 1);
    headless_destroy(h);
}

START_TEST(arrows_alone_reach_the_tabs_the_items_and_the_buttons)
{
    headless *h = classic();
    const odds_screen *s = odds_of(h);
    headless_keys(h, "DR");
    ck_assert_int_eq(s->pointed, chart_bar_of(&s->exact.lengths, 23));
    headless_keys(h, "URRDDR");
    ck_assert_int_eq(s->topic, ODDS_VISITS);
    ck_assert_int_eq(s->pointed + 1, 82);
    headless_keys(h, "DDDDDDDDD");
    ck_assert_int_ge(s->widgets.focus, ODDS_BACK);
    ck_assert_int_eq(s->pointed, -1);
    headless_keys(h, "2D\n");
    ck_assert_uint_eq(s->trial.goal, 10);
    headless_destroy(h);
}

static double distance_from_exact(const odds_screen *s)
{
    double sum = 0;
    for (int bar = 0; bar < s->exact.lengths.bars; bar++) {
        sum += fabs(s->trial.results.shares[bar] - s->exact.lengths.exact[bar]);
    }
    return sum;
}

/* The dice have a fresh seed, so each bound is many standard errors wide. */
START_TEST(the_experiment_settles_onto_the_exact_odds)
{
    headless *h = classic();
    const odds_screen *s = odds_of(h);
    const tally *t = &s->trial.results;
    click(h, ODDS_TAB + ODDS_EXPERIMENT);
    click(h, ODDS_PLAY_10);
    ck_assert_uint_lt(t->games, 10);
    play_out(h);
    ck_assert_uint_eq(t->games, 10);
    ck_assert_double_gt(distance_from_exact(s), 0.7);
    click(h, ODDS_PLAY_100);
    click(h, ODDS_PLAY_10000);
    play_out(h);
    ck_assert_uint_eq(t->games, 10110);
    ck_assert_double_lt(distance_from_exact(s), 0.15);
    ck_assert_double_eq_tol(t->mean, 39.2, 2);
    ck_assert_double_eq_tol((double)t->median, 32, 4);
    click(h, ODDS_PLAY_10000);
    click(h, ODDS_CLEAR);
    play_out(h);
    ck_assert_uint_eq(t->games, 0);
    headless_destroy(h);
}

START_TEST(the_largest_board_can_be_left_before_its_figures_come)
{
    const ladders_setup setup = largest_setup();
    headless *h = open_odds(&setup);
    headless_keys(h, "6D\033\033");
    while (h->app.depth > 1) {
        headless_frame(h, NS_PER_MS);
    }
    ck_assert_uint_eq(h->app.depth, 1);
    headless_destroy(h);
}

START_TEST(every_topic_draws_odd_boards_and_rules)
{
    static const char *const BOARDS[] = {"size 4\n", "size 9\n1 9\n",
                                         "size 1200\ncolumns 2\n5 900\n1100 30\n"};
    const folder f = scratch_folder();
    for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
        ladders_setup setup = setup_of_text(&f, BOARDS[i]);
        setup.people = 1;
        setup.computers = 0;
        setup.rules.six_again = i == 2;
        setup.rules.either_die = i == 1;
        headless *h = solved(&setup);
        headless_resize(h, 320, 240);
        uint64_t last = 0;
        for (int topic = 0; topic < ODDS_TOPIC_COUNT; topic++) {
            click(h, ODDS_TAB + topic);
            headless_keys(h, "D");
            const uint64_t drawn = headless_checksum(h, (int)odds_of(h)->layout.picture.y);
            ck_assert_uint_ne(drawn, last);
            last = drawn;
        }
        headless_destroy(h);
    }
    scratch_remove(&f);
}

static char *saved_text(const folder *f, const char *name)
{
    char path[FOLDER_PATH_SIZE];
    size_t size = 0;
    require(folder_path(f, name, path));
    return file_read(path, 1 << 20, &size, NULL);
}

static void save(headless *h, int button)
{
    click(h, button);
    headless_finish_work(h);
    require(odds_of(h)->files.shown);
    headless_draw(h);
    headless_keys(h, "\n");
    require(!odds_of(h)->files.shown);
}

START_TEST(saving_names_files_safely_and_replaces_none)
{
    static const char *const NAMES[][2] = {{"odds/turns-up-a-b.csv", "turn"},
                                           {"odds/squares-up-a-b.csv", "square"},
                                           {"odds/jumps-up-a-b.csv", "from"},
                                           {"odds/up-a-b-2.svg", "<svg"}};
    const folder f = scratch_folder();
    const ladders_setup setup = setup_of_text(&f, "# Title: ../../Up <a>/b\nsize 20\n3 11\n");
    headless *h = solved(&setup);
    headless_resize(h, 320, 240);
    h->app.store.data = f;
    save(h, ODDS_SAVE_TABLES);
    char taken[FOLDER_PATH_SIZE];
    require(folder_path(&f, "odds/up-a-b.svg", taken));
    require(file_replace(taken, "mine", 4, NULL) == SP_OK);
    save(h, ODDS_SAVE_PAGE);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char *text = saved_text(&f, NAMES[i][0]);
        ck_assert_msg(text != NULL && strstr(text, NAMES[i][1]) != NULL, "%s", NAMES[i][0]);
        free(text);
    }
    char *mine = saved_text(&f, "odds/up-a-b.svg");
    ck_assert_str_eq(mine, "mine");
    free(mine);
    headless_destroy(h);
    scratch_remove(&f);
}

START_TEST(a_failure_to_save_says_why)
{
    const folder f = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path_to_write(&f, "odds", path, &(notes){0}));
    require(file_replace(path, "in the way", 10, NULL) == SP_OK);
    headless *h = classic();
    headless_resize(h, 320, 240);
    h->app.store.data = f;
    save(h, ODDS_SAVE_TABLES);
    ck_assert_str_eq(odds_of(h)->files.card.title, "Not saved");
    ck_assert_ptr_nonnull(strstr(odds_of(h)->files.problem.message, "directory"));
    headless_destroy(h);
    scratch_remove(&f);
}

START_TEST(nothing_overlaps_or_leaves_the_window)
{
    static const int SIZES[][2] = {{640, 480}, {1280, 720}, {720, 1280}, {800, 900}, {3840, 1080}};
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        const ui_context ui = ui_make(theme_default(), SIZES[size][0], SIZES[size][1]);
        const odds_layout l = odds_layout_of(&ui);
        const rect parts[] = {l.subject, l.tabs, l.picture, l.notes, l.back, l.saves};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            const rect r = parts[i];
            ck_assert(r.x >= 0 && r.y >= 0 && r.x + r.w <= ui.size.x && r.y + r.h <= ui.size.y);
            for (size_t j = 0; j < i; j++) {
                ck_assert(!rect_overlaps(r, parts[j]));
            }
        }
    }
}

SUITE(numbers_are_written_for_people, the_classic_board_shows_its_known_figures,
      a_long_game_groups_its_lengths_into_bars, a_tap_points_at_a_bar_a_square_or_a_jump,
      arrows_alone_reach_the_tabs_the_items_and_the_buttons,
      the_experiment_settles_onto_the_exact_odds,
      the_largest_board_can_be_left_before_its_figures_come, every_topic_draws_odd_boards_and_rules,
      saving_names_files_safely_and_replaces_none, a_failure_to_save_says_why,
      nothing_overlaps_or_leaves_the_window)
