/* The screens of Snakes and Ladders: layout, the show, and getting about. */
#include "report/rule_words.h"
#include "screens/ladders/panel.h"
#include "screens/screens.h"
#include "store/boards.h"
#include "support/headless.h"

#define ESC "\033"

static float distance(vec a, vec b)
{
    return vec_length(vec_sub(a, b));
}

static headless *at_home(void)
{
    headless *h = headless_create();
    headless_show(h, home_screen_create(&h->app));
    return h;
}

START_TEST(squares_run_back_and_forth_and_jumps_end_on_theirs)
{
    for (int squares = SP_LADDERS_MIN_SQUARES; squares < 160; squares++) {
        sp_ladders_board *board = sp_ladders_board_random(squares, 1, NULL);
        const grid g = grid_of(board);
        for (int square = 1; square <= squares; square++) {
            const vec at = grid_centre(&g, square);
            require(grid_square(&g, (int)at.y, (int)at.x) == square);
            require(square == 1 || distance(at, grid_centre(&g, square - 1)) == 1);
        }
        for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
            const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
            require(distance(grid_along_jump(&g, jump, 0), grid_centre(&g, jump.from)) < 0.2F);
            require(distance(grid_along_jump(&g, jump, 1), grid_centre(&g, jump.to)) < 0.2F);
        }
        sp_ladders_board_destroy(board);
    }
}

START_TEST(nothing_overlaps_or_leaves_the_window)
{
    static const int SIZES[][2] = {{640, 480}, {1280, 720}, {720, 1280}, {900, 900}, {3840, 2160}};
    sp_ladders_board *board = sp_ladders_board_named("classic", NULL);
    for (size_t i = 0; i < COUNT_OF(SIZES) * SP_LADDERS_MAX_PLAYERS; i++) {
        const int *size = SIZES[i / SP_LADDERS_MAX_PLAYERS];
        const ui_context ui = ui_make(theme_default(), size[0], size[1]);
        const panel p = panel_layout(&ui, board, (int)(i % SP_LADDERS_MAX_PLAYERS) + 1);
        const rect parts[] = {p.board, p.heading, p.players, p.controls, p.log};
        ck_assert(!viewport_aim(board, p.board, ui.unit, (vec){0, 0}).scrolls);
        for (size_t a = 0; a < COUNT_OF(parts); a++) {
            const rect r = parts[a];
            require(r.x >= 0 && r.y >= 0 && r.x + r.w <= ui.size.x && r.y + r.h <= ui.size.y);
            for (size_t b = 0; b < a; b++) {
                require(!rect_overlaps(rect_grow(r, -0.5F), parts[b]));
            }
        }
    }
    sp_ladders_board_destroy(board);
}

START_TEST(six_players_have_two_lines_each_above_the_bar_of_a_replay)
{
    sp_ladders_board *board = sp_ladders_board_named("classic", NULL);
    ui_context ui = ui_make(theme_default(), 640, 480);
    ui.size.y -= 54 * ui.unit; /* What the bar takes. */
    const panel p = panel_layout(&ui, board, SP_LADDERS_MAX_PLAYERS);
    ck_assert_float_ge(p.players.h / SP_LADDERS_MAX_PLAYERS, 40 * ui.unit);
    ck_assert_float_ge(p.controls.h, 48 * ui.unit);
    ck_assert_float_gt(p.log.h, 0);
    sp_ladders_board_destroy(board);
}

static void require_all_tokens_show(const roll_animation *s)
{
    for (int a = 0; a < s->shown.players; a++) {
        for (int b = 0; b < a; b++) {
            require(distance(roll_animation_pose(s, a).at, roll_animation_pose(s, b).at) >
                    1.7F * roll_animation_pose(s, a).radius);
        }
    }
}

