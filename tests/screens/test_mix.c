/* Mix, the set-up screen of Snake. */
#include "base/text.h"
#include "options/worlds.h"
#include "os/paths.h"
#include "screens/editor/editor.h"
#include "screens/screens.h"
#include "screens/snake/mix.h"
#include "store/data_folder.h"
#include "support/headless.h"
#include "support/scratch.h"

#define ESC "\033"
#define TO_PLAY_ROW "\t" /* From Start. */

static mix_screen *mix_of(headless *h)
{
    return (mix_screen *)h->app.stack[0];
}

static mix_screen *show_mix(headless *h)
{
    headless_show(h, snake_setup_screen_create(&h->app));
    return mix_of(h);
}

static const widget *find(headless *h, int id)
{
    const form *f = &mix_of(h)->widgets;
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->id == id) {
            return w;
        }
    }
    suite_fail(__FILE__, __LINE__, "the widget is in view");
}

static void click(headless *h, int id)
{
    headless_click(h, rect_centre(find(h, id)->area));
}

static void click_name(headless *h, mix_row_kind kind, const char *name)
{
    const mix_row row = mix_choices_row(&mix_of(h)->choices, kind);
    int index = 0;
    while (index < row.count && strcmp(row.names[index], name) != 0) {
        index++;
    }
    require(index < row.count);
    const rect area = find(h, MIX_FIRST_ROW + (int)kind)->area;
    headless_click(h, rect_centre(mix_name_area(&row, area, index)));
}

static void tab_to(headless *h, int id)
{
    for (int presses = 0; mix_of(h)->widgets.focus != id; presses++) {
        require(presses < 100);
        headless_keys(h, "\t");
    }
}

static int rule_id(const char *name)
{
    int index = 0;
    while (sp_snake_rules_named(name) >> index > 1) {
        index++;
    }
    return MIX_FIRST_CELL + index;
}

START_TEST(start_keeps_what_was_chosen_and_esc_keeps_nothing)
{
    for (int starting = 0; starting < 2; starting++) {
        headless *h = headless_create();
        show_mix(h);
        click_name(h, MIX_BOARD, "Small");
        click_name(h, MIX_SPEED, "Fast");
        click_name(h, MIX_WORLD, "Cave");
        click(h, rule_id("walls"));
        if (starting) {
            click(h, MIX_START);
        } else {
            headless_keys(h, ESC);
        }
        ck_assert_int_eq(h->app.snake.rules.width, starting ? 14 : 24);
        ck_assert_int_eq(h->app.prefs.snake.speed, starting ? 13 : 8);
        ck_assert_int_eq(h->app.snake.world, starting ? 4 : 0);
        ck_assert_int_eq(h->app.snake.mode, starting ? MODE_WALLS : MODE_CLASSIC);
        headless_destroy(h);
    }
}

START_TEST(every_format_can_be_chosen_by_keys_and_played)
{
    static const snake_mode MODES[] = {MODE_CLASSIC, MODE_SPRINT, MODE_CLASSIC, MODE_CAMPAIGN,
                                       MODE_DAILY};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        headless *h = headless_create();
        headless_resize(h, 640, 480);
        show_mix(h);
        headless_keys(h, TO_PLAY_ROW);
        headless_keys(h, &"RRRR"[4 - i]);
        headless_draw(h);
        headless_keys(h, "U\n\t");
        headless_run(h, NS_PER_SECOND);
        ck_assert_int_eq(h->app.snake.mode, MODES[i]);
        ck_assert_int_eq(h->app.snake.rivals, i == 2);
        ck_assert_int_gt(json_integer_value(headless_latest(h, "tick")), 0);
        headless_destroy(h);
    }
}

START_TEST(a_custom_board_has_a_width_and_a_height_to_step)
{
    headless *h = headless_create();
    show_mix(h);
    headless_keys(h, TO_PLAY_ROW "DRR\tR\tL");
    click(h, MIX_START);
    ck_assert_int_eq(json_integer_value(headless_latest(h, "width")), 37);
    ck_assert_int_eq(json_integer_value(headless_latest(h, "height")), 23);
    headless_destroy(h);
}

