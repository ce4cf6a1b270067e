/* Snakes and Ladders as a family plays it: by tapping, with real dice, counting and undo. */
#include "app/player.h"
#include "base/rng.h"
#include "screens/ladders/controls.h"
#include "screens/screens.h"
#include "store/boards.h"
#include "store/lifetime.h"
#include "support/headless.h"
#include "support/saves.h"
#include "support/scratch.h"

static const int64_t WHILE = 20 * NS_PER_SECOND;

/* Two people on the classic board. */
static ladders_setup pair(void)
{
    ladders_setup setup = ladders_setup_default();
    setup.people = 2;
    setup.computers = 0;
    setup.has_seed = true;
    setup.seed = 4;
    return setup;
}

/* A game on the screen, and a twin of its start that tells where things lie. */
typedef struct table {
    headless *h;
    ladders_play twin;
    panel places;
    controls input;
} table;

static table *sit_down(ladders_setup setup)
{
    static const dialog_button ROW[] = {{CONTROL_OTHERS, "", NULL, 0},
                                        {CONTROL_OTHERS + 1, "", NULL, 0},
                                        {CONTROL_OTHERS + 2, "", NULL, 0}};
    table *t = calloc(1, sizeof *t);
    require(t != NULL);
    t->h = headless_create();
    t->h->frame_rate = 20;
    sp_ladders_course *course = boards_load_course(&setup, NULL);
    headless_show(t->h, ladders_game_screen_create(&t->h->app, &setup, course));
    require(ladders_play_start(&t->twin, &setup, course, NULL) == SP_OK);
    t->places = panel_layout(&t->h->app.ui, t->twin.view.layout.board, t->twin.view.shown.players);
    controls_arrange(&t->input, &t->h->app.ui, &t->places, &t->twin, ROW);
    sp_ladders_course_destroy(course);
    return t;
}

static void leave(table *t)
{
    ladders_play_release(&t->twin);
    headless_destroy(t->h);
    free(t);
}

static vec control(const table *t, int id)
{
    const widget *w = t->input.buttons.widgets;
    while (w->id != id) {
        require(++w < t->input.buttons.widgets + t->input.buttons.count);
    }
    return rect_centre(w->area);
}

static vec undo_button(const table *t)
{
    return control(t, CONTROL_OTHERS);
}

static vec square(const table *t, int number)
{
    const viewport view = panel_viewport(&t->places, &t->h->app.ui, &t->twin);
    return viewport_point(&view, grid_centre(&view.layout, number));
}

static void tap(table *t, vec point)
{
    headless_click(t->h, point);
    headless_run(t->h, WHILE);
    headless_draw(t->h);
}

static int turns(const table *t)
{
    return (int)json_integer_value(headless_latest(t->h, "turns"));
}

static int position(const table *t, size_t seat)
{
    return (int)json_integer_value(json_array_get(headless_latest(t->h, "positions"), seat));
}

static sp_ladders_roll next_roll(table *t)
{
    sp_ladders_roll roll;
    require(ladders_match_roll(&t->twin.match, &roll, NULL) == SP_OK);
    return roll;
}

START_TEST(only_the_die_and_its_button_roll)
{
    table *t = sit_down(pair());
    tap(t, square(t, 45));
    tap(t, rect_centre(t->places.players));
    tap(t, (vec){2, 2});
    ck_assert_int_eq(turns(t), 0);
    tap(t, control(t, CONTROL_DICE));
    ck_assert_int_eq(turns(t), 1);
    tap(t, control(t, CONTROL_GO));
    ck_assert_int_eq(turns(t), 2);
    leave(t);
}