START_TEST(a_token_travels_to_where_the_rules_put_it_and_stays_in_sight)
{
    ladders_setup setup = {.board = "random", .squares = 900, .people = 6, .seed = 3};
    setup.rules = (sp_ladders_rules){.dice = {1, 6}, .six_again = true, .finish = SP_FINISH_BOUNCE};
    setup.has_finish = true;
    sp_ladders_course *course = boards_load_course(&setup, NULL);
    sp_ladders_game *game = ladders_setup_start(&setup, course, NULL);
    roll_animation s;
    roll_animation_reset(&s, game);
    for (sp_ladders_roll roll; sp_ladders_play_roll(game, &roll);) {
        roll_animation_begin(&s, game, &roll);
        vec last = roll_animation_pose(&s, roll.seat).at;
        while (roll_animation_advance(&s, 1.0F / 60) && s.act != ROLL_ACT_AT_REST) {
            last = roll_animation_pose(&s, roll.seat).at;
            require(s.act == ROLL_ACT_TUMBLE || distance(last, s.focus) < 3);
        }
        require(distance(last, roll_animation_pose(&s, roll.seat).at) < 0.6F);
        require(s.shown.squares[roll.seat] == roll.to);
        require_all_tokens_show(&s);
        while (roll_animation_advance(&s, 0.1F)) {
        }
        const viewport view = viewport_aim(s.layout.board, (rect){0, 0, 600, 600}, 1, s.focus);
        const vec active =
            viewport_point(&view, roll_animation_pose(&s, roll_animation_active_seat(&s)).at);
        require(view.scrolls && rect_contains(view.field, active));
    }
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
}

/* Plays the classic board alone, and begins to show the first roll that takes one such jump. */
static sp_ladders_game *show_a_jump(roll_animation *s, const sp_ladders_course *course, bool snake)
{
    const ladders_setup setup = {.board = "classic", .people = 1, .seed = 4};
    sp_ladders_game *game = ladders_setup_start(&setup, course, NULL);
    sp_ladders_roll roll;
    do {
        roll_animation_reset(s, game);
        require(sp_ladders_play_roll(game, &roll));
    } while (roll.jumps != 1 || (roll.to < roll.landed) != snake);
    roll_animation_begin(s, game, &roll);
    return game;
}

static sp_ladders_course *classic_course(void)
{
    const ladders_setup setup = ladders_setup_default();
    return boards_load_course(&setup, NULL);
}

START_TEST(a_snake_gapes_then_gulps_and_the_token_goes_down_inside_it)
{
    const sp_dice_shape one_die = {1, 6};
    sp_ladders_course *course = classic_course();
    roll_animation s;
    sp_ladders_game *game = show_a_jump(&s, course, true);
    const sp_ladders_jump snake = {s.roll.landed, s.roll.to};
    int frames_inside = 0;
    for (; s.act != ROLL_ACT_AT_REST; roll_animation_advance(&s, 1.0F / 60)) {
        const appetite snakes = roll_animation_appetite(&s, one_die);
        const pose token = roll_animation_pose(&s, 0);
        require(snakes.fed == snake.from ||
                (snakes.first <= snake.from && snake.from <= snakes.last));
        if (token.swallowed == 1 && snakes.fed == snake.from) {
            require(distance(token.at, grid_along_jump(&s.layout, snake, snakes.along)) < 0.01F);
            frames_inside++;
        }
    }
    ck_assert_int_gt(frames_inside, 30);
    ck_assert_int_eq(roll_animation_appetite(&s, one_die).fed, 0);
    ck_assert(roll_animation_pose(&s, 0).swallowed == 0);
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
}

START_TEST(a_token_hops_and_sways_unless_motion_is_reduced)
{
    sp_ladders_course *course = classic_course();
    for (int reduced = 0; reduced <= 1; reduced++) {
        roll_animation s;
        sp_ladders_game *game = show_a_jump(&s, course, false);
        s.reduced_motion = reduced;
        pose most = {0};
        while (roll_animation_advance(&s, 1.0F / 60)) {
            const pose token = roll_animation_pose(&s, 0);
            most.lift = greater(most.lift, token.lift);
            most.squash = greater(most.squash, token.squash);
            most.lean = greater(most.lean, fabsf(token.lean));
        }
        ck_assert_int_eq((most.lift > 0) + (most.squash > 0) + (most.lean > 0), reduced ? 0 : 3);
        sp_ladders_destroy(game);
    }
    sp_ladders_course_destroy(course);
}

START_TEST(rules_are_told_in_a_players_words)
{
    char text[RULE_WORDS_SIZE];
    rule_words_summary((sp_ladders_rules){.dice = {1, 6}, .finish = SP_FINISH_CLAMP}, text);
    ck_assert_str_eq(text, "One die · overshooting wins");
    rule_words_summary(
        (sp_ladders_rules){.dice = {3, 8}, .six_again = true, .six_to_enter = true, .bump = true},
        text);
    ck_assert_str_eq(text, "Three 8-sided dice · exact roll wins · throw 24 to go again · throw 24 "
                           "to start · bumping");
}

