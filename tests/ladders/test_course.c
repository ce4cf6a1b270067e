/* Which boards and rules make a game, and how long it takes. */
#include "ladders/courses.h"

/* Takes over the board. */
static void refused(sp_ladders_board *board, sp_ladders_rules rules, const char *cause)
{
    sp_error error = {0};
    ck_assert_ptr_null(sp_ladders_course_create(board, &rules, &error));
    ck_assert_int_eq(error.status, SP_ERR_INVALID);
    assert_contains(error.message, cause);
    sp_ladders_board_destroy(board);
}

static double mean_of(sp_ladders_board *board, sp_ladders_rules rules)
{
    sp_ladders_course *course = course_on(board, rules);
    const double mean = sp_ladders_course_mean_turns(course);
    sp_ladders_course_destroy(course);
    return mean;
}

/* With 1d2, only `length` twos in a row get from square 2 to the finish. */
static sp_ladders_board *gauntlet(int length)
{
    sp_ladders_board *board = board_with(2 * length + 2, NULL);
    for (int square = 1; square < 2 * length + 2; square += 2) {
        require(sp_ladders_board_add_jump(board, square, 2, NULL) == SP_OK);
    }
    return board;
}

START_TEST(bad_rules_are_refused)
{
    const sp_dice_shape shapes[] = {{0, 6}, {7, 6}, {1, 1}, {1, 101}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        refused(classic(), (sp_ladders_rules){.dice = shapes[i]}, "1 to 6 dice of 2 to 100");
    }
    refused(classic(), D6(.finish = (sp_ladders_finish)3), "exact, clamp or bounce");
    refused(classic(), D6(.jumps = (sp_ladders_jumps)2), "chain or single");
}
END_TEST

START_TEST(a_loop_matters_only_to_chained_jumps)
{
    const int *jumps = JUMPS(2, 5, 5, 9, 9, 7, 7, 5);
    refused(board_with(20, jumps), PLAIN, "squares 5, 9 and 7 form a loop");
    require(mean_of(board_with(20, jumps), D6(.jumps = SP_JUMPS_SINGLE)) > 1);
}
END_TEST

START_TEST(a_chain_may_cross_the_largest_board)
{
    sp_ladders_board *board = board_with(SP_LADDERS_MAX_SQUARES, NULL);
    for (int square = 1; square < SP_LADDERS_MAX_SQUARES; square++) {
        require(sp_ladders_board_add_jump(board, square, square + 1, NULL) == SP_OK);
    }
    ck_assert_double_eq_tol(mean_of(board, PLAIN), 1, 1e-12);
}
END_TEST

START_TEST(stranding_squares_are_named_with_a_way_out)
{
    refused(classic(), (sp_ladders_rules){.dice = {2, 6}},
            "square 99 can never finish with these dice: let overshooting win");
    refused(board_with(30, JUMPS(11, 1, 12, 1, 13, 1, 14, 1, 15, 1, 16, 1)), PLAIN,
            "squares 10, 9, 8, 7, 6, 5 and 5 more can never finish with these dice: move a snake");
}
END_TEST

START_TEST(a_square_out_of_reach_strands_nobody)
{
    require(mean_of(board_with(20, JUMPS(19, 3)), (sp_ladders_rules){.dice = {2, 6}}) > 1);
}
END_TEST

START_TEST(a_cancelled_turn_can_close_the_only_way)
{
    /* The way on takes three twos in a row, with no square on which to rest. */
    sp_ladders_rules rules = {.dice = {1, 2}};
    ck_assert_double_eq_tol(mean_of(gauntlet(3), rules), 15, 1e-9);
    rules.six_again = true;
    refused(gauntlet(3), rules, "can never finish");
    require(mean_of(gauntlet(2), rules) > 1);
}
END_TEST

START_TEST(a_square_passed_in_mid_turn_can_strand)
{
    /* Only a six enters, and its ladder leads to a dead end. */
    const int *jumps = JUMPS(6, 20, 21, 20, 22, 20, 23, 20, 24, 20, 25, 20, 26, 20);
    refused(board_with(40, jumps), D6(.six_again = true, .six_to_enter = true), "squares 20 and 0");
}
END_TEST

START_TEST(long_games_are_exact_up_to_the_limit_and_refused_past_it)
{
    /* A run of n heads takes 2^(n + 1) - 2 tosses on average, and the first turn is one more. */
    const sp_ladders_rules coin = {.dice = {1, 2}};
    ck_assert_double_eq_tol(mean_of(gauntlet(12), coin), 8191, 8191e-10);
    const int lengths[] = {13, 30, 60, 500, 4999};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        refused(gauntlet(lengths[i]), coin, "too long");
    }
    refused(classic(),
            (sp_ladders_rules){.dice = {6, 100}, .finish = SP_FINISH_CLAMP, .six_to_enter = true},
            "over 10000 turns");
}
END_TEST

START_TEST(a_forced_turn_is_refused_with_bumping)
{
    refused(gauntlet(2), (sp_ladders_rules){.dice = {1, 2}, .bump = true},
            "every turn from square 0 ends on square 2");
}
END_TEST

SUITE(bad_rules_are_refused, a_loop_matters_only_to_chained_jumps,
      a_chain_may_cross_the_largest_board, stranding_squares_are_named_with_a_way_out,
      a_square_out_of_reach_strands_nobody, a_cancelled_turn_can_close_the_only_way,
      a_square_passed_in_mid_turn_can_strand,
      long_games_are_exact_up_to_the_limit_and_refused_past_it,
      a_forced_turn_is_refused_with_bumping)
