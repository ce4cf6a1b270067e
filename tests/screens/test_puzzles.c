/* Puzzles in the window: moves, undo, hints, what is earned and saved, and the list. */

#include "app/player.h"
#include "options/puzzles.h"
#include "screens/puzzles/list.h"
#include "screens/puzzles/puzzle_screen.h"
#include "screens/puzzles/standing.h"
#include "screens/screens.h"
#include "screens/snake/layers.h"
#include "support/headless.h"
#include "support/saves.h"
#include "support/scratch.h"

/* Up leads into a dead end, two cells deep. The par is 3. */
#define NOOK "title Nook\nlength 3\napple o\n.###\n.###\n1..o\n"

/* Two ways through the first puzzle that ships. */
#define IN_PAR "RRDRRRU"
#define OVER_PAR "RRDRRRRUL"

static snake_setup own_setup(const char *text)
{
    snake_setup setup = standing_setup(0);
    snprintf(setup.level, sizeof setup.level, "own.txt");
    setup.levels[0] = sp_snake_level_parse(text, strlen(text), setup.level, NULL);
    require(setup.levels[0] != NULL);
    setup.level_count = 1;
    return setup;
}

static headless *show(const folder *data, snake_setup setup)
{
    headless *h = headless_create();
    if (data != NULL) {
        app_load(&h->app, *data);
    }
    headless_show(h, snake_game_screen_create(&h->app, &setup));
    snake_setup_release(&setup);
    return h;
}

static const screen *top(const headless *h)
{
    return h->app.stack[h->app.depth - 1];
}

static const puzzle_screen *puzzle(const headless *h)
{
    require(top(h)->draw == puzzle_screen_draw);
    return (const puzzle_screen *)top(h);
}

static const puzzle_list *list(const headless *h)
{
    require(top(h)->draw == puzzle_list_draw);
    return (const puzzle_list *)top(h);
}

static int moves(headless *h)
{
    return (int)json_integer_value(headless_latest(h, "tick"));
}

static uint64_t position(const headless *h)
{
    return sp_snake_hash_position(puzzle(h)->attempt.live.match.game);
}

static puzzle_grade first_grade(const headless *h)
{
    return standing_grade(app_profile(&h->app), 0);
}

START_TEST(only_a_press_moves_the_snake_and_none_waits_for_a_frame)
{
    headless *h = show(NULL, standing_setup(0));
    ck_assert(headless_settle(h, NS_PER_SECOND));
    ck_assert_int_eq(moves(h), 0);
    ck_assert(snake_view_length(&puzzle(h)->attempt.live.view, 0) == 1);
    headless_keys(h, "RRD");
    ck_assert_int_eq(moves(h), 3);
    headless_send(h, (action){.kind = ACTION_ARROW, .arrow = ARROW_RIGHT, .repeat = true});
    ck_assert(headless_settle(h, 2 * NS_PER_SECOND));
    ck_assert_int_eq(moves(h), 4);
    headless_destroy(h);
}

START_TEST(a_refused_move_bumps_and_leaves_nothing_to_undo)
{
    headless *h = show(NULL, standing_setup(0));
    headless_keys(h, "L");
    headless_run(h, 100 * NS_PER_MS);
    ck_assert(puzzle(h)->attempt.live.view.snakes[0].nudge.x < 0);
    ck_assert(headless_settle(h, NS_PER_SECOND));
    ck_assert(puzzle(h)->attempt.live.view.snakes[0].nudge.x == 0);
    ck_assert_int_eq(moves(h), 0);
    ck_assert(!puzzle_screen_can_use(puzzle(h), TOOL_UNDO));
    headless_destroy(h);
}

START_TEST(undo_and_redo_pass_through_every_position_and_restart)
{
    static const char STEPS[] = "RRDrURRDr";
    uint64_t seen[sizeof STEPS];
    headless *h = show(NULL, standing_setup(0));
    seen[0] = position(h);
    for (size_t i = 1; i < sizeof STEPS; i++) {
        headless_keys(h, (char[]){STEPS[i - 1], '\0'});
        seen[i] = position(h);
        ck_assert_uint_ne(seen[i], seen[i - 1]);
    }
    for (size_t i = sizeof STEPS - 1; i-- > 0;) {
        headless_keys(h, "z");
        ck_assert_uint_eq(position(h), seen[i]);
    }
    headless_keys(h, "z");
    for (size_t i = 1; i < sizeof STEPS; i++) {
        headless_keys(h, "y");
        ck_assert_uint_eq(position(h), seen[i]);
    }
    headless_keys(h, "zzU");
    ck_assert(puzzle_screen_can_use(puzzle(h), TOOL_REDO)); /* That move was refused. */
    headless_keys(h, "zD");
    ck_assert(!puzzle_screen_can_use(puzzle(h), TOOL_REDO));
    headless_destroy(h);
}

