/* The rules of movement, one test each. */
#include "support/snake_games.h"

/* Returns a snake that has eaten its way right along the top row to the given length. */
static sp_snake_game *straight_snake(size_t length, sp_reverse reverse)
{
    static const sp_cell FOOD[] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}};
    sp_snake_game *game = game_with_list(
        (sp_snake_config){.width = 9, .height = 9, .reverse = reverse}, FOOD, length - 1);
    for (size_t i = 1; i < length; i++) {
        ck_assert_int_eq(game_play(game, "R"), (int64_t)i);
    }
    return game;
}

static sp_snake_event step(sp_snake_game *game, sp_dir dir)
{
    sp_snake_event event;
    ck_assert_int_eq(sp_snake_step(game, &dir, &event), SP_OK);
    return event;
}

START_TEST(the_three_by_two_example)
{
    const sp_cell food[] = {{1, 2}, {0, 1}};
    const char *const moves[] = {"R", "D", "R", "U", "L", "U"};
    const int64_t scores[] = {0, 0, 1, 1, 2, -1};
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 3, .height = 2}, food, COUNT_OF(food));
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        ck_assert_int_eq(game_play(game, moves[i]), scores[i]);
    }
    sp_snake_destroy(game);
}
END_TEST

START_TEST(the_snake_starts_at_length_one_facing_right)
{
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 5, .height = 4, .start = {3, 2}}, NULL, 0);
    const sp_snake_info info = sp_snake_get_info(game, 0);
    ck_assert(info.alive && info.length == 1 && info.score == 0 && info.dir == SP_DIR_RIGHT);
    ck_assert_uint_eq(sp_snake_count(game), 1);
    assert_cell(info.head, 3, 2);
    assert_cell(step(game, SP_DIR_NONE).cell, 3, 3);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(every_edge_kills)
{
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        sp_snake_game *game =
            game_with_list((sp_snake_config){.width = 3, .height = 3, .start = {1, 1}}, NULL, 0);
        ck_assert(step(game, dir).moved);
        ck_assert_int_eq(step(game, dir).crash, SP_CRASH_EDGE);
        ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_OVER);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(the_body_kills)
{
    sp_snake_game *game = straight_snake(5, SP_REVERSE_ALLOW);
    ck_assert_int_eq(game_play(game, "DL"), 4);
    const sp_snake_event event = step(game, SP_DIR_UP);
    ck_assert(event.crash == SP_CRASH_SELF && !event.moved && !sp_snake_get_info(game, 0).alive);
    assert_cell(event.cell, 0, 3);
    assert_cell(game_head(game), 1, 3);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(the_tail_moves_first)
{
    sp_snake_game *game = straight_snake(4, SP_REVERSE_ALLOW);
    ck_assert_int_eq(game_play(game, "DL"), 3);
    assert_cell(sp_snake_get_segment(game, 0, 3), 0, 2);
    ck_assert_int_eq(game_play(game, "URDLURDL"), 3);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(the_tail_stays_when_the_snake_is_growing)
{
    const sp_cell food[] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 3, .height = 3}, food, COUNT_OF(food));
    ck_assert_int_eq(game_play(game, "RDL"), 3);
    const sp_snake_event event = step(game, SP_DIR_UP);
    ck_assert(event.crash == SP_CRASH_SELF && !event.ate);
    ck_assert_int_eq(sp_snake_get_info(game, 0).score, 3);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(moves_after_the_end_change_nothing)
{
    sp_snake_game *game = straight_snake(3, SP_REVERSE_ALLOW);
    sp_snake_game *twin = straight_snake(3, SP_REVERSE_ALLOW);
    ck_assert_int_eq(game_play(game, "U"), SP_MOVE_GAME_OVER);
    ck_assert_int_eq(game_play(twin, "U"), SP_MOVE_GAME_OVER);
    for (sp_dir dir = SP_DIR_NONE; dir <= SP_DIR_LEFT; dir++) {
        ck_assert_int_eq(sp_snake_move(game, dir), SP_MOVE_GAME_OVER);
        const sp_snake_event event = step(game, dir);
        ck_assert(!event.moved && event.crash == SP_CRASH_NONE && game_equal(game, twin));
    }
    ck_assert_uint_eq(sp_snake_get_tick(game), 3);
    sp_snake_destroy(game);
    sp_snake_destroy(twin);
}
END_TEST

START_TEST(every_edge_wraps_even_on_the_largest_board)
{
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = INT32_MAX, .height = 3, .wrap = true}, NULL, 0);
    assert_cell(step(game, SP_DIR_LEFT).cell, 0, INT32_MAX - 1);
    assert_cell(step(game, SP_DIR_UP).cell, 2, INT32_MAX - 1);
    assert_cell(step(game, SP_DIR_RIGHT).cell, 2, 0);
    assert_cell(step(game, SP_DIR_DOWN).cell, 0, 0);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_PLAYING);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(an_allowed_reversal_is_legal_at_length_two_and_fatal_at_three)
{
    sp_snake_game *game = straight_snake(2, SP_REVERSE_ALLOW);
    ck_assert_int_eq(game_play(game, "L"), 1);
    assert_cell(game_head(game), 0, 0);
    sp_snake_destroy(game);
    game = straight_snake(3, SP_REVERSE_ALLOW);
    ck_assert_int_eq(step(game, SP_DIR_LEFT).crash, SP_CRASH_SELF);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(an_ignored_reversal_keeps_going)
{
    sp_snake_game *game = straight_snake(2, SP_REVERSE_IGNORE);
    ck_assert_int_eq(step(game, SP_DIR_LEFT).dir, SP_DIR_RIGHT);
    assert_cell(game_head(game), 0, 2);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_forbidden_reversal_ends_the_game)
{
    sp_snake_game *game = straight_snake(2, SP_REVERSE_CRASH);
    ck_assert_int_eq(step(game, SP_DIR_LEFT).crash, SP_CRASH_REVERSED);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_OVER);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_lone_head_may_always_turn_back)
{
    for (sp_reverse rule = SP_REVERSE_ALLOW; rule <= SP_REVERSE_CRASH; rule++) {
        sp_snake_game *game = straight_snake(1, rule);
        ck_assert_int_eq(game_play(game, "RL"), 0);
        assert_cell(game_head(game), 0, 0);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(a_step_reports_a_move_a_meal_and_a_crash)
{
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 1, .height = 3}, &(sp_cell){2, 0}, 1);
    sp_snake_event event = step(game, SP_DIR_DOWN);
    ck_assert(event.moved && !event.ate && event.crash == SP_CRASH_NONE);
    event = step(game, SP_DIR_NONE);
    ck_assert(event.moved && event.ate && event.dir == SP_DIR_DOWN);
    assert_cell(event.cell, 2, 0);
    event = step(game, SP_DIR_LEFT);
    ck_assert(!event.moved && !event.ate && event.crash == SP_CRASH_EDGE);
    assert_cell(event.cell, 2, -1);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_command_that_is_no_direction_is_refused)
{
    sp_snake_game *game = straight_snake(1, SP_REVERSE_ALLOW);
    const sp_dir bad = (sp_dir)(SP_DIR_LEFT + 1);
    ck_assert_int_eq(sp_snake_move(game, bad), SP_MOVE_INVALID);
    ck_assert_int_eq(sp_snake_step(game, &bad, NULL), SP_ERR_INVALID);
    ck_assert_uint_eq(sp_snake_get_tick(game), 0);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_bad_configuration_is_refused_with_its_cause)
{
    static const struct {
        sp_snake_config config;
        const char *cause;
    } CASES[] = {
        {{.width = 0, .height = 3}, "cannot be 0x3"},
        {{.width = 3, .height = -1}, "cannot be 3x-1"},
        {{.width = 3, .height = 2, .start = {2, 0}}, "start 2,0"},
        {{.width = 3, .height = 2, .start = {0, 3}}, "start 0,3"},
        {{.width = 3, .height = 2, .start = {-1, 0}}, "start -1,0"},
        {{.width = 3, .height = 2, .start = {0, -1}}, "start 0,-1"},
        {{.width = 3, .height = 2, .reverse = (sp_reverse)3}, "reversal rule"},
        {{.width = 2, .height = 2}, "food at 1,2 is off the 2x2 board"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sp_food_source food;
        sp_error error;
        ck_assert_int_eq(sp_food_list(&food, &(sp_cell){1, 2}, 1, NULL), SP_OK);
        ck_assert_ptr_null(sp_snake_create(&CASES[i].config, food, &error));
        ck_assert_int_eq(error.status, SP_ERR_INVALID);
        assert_contains(error.message, CASES[i].cause);
    }
}
END_TEST

SUITE(the_three_by_two_example, the_snake_starts_at_length_one_facing_right, every_edge_kills,
      the_body_kills, the_tail_moves_first, the_tail_stays_when_the_snake_is_growing,
      moves_after_the_end_change_nothing, every_edge_wraps_even_on_the_largest_board,
      an_allowed_reversal_is_legal_at_length_two_and_fatal_at_three,
      an_ignored_reversal_keeps_going, a_forbidden_reversal_ends_the_game,
      a_lone_head_may_always_turn_back, a_step_reports_a_move_a_meal_and_a_crash,
      a_command_that_is_no_direction_is_refused, a_bad_configuration_is_refused_with_its_cause)