START_TEST(browsing_the_formats_loses_no_choice)
{
    headless *h = headless_create();
    h->app.snake.rivals = 2;
    const snake_setup *chosen = &show_mix(h)->choices.setup;
    headless_keys(h, TO_PLAY_ROW "R");
    ck_assert_int_eq(chosen->rivals, 0);
    headless_keys(h, "RRRR");
    ck_assert_int_eq(chosen->rivals, 2);
    headless_destroy(h);
}

START_TEST(a_switch_that_clashes_tells_the_keys_why_and_stays_off)
{
    headless *h = headless_create();
    const mix_screen *mix = show_mix(h);
    click(h, rule_id("mines"));
    tab_to(h, rule_id("peaceful"));
    ck_assert_str_eq(
        form_why_not(&mix->widgets),
        sp_snake_rules_clash(sp_snake_rules_named("peaceful"), sp_snake_rules_named("mines")));
    ck_assert_pstr_eq(mix_tile_at(&mix->shown, rule_id("peaceful") - MIX_FIRST_CELL).clash,
                      "Mines");
    headless_keys(h, "\n");
    ck_assert_uint_eq(snake_setup_rules(&mix->choices.setup), sp_snake_rules_named("mines"));
    headless_destroy(h);
}

START_TEST(shuffle_picks_two_or_three_new_rules_that_suit_the_seats)
{
    sp_rng rng = {1};
    for (int rivals = 0; rivals < 2; rivals++) {
        snake_setup setup = snake_setup_default();
        setup.rivals = rivals;
        for (int i = 0; i < 200; i++) {
            const sp_snake_rules before = snake_setup_rules(&setup);
            snake_choices_shuffle(&setup, &rng);
            int count = 0;
            for (sp_snake_rules left = snake_setup_rules(&setup); left != 0; left &= left - 1) {
                count++;
            }
            ck_assert(count == 2 || count == 3);
            ck_assert_uint_ne(snake_setup_rules(&setup), before);
            ck_assert_int_eq(setup.rivals, rivals);
            ck_assert_int_eq(snake_setup_try(&setup, &(sp_error){0}), SP_OK);
        }
    }
}

START_TEST(the_chosen_length_is_not_for_a_campaign_or_a_daily_game)
{
    static const char *const PLAYS[] = {"Classic", "Sprint", "Versus", "Campaign", "Daily"};
    headless *h = headless_create();
    h->app.snake.rules.length = 5;
    const mix_screen *mix = show_mix(h);
    for (size_t i = 0; i < COUNT_OF(PLAYS); i++) {
        click_name(h, MIX_PLAY, PLAYS[i]);
        ck_assert_int_eq(mix->problem.status, SP_OK);
        ck_assert_int_eq(mix->shown.rules.length, i < 3 ? 5 : 1);
    }
    click(h, MIX_START);
    ck_assert_int_eq(h->app.prefs.snake.rules.length, 5);
    headless_destroy(h);
}

START_TEST(more_options_reaches_the_rest_in_a_small_window)
{
    headless *h = headless_create();
    headless_resize(h, 640, 480);
    const mix_screen *mix = show_mix(h);
    click(h, MIX_OPEN_MORE);
    char names[256] = "";
    for (; mix->widgets.focus >= MIX_FIRST_CELL; headless_keys(h, "D")) {
        sp_append(names, sizeof names, "%s ", mix_option_of(mix, mix->widgets.focus)->name);
    }
    ck_assert_str_eq(names, "width height speed rising food length reverse players rivals "
                            "strength rounds first-to time goal ");
    headless_keys(h, ESC);
    ck_assert_int_eq(mix->page, MIX_MAIN);
    headless_destroy(h);
}

