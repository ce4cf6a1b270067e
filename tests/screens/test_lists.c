/* Scores and saved games, and their pictures. */
#include "screens/figures.h"
#include "screens/game_list.h"
#include "screens/screens.h"
#include "store/score_rules.h"
#include "support/headless.h"
#include "support/scratch.h"

/* Both screens begin like this. */
typedef struct list_screen {
    screen base;
    game_list list;
} list_screen;

static const game_list *list_of(headless *h)
{
    return &((list_screen *)h->app.stack[h->app.depth - 1])->list;
}

/* The snake goes along a board one cell high, and so meets every apple. */
static record play_along(int width, size_t ticks)
{
    snake_setup setup = snake_setup_default();
    setup.rules.width = width;
    setup.rules.height = 1;
    setup.has_start = setup.has_seed = true;
    snake_match m = {0};
    record game = {0};
    require(match_start(&m, &setup, NULL) == SP_OK);
    while (m.state == MATCH_PLAYING && m.journal.count < ticks) {
        require(match_step(&m, &(sp_dir){SP_DIR_RIGHT}, NULL, NULL) == SP_OK);
    }
    require(record_of_snake(&game, &m, false, NULL) == SP_OK);
    match_release(&m);
    return game;
}

static headless *launch(const folder *data)
{
    headless *h = headless_create();
    app_load(&h->app, *data);
    return h;
}

static score_table add_score(headless *h, int width)
{
    autosave *k = &h->app.store;
    record game = play_along(width, SIZE_MAX);
    game.credit = scores_credit("Player");
    require(scores_submit(&k->best, &k->data, &game, &k->warnings));
    const score_table table = score_rules_of_snake(&game.snake);
    record_release(&game);
    return table;
}

START_TEST(a_table_with_no_score_is_named_and_leads_to_the_others)
{
    const folder data = scratch_folder();
    headless *h = launch(&data);
    const score_table other = add_score(h, 9);
    snake_setup sprint = snake_setup_default();
    sprint.mode = MODE_SPRINT;
    const score_table empty = score_rules_of_snake(&sprint);
    headless_show(h, scores_screen_create(&h->app, empty.key));
    ck_assert_str_eq(list_of(h)->widgets.widgets[0].value, "Sprint · as in this game");
    headless_draw(h);
    headless_keys(h, "R");
    ck_assert_str_eq(list_of(h)->widgets.widgets[0].value, other.title);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(scores_open_on_a_given_table_whose_score_can_be_raced)
{
    const folder data = scratch_folder();
    headless *h = launch(&data);
    const score_table older = add_score(h, 9);
    add_score(h, 12);
    headless_show(h, home_screen_create(&h->app));
    headless_show(h, scores_screen_create(&h->app, older.key));
    headless_finish_work(h);
    ck_assert_str_eq(list_of(h)->widgets.widgets[0].value, older.title);
    headless_draw(h);
    headless_keys(h, "\t\t\n");
    ck_assert_uint_eq(h->app.depth, 1);
    ck_assert_int_eq(json_integer_value(headless_latest(h, "width")), 9);
    headless_destroy(h);
    scratch_remove(&data);
}

static int count_pictures(const gallery *g)
{
    int count = 0;
    for (size_t i = 0; i < GALLERY_SIZE; i++) {
        count += g->entries[i].picture.snake.game != NULL;
    }
    return count;
}

START_TEST(only_the_saves_in_view_have_pictures_and_each_is_its_own)
{
    enum {
        SAVES = 20
    };
    const folder data = scratch_folder();
    headless *h = launch(&data);
    for (size_t ticks = 1; ticks <= SAVES; ticks++) {
        record game = play_along(50, ticks);
        require(saves_write(&data, saves_new_id(RECORD_SNAKE), &game, &h->app.store.warnings));
        record_release(&game);
    }
    headless_show(h, saves_screen_create(&h->app));
    const game_list *l = list_of(h);
    uint32_t seen = 0;
    for (int i = 0; i < SAVES; i++, headless_keys(h, "D")) {
        headless_finish_work(h);
        ck_assert_int_eq(count_pictures(&l->pictures), l->scroll.shown);
        const thumbnail *t = gallery_find(&l->pictures, l->rows[i - l->scroll.top].name);
        seen |= 1U << (sp_snake_get_tick(t->snake.game) - 1);
    }
    ck_assert_uint_eq(seen, (1U << SAVES) - 1);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(a_picture_that_is_not_wanted_is_given_up)
{
    record game = play_along(50, 10);
    const atomic_bool unwanted = true;
    thumbnail t = {0};
    thumbnail_make(&t, &game, &unwanted);
    ck_assert_ptr_null(t.snake.game);
    record_release(&game);
}

START_TEST(a_sprint_is_shown_in_seconds)
{
    snake_setup setup = snake_setup_default();
    setup.mode = MODE_SPRINT;
    score_table table = score_rules_of_snake(&setup);
    ck_assert_str_eq(figure_describe(&table, 330).text, "41.25 s");
    setup.mode = MODE_CLASSIC;
    table = score_rules_of_snake(&setup);
    ck_assert_str_eq(figure_describe(&table, 1).text, "1 apple");
}

START_TEST(a_long_heading_loses_whole_parts)
{
    canvas *c = canvas_create(NULL);
    text_style style = {.size = 20};
    char heading[] = "Ada, Ben · classic · 100 squares";
    style.max_width = text_width(c, style, "Ada, Ben · classic · 100");
    game_list_fit_heading(c, style, heading);
    ck_assert_str_eq(heading, "Ada, Ben · classic");
    style.max_width = 1;
    game_list_fit_heading(c, style, heading);
    ck_assert_str_eq(heading, "Ada, Ben");
    canvas_destroy(c);
}

SUITE(a_long_heading_loses_whole_parts, a_table_with_no_score_is_named_and_leads_to_the_others,
      scores_open_on_a_given_table_whose_score_can_be_raced,
      only_the_saves_in_view_have_pictures_and_each_is_its_own,
      a_picture_that_is_not_wanted_is_given_up, a_sprint_is_shown_in_seconds)