START_TEST(a_run_of_clicks_plays_one_turn_however_long_it_is)
{
    static const int RUNS[] = {2, 3, 40};
    for (size_t i = 0; i < 2 * COUNT_OF(RUNS); i++) {
        ladders_setup setup = pair();
        setup.real_dice = i % 2 == 1;
        table *t = sit_down(setup);
        const vec at = control(t, setup.real_dice ? CONTROL_FACE + 2 : CONTROL_GO);
        for (int click = 0; click < RUNS[i / 2]; click++) {
            headless_send(
                t->h,
                (action){.kind = ACTION_POINTER_DOWN, .pointer = at, .repeat = click % 2 == 1});
            headless_send(t->h, (action){.kind = ACTION_POINTER_UP, .pointer = at});
            headless_run(t->h, 200 * NS_PER_MS);
        }
        headless_run(t->h, WHILE);
        ck_assert_int_eq(turns(t), 1);
        leave(t);
    }
}

START_TEST(real_dice_are_tapped_or_typed_and_a_slip_is_undone)
{
    ladders_setup setup = pair();
    setup.real_dice = true;
    table *t = sit_down(setup);
    tap(t, control(t, CONTROL_FACE + 5));
    ck_assert_int_eq(position(t, 0), 5);
    tap(t, undo_button(t));
    tap(t, control(t, CONTROL_FACE + 3));
    ck_assert_int_eq(position(t, 0), 3);
    headless_keys(t->h, "76 ");
    ck_assert_int_eq(position(t, 1), 6);
    leave(t);
}

START_TEST(a_real_double_is_two_quick_taps_on_one_face)
{
    ladders_setup setup = pair();
    setup.real_dice = true;
    setup.rules.dice.count = 2;
    table *t = sit_down(setup);
    const vec five = control(t, CONTROL_FACE + 5);
    headless_click(t->h, five);
    headless_send(t->h, (action){.kind = ACTION_POINTER_DOWN, .pointer = five, .repeat = true});
    headless_send(t->h, (action){.kind = ACTION_POINTER_UP, .pointer = five});
    headless_run(t->h, WHILE);
    ck_assert_int_eq(position(t, 0), 10);
    leave(t);
}

START_TEST(a_wrong_square_is_counted_out_and_costs_nothing)
{
    ladders_setup setup = pair();
    setup.counting = true;
    table *t = sit_down(setup);
    const sp_ladders_roll roll = next_roll(t);
    tap(t, control(t, CONTROL_DICE));
    const uint64_t uncounted = headless_checksum(t->h, 0);
    tap(t, square(t, roll.landed + 1));
    ck_assert_int_eq(turns(t), 0);
    ck_assert_uint_ne(headless_checksum(t->h, 0), uncounted);
    tap(t, square(t, roll.landed));
    ck_assert_int_eq(position(t, 0), roll.to);

    const sp_ladders_roll second = next_roll(t);
    headless_keys(t->h, "  ");
    for (int step = 0; step < second.total; step++) {
        headless_keys(t->h, "R");
    }
    headless_keys(t->h, "\n ");
    ck_assert_int_eq(position(t, 1), second.to);
    leave(t);
}

START_TEST(squares_are_counted_one_by_one_and_back_from_the_last)
{
    sp_ladders_board *board = sp_ladders_board_named("classic", NULL);
    roll_animation s = {.layout = grid_of(board),
                        .roll = {.from = 98, .landed = 97, .motion = SP_MOTION_BOUNCED}};
    static const int PATH[] = {99, 100, 99, 98, 97};
    guide help = {0};
    guide_count(&help, &s);
    for (size_t i = 0; i < COUNT_OF(PATH); i++) {
        ck_assert_int_eq(help.cursor, PATH[i]);
        ck_assert_int_eq(guide_advance(&help, &s, 1), i + 1 < COUNT_OF(PATH));
    }
    sp_ladders_board_destroy(board);
}

START_TEST(undo_takes_back_the_computers_turn_too_and_the_roll_comes_again)
{
    ladders_setup setup = pair();
    setup.people = setup.computers = 1;
    table *t = sit_down(setup);
    tap(t, control(t, CONTROL_DICE));
    tap(t, control(t, CONTROL_DICE));
    json_t *before = headless_latest(t->h, "positions");
    ck_assert_int_eq(turns(t), 4);
    tap(t, undo_button(t));
    ck_assert_int_eq(turns(t), 2);
    tap(t, control(t, CONTROL_DICE));
    ck_assert(json_equal(before, headless_latest(t->h, "positions")));
    headless_keys(t->h, "zzz");
    ck_assert_int_eq(turns(t), 0);
    leave(t);
}