START_TEST(a_campaign_begins_at_any_maze_that_it_has_reached)
{
    headless *h = headless_create();
    progress_inherit(&h->app.store.people, "Ada", &(scores){.stages_cleared = 1});
    const mix_screen *mix = show_mix(h);
    click_name(h, MIX_PLAY, "Campaign");
    ck_assert_int_eq(mix->shown.stage, 1);
    click(h, MIX_OPEN_MAZES);
    click(h, MIX_FIRST_CELL);
    click(h, MIX_FIRST_CELL + 2);
    ck_assert_int_eq(mix->shown.stage, 0);
    headless_destroy(h);
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    require(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

START_TEST(a_maze_file_is_read_again_at_start)
{
    const folder home = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&home, "mine.txt", path) &&
            setenv(OS_PLACES.home_variable, home.path, 1) == 0);
    write_file(path, ".....\n.1...\n.....\n.....\n");
    headless *h = headless_create();
    const mix_screen *mix = show_mix(h);
    click_name(h, MIX_BOARD, "Maze");
    tab_to(h, MIX_FIRST_CELL + snake_campaign_length());
    headless_keys(h, "\n");
    headless_send(h, (action){.kind = ACTION_TEXT, .text = "~/mine.txt"});
    ck_assert_int_eq(mix->problem.status, SP_OK);

    require(remove(path) == 0);
    click(h, MIX_START);
    ck_assert_int_ne(mix->problem.status, SP_OK);
    write_file(path, "......\n.1....\n......\n......\n");
    click(h, MIX_START);
    ck_assert_int_eq(json_integer_value(headless_latest(h, "width")), 6);
    headless_destroy(h);
    scratch_remove(&home);
}

START_TEST(the_preview_plays_and_then_rests)
{
    headless *h = headless_create();
    const mix_screen *mix = show_mix(h);
    const uint64_t first = sp_snake_get_tick(mix->demo.live.match.game);
    ck_assert_uint_ge(first, 5);
    ck_assert_int_eq(mix->demo.live.match.setup.rules.width, 11);
    headless_run(h, NS_PER_SECOND);
    ck_assert_uint_gt(sp_snake_get_tick(mix->demo.live.match.game), first);
    ck_assert(headless_settle(h, 9 * NS_PER_SECOND));
    headless_keys(h, "U");
    ck_assert(h->moving);
    h->app.ui.reduced_motion = true;
    headless_keys(h, "U");
    ck_assert(!h->moving);
    headless_destroy(h);
}

/* Opens the mazes with these as the player's own, and picks the one at `index` of them. */
static headless *pick_own(const folder *f, int index)
{
    data_put(f, "levels/a.txt", "; Mine\ntitle Rooms\nworld cave\n1...#\n.....\n");
    data_put(f, "levels/b.txt", "1..\n.a.\n");
    data_put(f, "levels/c.txt", "title Quest\ngoal eat 2\n1....\n.....\n");
    headless *h = headless_create();
    app_load(&h->app, *f);
    headless_resize(h, 1280, 720);
    show_mix(h);
    click_name(h, MIX_BOARD, "Maze");
    tab_to(h, MIX_FIRST_CELL + snake_campaign_length() + index);
    headless_keys(h, "\n");
    return h;
}

START_TEST(an_own_maze_has_a_picture_in_its_world_and_plays)
{
    const folder f = data_create();
    headless *h = pick_own(&f, 0);
    const mix_own *own = &mix_of(h)->own;
    const preview *shown = mix_own_picture(own, own->levels.list);
    ck_assert_int_eq(sp_snake_board_width(sp_snake_get_board(shown->game)), 5);
    ck_assert_str_eq(WORLD_WORDS[shown->view.world].name, "cave");
    ck_assert_int_eq(mix_of(h)->demo.live.view.world, shown->view.world);
    click(h, MIX_START);
    assert_contains(h->app.snake.level, "/levels/a.txt");
    headless_destroy(h);
    data_destroy(f);
}
END_TEST

START_TEST(an_own_maze_with_a_goal_is_played_for_it)
{
    const folder f = data_create();
    headless *h = pick_own(&f, 2);
    click(h, MIX_START);
    ck_assert_ptr_nonnull(headless_latest(h, "stars"));
    headless_destroy(h);
    data_destroy(f);
}
END_TEST