START_TEST(a_long_walk_can_all_be_undone)
{
    enum {
        LAPS = 100
    };
    headless *h = show(NULL, standing_setup(0));
    const uint64_t start = position(h);
    for (int lap = 0; lap < LAPS; lap++) {
        headless_keys(h, "URDL");
    }
    headless_keys(h, "rz");
    ck_assert_int_eq(moves(h), (intmax_t)4 * LAPS);
    for (int lap = 0; lap < LAPS; lap++) {
        headless_keys(h, "zzzz");
    }
    ck_assert_uint_eq(position(h), start);
    headless_destroy(h);
}

static vec centre_of(const headless *h, sp_cell cell)
{
    const camera view = puzzle_screen_camera(puzzle(h), &h->app.ui);
    return camera_centre(&view, cell);
}

START_TEST(it_plays_by_click_swipe_button_and_pad)
{
    headless *h = show(NULL, standing_setup(0));
    headless_click(h, centre_of(h, (sp_cell){2, 1}));
    ck_assert_int_eq(moves(h), 0);
    headless_click(h, centre_of(h, (sp_cell){1, 1}));
    ck_assert_int_eq(moves(h), 1);
    const vec from = centre_of(h, (sp_cell){1, 4});
    const vec to = {from.x, from.y + 30};
    headless_send(h, (action){.kind = ACTION_POINTER_DOWN, .pointer = from});
    headless_send(h, (action){.kind = ACTION_POINTER_MOVE, .pointer = to});
    headless_send(h, (action){.kind = ACTION_POINTER_UP, .pointer = to});
    ck_assert_int_eq(moves(h), 2);
    ck_assert_int_eq(sp_snake_get_info(puzzle(h)->attempt.live.match.game, 0).dir, SP_DIR_DOWN);
    headless_click(h, rect_centre(puzzle(h)->places.tools[TOOL_RESTART]));
    ck_assert_int_eq(moves(h), 0);
    headless_send(h, (action){.kind = ACTION_ERASE, .from_pad = true});
    ck_assert_int_eq(moves(h), 2);
    headless_send(h, (action){.kind = ACTION_LETTER, .letter = '+', .from_pad = true});
    ck_assert_int_eq(moves(h), 0);
    headless_destroy(h);
}

static advice hint(headless *h)
{
    headless_keys(h, "h");
    headless_finish_work(h);
    require(puzzle(h)->hint.asked);
    return puzzle(h)->hint.said;
}

START_TEST(a_stuck_snake_is_told_so_and_a_hint_says_how_far_to_undo)
{
    headless *h = show(NULL, own_setup(NOOK));
    headless_keys(h, "U");
    ck_assert(!puzzle_screen_has_news(puzzle(h)));
    headless_keys(h, "U");
    ck_assert(puzzle_screen_has_news(puzzle(h)));
    const advice back = hint(h);
    ck_assert_int_eq(back.kind, ADVICE_UNDO);
    ck_assert_uint_eq(back.count, 2);
    ck_assert_int_eq(puzzle_screen_par(puzzle(h)), 3);
    headless_keys(h, "rzr");
    ck_assert(!puzzle_screen_has_news(puzzle(h)));
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(hint(h).move, SP_DIR_RIGHT);
        headless_keys(h, "R");
    }
    ck_assert_int_eq(puzzle_screen_grade(puzzle(h)), PUZZLE_CROWNED);
    headless_destroy(h);
}

START_TEST(a_cancelled_hint_never_answers_the_next_question)
{
    sp_snake_level *level = sp_snake_level_parse(NOOK, strlen(NOOK), "nook", NULL);
    hint_job asking = {0};
    hint_job_ask(&asking);
    hint_job_update(&asking, level, NULL, 0, NULL);
    job_wait(&asking.worker);
    hint_job_cancel(&asking);
    hint_job_ask(&asking);
    while (hint_job_update(&asking, level, &(sp_dir){SP_DIR_UP}, 1, NULL)) {
        job_wait(&asking.worker);
    }
    ck_assert(hint_job_says(&asking, ADVICE_UNDO));
    hint_job_release(&asking);
    sp_snake_level_destroy(level);
}