START_TEST(either_of_two_landings_is_tapped)
{
    for (int die = 0; die < GUIDE_CHOICES; die++) {
        ladders_setup setup = pair();
        setup.rules.either_die = true;
        table *t = sit_down(setup);
        const sp_ladders_roll roll = next_roll(t);
        ck_assert_int_ne(roll.faces[0], roll.faces[1]);
        tap(t, control(t, CONTROL_DICE));
        tap(t, square(t, 50));
        ck_assert_int_eq(turns(t), 0);
        tap(t, square(t, roll.faces[die]));
        ck_assert_int_eq(position(t, 0),
                         sp_ladders_board_follow(t->twin.view.layout.board, roll.faces[die]));
        leave(t);
    }
}

START_TEST(a_rematch_is_started_by_the_next_seat)
{
    table *t = sit_down(pair());
    while (!json_is_integer(headless_latest(t->h, "winner"))) {
        headless_keys(t->h, " ");
    }
    headless_run(t->h, NS_PER_SECOND);
    tap(t, control(t, CONTROL_GO));
    tap(t, control(t, CONTROL_GO));
    ck_assert_int_eq(position(t, 0), 0);
    ck_assert_int_gt(position(t, 1), 0);
    leave(t);
}

START_TEST(a_seat_earns_trophies_for_its_own_profile)
{
    headless *h = headless_create();
    const int64_t absent = app_profile(&h->app)->id;
    ladders_setup setup = pair();
    app_add_profile(&h->app, "Ben");
    setup.profiles[0] = app_profile(&h->app)->id;
    app_switch_profile(&h->app, absent);
    sp_ladders_course *course = boards_load_course(&setup, NULL);
    headless_show(h, ladders_game_screen_create(&h->app, &setup, course));
    while (!json_is_integer(headless_latest(h, "winner"))) {
        headless_keys(h, " ");
    }
    ck_assert_int_gt(trophies_earned(progress_find(&h->app.store.people, setup.profiles[0])), 0);
    ck_assert_int_eq(trophies_earned(app_profile(&h->app)), 0);
    ck_assert_int_eq(
        lifetime_value(progress_find(&h->app.store.people, setup.profiles[0]), LIFETIME_GAMES), 1);
    ck_assert_int_eq(lifetime_value(app_profile(&h->app), LIFETIME_GAMES), 0);
    sp_ladders_course_destroy(course);
    headless_destroy(h);
}

static headless *play_in(const folder *data, ladders_setup setup)
{
    headless *h = headless_create();
    app_load(&h->app, *data);
    sp_ladders_course *course = boards_load_course(&setup, NULL);
    headless_show(h, ladders_game_screen_create(&h->app, &setup, course));
    sp_ladders_course_destroy(course);
    return h;
}

START_TEST(undoing_back_to_the_start_leaves_no_save)
{
    folder data = scratch_folder();
    headless *h = play_in(&data, pair());
    headless_keys(h, " ");
    headless_run(h, WHILE);
    autosave_flush(&h->app.store);
    ck_assert_uint_eq(saves_count(&data, RECORD_LADDERS), 1);
    headless_send(h, (action){.kind = ACTION_ERASE});
    headless_destroy(h);
    ck_assert_uint_eq(saves_count(&data, RECORD_LADDERS), 0);
    scratch_remove(&data);
}
END_TEST

static size_t rows_of_scores(headless *h)
{
    autosave_flush(&h->app.store);
    return h->app.store.best.count > 0 ? h->app.store.best.tables[0].count : 0;
}