START_TEST(an_own_maze_opens_in_the_editor_and_is_read_again_afterwards)
{
    const folder f = data_create();
    headless *h = pick_own(&f, 0);
    click(h, MIX_EDIT);
    const editor *e = (const editor *)h->app.stack[1];
    ck_assert_str_eq(e->kind->name(e->document), "Rooms");
    data_put(&f, "levels/a.txt", "title Halls\n1..\n");
    headless_keys(h, ESC);
    ck_assert_str_eq(mix_of(h)->own.levels.list[0].title, "Halls");
    headless_destroy(h);
    data_destroy(f);
}
END_TEST

START_TEST(an_own_maze_is_renamed_and_stays_chosen)
{
    const folder f = data_create();
    headless *h = pick_own(&f, 0);
    click(h, MIX_RENAME);
    headless_send(h, (action){.kind = ACTION_TEXT, .text = "../Zigzag"});
    headless_draw(h);
    headless_keys(h, "\n");
    ck_assert(data_holds(&f, "levels/zigzag.txt",
                         "; Mine\ntitle: ../Zigzag\nworld: cave\nfloor .\n1...#\n.....\n"));
    ck_assert_int_eq(mix_choices_maze(&mix_of(h)->choices), snake_campaign_length() + 2);
    headless_destroy(h);
    data_destroy(f);
}
END_TEST

START_TEST(an_unreadable_maze_says_why_and_is_deleted_only_on_agreeing)
{
    const folder f = data_create();
    headless *h = pick_own(&f, 1);
    assert_contains(mix_of(h)->problem.message, "b.txt:2:2: portal 'a' is unpaired");
    ck_assert(!find(h, MIX_EDIT)->disabled); /* The editor could have saved it so. */
    click(h, MIX_DELETE);
    headless_keys(h, "\n");
    ck_assert(data_holds(&f, "levels/b.txt", "1..\n.a.\n"));
    click(h, MIX_DELETE);
    headless_keys(h, "\t\n");
    ck_assert(os_is_absent(data_path_of(&f, "levels/b.txt").text));
    ck_assert_uint_eq(mix_of(h)->own.levels.count, 2);
    ck_assert_int_eq(mix_of(h)->problem.status, SP_OK);
    headless_destroy(h);
    data_destroy(f);
}
END_TEST

START_TEST(no_title_of_a_rule_is_cut_short)
{
    static const int SIZES[][2] = {
        {640, 480}, {600, 1000}, {1280, 720}, {1920, 1080}, {3840, 2160}};
    headless *h = headless_create();
    headless_resize(h, 64, 48);
    headless_show(h, snake_setup_screen_create(&h->app));
    headless_draw(h);
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        headless_resize(h, SIZES[size][0], SIZES[size][1]);
        const text_style style = mix_tile_style(&h->app.ui, find(h, MIX_FIRST_CELL)->area);
        for (int i = 0; i < mix_tile_count(); i++) {
            const char *title = mix_tile_at(&mix_of(h)->shown, i).title;
            ck_assert_float_le(text_width(h->surface, style, title), style.max_width);
        }
    }
    headless_destroy(h);
}

SUITE(no_title_of_a_rule_is_cut_short, an_own_maze_opens_in_the_editor_and_is_read_again_afterwards,
      an_own_maze_has_a_picture_in_its_world_and_plays, an_own_maze_with_a_goal_is_played_for_it,
      an_own_maze_is_renamed_and_stays_chosen,
      an_unreadable_maze_says_why_and_is_deleted_only_on_agreeing,
      start_keeps_what_was_chosen_and_esc_keeps_nothing,
      every_format_can_be_chosen_by_keys_and_played, browsing_the_formats_loses_no_choice,
      a_switch_that_clashes_tells_the_keys_why_and_stays_off,
      shuffle_picks_two_or_three_new_rules_that_suit_the_seats,
      the_chosen_length_is_not_for_a_campaign_or_a_daily_game,
      more_options_reaches_the_rest_in_a_small_window,
      a_campaign_begins_at_any_maze_that_it_has_reached, a_maze_file_is_read_again_at_start,
      the_preview_plays_and_then_rests, a_custom_board_has_a_width_and_a_height_to_step)