START_TEST(the_worlds_tune_builds_with_the_lead_and_thins_in_the_menu)
{
    headless *h = headless_create();
    ck_assert_int_eq(ladders_setup_set(&h->app.ladders, "world", "cave", NULL), SP_OK);
    headless_show(h, ladders_setup_screen_create(&h->app, true));
    headless_finish_work(h);
    ck_assert_str_eq(h->app.tune.tune, "cave");
    ck_assert(h->app.tune.intensity == 0 && !h->app.tune.paused);
    headless_keys(h, "  ");
    const json_int_t lead = json_integer_value(json_array_get(headless_latest(h, "positions"), 0));
    ck_assert_float_eq_tol(h->app.tune.intensity, (float)lead / 100, 0.001F);
    headless_keys(h, ESC);
    ck_assert(h->app.tune.paused);
    headless_destroy(h);
}

START_TEST(a_letter_presses_a_button_under_more_even_if_it_steers)
{
    headless *h = headless_create();
    headless_show(h, ladders_setup_screen_create(&h->app, true));
    headless_finish_work(h);
    headless_keys(h, ESC);
    headless_send(h, (action){.kind = ACTION_ARROW, .letter = 't'});
    ck_assert_uint_eq(h->app.depth, 2);
    headless_destroy(h);
}

START_TEST(leaving_the_set_up_changes_nothing)
{
    headless *h = headless_create();
    headless_show(h, ladders_setup_screen_create(&h->app, false));
    headless_keys(h, "\t\n"); /* On to the first board. */
    headless_finish_work(h);
    ck_assert_str_ne(h->app.ladders.board, "classic");
    headless_keys(h, ESC);
    ck_assert_str_eq(h->app.ladders.board, "classic");
    ck_assert_str_eq(h->app.prefs.ladders.board, "classic");
    headless_destroy(h);
}

START_TEST(computers_finish_a_game_and_a_rematch_starts_another)
{
    headless *h = at_home();
    h->frame_rate = 10;
    h->app.ladders.people = 0;
    h->app.ladders.computers = 2;
    ck_assert_int_eq(ladders_setup_set(&h->app.ladders, "seed", "4", NULL), SP_OK);
    headless_keys(h, "2");
    headless_finish_work(h);
    ck_assert(json_is_integer(headless_latest(h, "winner")));
    headless_draw(h);
    headless_keys(h, " ");
    ck_assert_int_eq(json_integer_value(headless_latest(h, "turns")), 0);
    headless_destroy(h);
}

START_TEST(the_set_up_screen_needs_no_flag)
{
    headless *h = at_home();
    headless_keys(h, "RDRR\n");
    headless_keys(h, "\t\t\t\t\t\t\t\t\n"); /* Past the boards to the second seat. */
    headless_send(h, (action){.kind = ACTION_TEXT, .text = "Zoë"});
    ck_assert_str_eq(h->app.ladders.names[1], "Zoë");
    headless_send(h, (action){.kind = ACTION_PAUSE, .from_pad = true});
    headless_finish_work(h);
    ck_assert_uint_eq(json_array_size(headless_latest(h, "positions")), 2);
    headless_destroy(h);
}

START_TEST(rules_that_strand_a_player_cannot_be_started)
{
    headless *h = at_home();
    ck_assert_int_eq(ladders_setup_set(&h->app.ladders, "dice", "2d6", NULL), SP_OK);
    ck_assert_int_eq(ladders_setup_set(&h->app.ladders, "finish", "exact", NULL), SP_OK);
    headless_keys(h, "2");
    headless_finish_work(h);
    headless_draw(h);
    ck_assert_uint_eq(json_array_size(headless_trace(h)), 0);
    headless_keys(h, ESC "1");
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "ready");
    headless_destroy(h);
}

SUITE(six_players_have_two_lines_each_above_the_bar_of_a_replay,
      squares_run_back_and_forth_and_jumps_end_on_theirs, nothing_overlaps_or_leaves_the_window,
      a_token_travels_to_where_the_rules_put_it_and_stays_in_sight,
      a_snake_gapes_then_gulps_and_the_token_goes_down_inside_it,
      a_token_hops_and_sways_unless_motion_is_reduced, rules_are_told_in_a_players_words,
      the_worlds_tune_builds_with_the_lead_and_thins_in_the_menu,
      a_letter_presses_a_button_under_more_even_if_it_steers, leaving_the_set_up_changes_nothing,
      computers_finish_a_game_and_a_rematch_starts_another, the_set_up_screen_needs_no_flag,
      rules_that_strand_a_player_cannot_be_started)