START_TEST(a_winner_is_scored_once_and_before_the_others_are_home)
{
    folder data = scratch_folder();
    ladders_setup setup = pair();
    setup.places = true;
    require(ladders_setup_set(&setup, "board", "garden", NULL) == SP_OK);
    headless *h = play_in(&data, setup);
    for (int press = 0; press < 500 && rows_of_scores(h) == 0; press++) {
        headless_keys(h, " ");
    }
    ck_assert_uint_eq(saves_count(&data, RECORD_LADDERS), 1);
    for (int press = 0; press < 500 && saves_count(&data, RECORD_LADDERS) > 0; press++) {
        headless_keys(h, " ");
        ck_assert_uint_eq(rows_of_scores(h), 1);
    }
    ck_assert_uint_eq(saves_count(&data, RECORD_LADDERS), 0);
    headless_destroy(h);
    scratch_remove(&data);
}
END_TEST

/* Answers whatever is asked, at random, and sometimes takes a turn back. */
static void play_at_random(ladders_play *live, headless *h, sp_rng *rng)
{
    bool moving = false;
    while (!ladders_play_has_ended(live)) {
        const int number = (int)sp_rng_below(rng, 30);
        if (number == 0) {
            ladders_play_undo(live, &h->app.error);
        }
        ladders_play_tell_face(live, 1 + number % 6, &h->app.error);
        ladders_play_choose(live, number % 2, &h->app.error);
        ladders_play_press(live, &h->app.error);
        require(ladders_play_update(live, &h->app, 0.6F, &moving) == SP_OK &&
                h->app.error.status == SP_OK);
    }
}

START_TEST(every_way_to_play_ends_in_places_keeps_a_tally_and_replays_the_same)
{
    headless *h = headless_create();
    h->app.trace = NULL;
    for (unsigned ways = 0; ways < 16; ways++) {
        sp_rng rng = {ways};
        ladders_setup setup = pair();
        require(ladders_setup_set(&setup, "board", "garden", NULL) == SP_OK);
        setup.computers = 1;
        setup.real_dice = (ways & 1U) != 0;
        setup.counting = (ways & 2U) != 0;
        setup.rules.either_die = (ways & 4U) != 0;
        setup.places = (ways & 8U) != 0;
        sp_ladders_course *course = boards_load_course(&setup, NULL);
        ladders_play live = {0};
        ladders_play replay = {0};
        record game = {0};
        require(ladders_play_start(&live, &setup, course, NULL) == SP_OK);
        ladders_play_toggle_chances(&live);
        play_at_random(&live, h, &rng);
        ck_assert_int_eq(live.home.count, setup.places ? 3 : 1);
        ck_assert_int_eq(live.wins[sp_ladders_get_winner(live.match.game)], 1);
        require(record_of_ladders(&game, &live.match, NULL) == SP_OK);
        require(ladders_play_seek(&replay, &game, record_length(&game), NULL) == SP_OK);
        ck_assert(replay.match.setup.hides_chances);
        ck_assert_uint_eq(replay.odds.count, live.odds.count);
        ck_assert_int_eq(replay.winning_roll.total, live.winning_roll.total);
        for (size_t i = 0; i < replay.log_count; i++) {
            ck_assert_str_eq(replay.log[i].text, live.log[i].text);
        }
        for (int seat = 0; seat < 3; seat++) {
            ck_assert_int_eq(ladders_play_place(&replay, seat), ladders_play_place(&live, seat));
        }
        record_release(&game);
        ladders_play_release(&replay);
        ladders_play_release(&live);
        sp_ladders_course_destroy(course);
    }
    headless_destroy(h);
}

SUITE(undoing_back_to_the_start_leaves_no_save,
      a_winner_is_scored_once_and_before_the_others_are_home,
      a_seat_earns_trophies_for_its_own_profile, only_the_die_and_its_button_roll,
      a_run_of_clicks_plays_one_turn_however_long_it_is,
      real_dice_are_tapped_or_typed_and_a_slip_is_undone,
      a_real_double_is_two_quick_taps_on_one_face, a_wrong_square_is_counted_out_and_costs_nothing,
      squares_are_counted_one_by_one_and_back_from_the_last,
      undo_takes_back_the_computers_turn_too_and_the_roll_comes_again,
      either_of_two_landings_is_tapped, a_rematch_is_started_by_the_next_seat,
      every_way_to_play_ends_in_places_keeps_a_tally_and_replays_the_same)