START_TEST(solving_earns_a_tick_and_par_a_crown_and_both_last)
{
    const folder data = scratch_folder();
    headless *h = show(&data, standing_setup(0));
    headless_keys(h, OVER_PAR);
    ck_assert_pstr_eq(json_string_value(headless_latest(h, "state")), "won");
    ck_assert_int_eq(first_grade(h), PUZZLE_SOLVED);
    ck_assert(trophy_is_earned(trophy_find("food-for-thought"), app_profile(&h->app)));
    headless_keys(h, "r" IN_PAR "r" OVER_PAR "D"); /* A late arrow must not move the focus. */
    headless_finish_work(h);
    headless_draw(h);
    headless_keys(h, "o");
    ck_assert_uint_eq(h->app.depth, 2);
    headless_finish_work(h);
    ck_assert_int_eq(moves(h), (int)strlen(OVER_PAR));
    headless_draw(h);
    headless_keys(h, "\033");
    headless_keys(h, "\n");
    ck_assert_int_eq(puzzle(h)->shipped, 1);
    headless_destroy(h);

    h = show(&data, standing_setup(0));
    ck_assert_int_eq(first_grade(h), PUZZLE_CROWNED);
    ck_assert_uint_eq(saves_count(&data, RECORD_SNAKE), 0);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(a_script_or_a_borrowed_id_earns_nothing)
{
    char text[256];
    snprintf(text, sizeof text, "id %s\n%s", puzzle_id(0), NOOK);
    headless *h = show(NULL, own_setup(text));
    headless_keys(h, "RRR");
    ck_assert(attempt_is_solved(&puzzle(h)->attempt));
    ck_assert_int_eq(first_grade(h), PUZZLE_UNSOLVED);
    headless_destroy(h);

    h = show(NULL, standing_setup(0));
    sp_queue script;
    sp_queue_init(&script);
    ck_assert(sp_queue_push(&script, SP_DIR_RIGHT));
    h->app.script = &script;
    headless_run(h, NS_PER_SECOND);
    headless_keys(h, &IN_PAR[1]);
    ck_assert(attempt_is_solved(&puzzle(h)->attempt));
    ck_assert_int_eq(first_grade(h), PUZZLE_UNSOLVED);
    headless_destroy(h);
}

START_TEST(a_puzzle_goes_on_where_it_was_left)
{
    const folder data = scratch_folder();
    headless *h = show(&data, standing_setup(0));
    headless_keys(h, "RRD\033\n");
    ck_assert_int_eq(moves(h), 3);
    headless_keys(h, "R");
    headless_destroy(h);
    ck_assert_uint_eq(saves_count(&data, RECORD_SNAKE), 1);

    h = headless_create();
    app_load(&h->app, data);
    headless_show(h, home_screen_create(&h->app));
    headless_keys(h, "\n");
    ck_assert_int_eq(moves(h), 4);
    ck_assert_int_eq(puzzle(h)->shipped, 0);
    headless_keys(h, "zzzz");
    ck_assert_int_eq(moves(h), 0);
    headless_destroy(h);
    ck_assert_uint_eq(saves_count(&data, RECORD_SNAKE), 0);
    scratch_remove(&data);
}

START_TEST(a_trial_stores_nothing_and_comes_back)
{
    const folder data = scratch_folder();
    snake_setup setup = own_setup(NOOK);
    headless *h = headless_create();
    app_load(&h->app, data);
    headless_show(h, puzzles_screen_create(&h->app));
    const screen *under = top(h);
    headless_show(h, puzzle_trial_screen_create(&h->app, &setup));
    headless_keys(h, "R\033");
    ck_assert_ptr_eq(top(h), under);
    headless_destroy(h);
    ck_assert_uint_eq(saves_count(&data, RECORD_SNAKE), 0);
    snake_setup_release(&setup);
    scratch_remove(&data);
}

START_TEST(several_are_open_and_each_one_solved_opens_another)
{
    headless *h = headless_create();
    headless_show(h, puzzles_screen_create(&h->app));
    const vec tile = rect_centre(puzzle_list_tile(list(h), &h->app.ui, PUZZLES_OPEN));
    headless_click(h, tile);
    ck_assert_int_eq(list(h)->chosen, PUZZLES_OPEN);
    app_earn(&h->app, PROGRESS_PUZZLES, puzzle_id(2), PUZZLE_SOLVED);
    ck_assert(!standing_is_open(app_profile(&h->app), PUZZLES_OPEN + 1));
    ck_assert_int_eq(standing_next(app_profile(&h->app), 1), 3);
    ck_assert_int_eq(standing_next(app_profile(&h->app), PUZZLES_OPEN), 0);
    headless_click(h, tile);
    ck_assert_int_eq(puzzle(h)->shipped, PUZZLES_OPEN);
    headless_destroy(h);
}

START_TEST(the_players_own_puzzles_follow_the_sets)
{
    const folder data = scratch_folder();
    shelf_file file = {0};
    require(shelf_save(&data, &LEVEL_SHELF, &file, "Nook", NOOK, NULL) == SP_OK);
    headless *h = headless_create();
    app_load(&h->app, data);
    headless_show(h, puzzles_screen_create(&h->app));
    headless_keys(h, "DDDDD\nR\033");
    ck_assert_int_eq(list(h)->chosen, puzzle_count());
    ck_assert_str_eq(list(h)->entries[puzzle_count()].title, "Nook");
    headless_draw(h);
    headless_keys(h, "\n");
    ck_assert_int_eq(moves(h), 1);
    headless_keys(h, "\033");
    require(shelf_delete(file.path, NULL) == SP_OK);
    headless_keys(h, "\n");
    ck_assert_uint_eq(h->app.messages.queue.count, 1);
    headless_destroy(h);
    scratch_remove(&data);
}

START_TEST(a_puzzle_with_no_world_looks_as_it_did_in_the_editor)
{
    snake_setup setup = own_setup(NOOK);
    const ui_context ui = ui_make(theme_default(), 640, 480);
    for (int name = 0; name < WORLD_COUNT; name++) {
        snake_view view = {0};
        snprintf(setup.level, sizeof setup.level, "%d.txt", name);
        snake_view_set_world(&view, &setup, 0);
        ck_assert_str_eq(snake_view_world(&ui, &view)->name,
                         snake_view_world(&ui, &(snake_view){0})->name);
    }
    snake_setup_release(&setup);
}

START_TEST(nothing_covers_the_board_or_leaves_the_window)
{
    static const int SIZES[][2] = {{640, 480}, {1280, 720}, {720, 1280}, {900, 901}, {2560, 600}};
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        const ui_context ui = ui_make(theme_default(), SIZES[size][0], SIZES[size][1]);
        const puzzle_layout playing = puzzle_layout_of(&ui, 0);
        const puzzle_layout solved = puzzle_layout_of(&ui, 1);
        for (int part = 0; part <= TOOL_COUNT; part++) {
            const rect r = part < TOOL_COUNT ? playing.tools[part] : solved.card;
            const rect board = part < TOOL_COUNT ? playing.board : solved.board;
            ck_assert(r.x >= 0 && r.y >= 0 && r.x + r.w <= ui.size.x && r.y + r.h <= ui.size.y);
            ck_assert(board.w >= 200 * ui.unit && board.h >= 200 * ui.unit);
            ck_assert(!rect_overlaps(r, rect_grow(board, EDGE_UNITS * ui.unit)));
            ck_assert(!rect_overlaps(r, playing.note));
        }
    }
}

SUITE(only_a_press_moves_the_snake_and_none_waits_for_a_frame,
      a_refused_move_bumps_and_leaves_nothing_to_undo,
      undo_and_redo_pass_through_every_position_and_restart, a_long_walk_can_all_be_undone,
      it_plays_by_click_swipe_button_and_pad,
      a_stuck_snake_is_told_so_and_a_hint_says_how_far_to_undo,
      a_cancelled_hint_never_answers_the_next_question,
      solving_earns_a_tick_and_par_a_crown_and_both_last, a_script_or_a_borrowed_id_earns_nothing,
      a_puzzle_goes_on_where_it_was_left, a_trial_stores_nothing_and_comes_back,
      several_are_open_and_each_one_solved_opens_another, the_players_own_puzzles_follow_the_sets,
      a_puzzle_with_no_world_looks_as_it_did_in_the_editor,
      nothing_covers_the_board_or_leaves_the_window)
