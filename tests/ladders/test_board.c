/* Building boards by hand, laying them out, and the boards that ship. */
#include <serpentine/ladders_course.h>

#include "support/heap.h"
#include "support/suite.h"

START_TEST(sizes_outside_the_limits_are_refused)
{
    sp_error error;
    ck_assert_ptr_null(sp_ladders_board_create(3, &error));
    assert_contains(error.message, "4 to 10000 squares, not 3");
    ck_assert_ptr_null(sp_ladders_board_create(10001, NULL));
}
END_TEST

START_TEST(a_copy_keeps_the_jumps_in_order_and_is_independent)
{
    sp_ladders_board *board = sp_ladders_board_create(30, NULL);
    require(sp_ladders_board_add_snake(board, 27, 1, NULL) == SP_OK);
    require(sp_ladders_board_add_ladder(board, 3, 30, NULL) == SP_OK);
    sp_ladders_board *copy = sp_ladders_board_copy(board, NULL);
    require(sp_ladders_board_add_jump(board, 5, 9, NULL) == SP_OK);
    sp_ladders_board_destroy(board);

    ck_assert_uint_eq(sp_ladders_board_jump_count(copy), 2);
    ck_assert_int_eq(sp_ladders_board_jump(copy, 0).from, 27);
    ck_assert_int_eq(sp_ladders_board_jump(copy, 1).to, 30);
    const int follows[][2] = {{27, 1}, {3, 30}, {5, 5}, {0, 0}, {-1, -1}, {31, 31}};
    for (size_t i = 0; i < COUNT_OF(follows); i++) {
        ck_assert_int_eq(sp_ladders_board_follow(copy, follows[i][0]), follows[i][1]);
    }
    sp_ladders_board_destroy(copy);
}
END_TEST

START_TEST(a_bad_jump_is_explained_and_changes_nothing)
{
    static const struct {
        sp_status (*add)(sp_ladders_board *, int, int, sp_error *);
        int from, to;
        const char *cause;
    } CASES[] = {
        {sp_ladders_board_add_jump, 0, 5, "square 0 is off"},
        {sp_ladders_board_add_jump, 5, 31, "square 31 is off"},
        {sp_ladders_board_add_jump, 5, 5, "its own square"},
        {sp_ladders_board_add_jump, 30, 5, "last square"},
        {sp_ladders_board_add_jump, 3, 5, "already has a jump, to 22"},
        {sp_ladders_board_add_snake, 5, 9, "must lead down"},
        {sp_ladders_board_add_ladder, 9, 5, "must lead up"},
    };
    sp_ladders_board *board = sp_ladders_board_create(30, NULL);
    require(sp_ladders_board_add_jump(board, 3, 22, NULL) == SP_OK);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sp_error error;
        require(CASES[i].add(board, CASES[i].from, CASES[i].to, &error) == SP_ERR_INVALID);
        assert_contains(error.message, CASES[i].cause);
    }
    ck_assert_uint_eq(sp_ladders_board_jump_count(board), 1);
    ck_assert_int_eq(sp_ladders_board_follow(board, 3), 22);
    sp_ladders_board_destroy(board);
}
END_TEST

START_TEST(rows_are_full_where_the_shape_allows)
{
    const int cases[][2] = {{4, 2},  {24, 6},  {30, 6},   {50, 10},
                            {26, 6}, {97, 10}, {100, 10}, {10000, 100}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sp_ladders_board *board = sp_ladders_board_create(cases[i][0], NULL);
        ck_assert_int_eq(sp_ladders_board_columns(board), cases[i][1]);
        sp_ladders_board_destroy(board);
    }
}
END_TEST

START_TEST(boards_are_found_by_name_in_any_case)
{
    ck_assert_str_eq(sp_ladders_board_name(0), "classic");
    sp_ladders_board *board = sp_ladders_board_named("CLASSIC", NULL);
    ck_assert_uint_eq(sp_ladders_board_jump_count(board), 19);
    ck_assert_int_eq(sp_ladders_board_follow(board, 47), 26);
    sp_ladders_board_destroy(board);

    sp_error error;
    ck_assert_ptr_null(sp_ladders_board_named("moon\033", &error));
    assert_contains(error.message, "'moon\\x1B'; the boards are classic, garden");
}
END_TEST

START_TEST(the_other_boards_grow_in_size_and_length)
{
    const sp_ladders_rules rules = {.dice = {1, 6}};
    int squares = 0;
    double turns = 0;
    size_t index = 1;
    for (; sp_ladders_board_name(index) != NULL; index++) {
        sp_ladders_board *board = sp_ladders_board_named(sp_ladders_board_name(index), NULL);
        sp_ladders_course *course = sp_ladders_course_create(board, &rules, NULL);
        require(course != NULL);
        require(sp_ladders_board_squares(board) > squares);
        require(sp_ladders_course_mean_turns(course) > turns);
        squares = sp_ladders_board_squares(board);
        turns = sp_ladders_course_mean_turns(course);
        sp_ladders_course_destroy(course);
        sp_ladders_board_destroy(board);
    }
    ck_assert_uint_ge(index, 4);
    ck_assert_double_lt(turns, 60);
}
END_TEST

static sp_ladders_board *copy_with_two_warnings(sp_error *error)
{
    static const char TEXT[] = "Level 36\ntop,bottom\n16,6";
    sp_ladders_board *board = sp_ladders_board_parse(TEXT, sizeof TEXT - 1, "typed", error);
    sp_ladders_board *copy = board != NULL ? sp_ladders_board_copy(board, error) : NULL;
    sp_ladders_board_destroy(board);
    return copy;
}

START_TEST(a_copy_keeps_the_warnings)
{
    sp_ladders_board *copy = copy_with_two_warnings(NULL);
    assert_contains(sp_ladders_board_warning(copy, 0), "typed:1: 'Level 36'");
    assert_contains(sp_ladders_board_warning(copy, 1), "typed:3: '16,6'");
    ck_assert_ptr_null(sp_ladders_board_warning(copy, 2));
    sp_ladders_board_destroy(copy);
}
END_TEST

static sp_ladders_board *make_board(int way, sp_error *error)
{
    switch (way) {
    case 0: return sp_ladders_board_named("classic", error);
    case 1: return sp_ladders_board_parse("16 6", 4, "typed", error);
    case 2: return copy_with_two_warnings(error);
    default: return sp_ladders_board_random(100, (uint64_t)way, error);
    }
}

START_TEST(any_failed_allocation_is_reported_without_a_leak)
{
    const long blocks = heap_blocks();
    for (int way = 0; way < 20; way++) {
        bool failed = true;
        for (long successes = 0; failed; successes++) {
            sp_error error;
            heap_fail_after(successes);
            sp_ladders_board *board = make_board(way, &error);
            failed = heap_recover();
            require(failed ? board == NULL && error.status == SP_ERR_MEMORY : board != NULL);
            require(failed || successes > 0);
            sp_ladders_board_destroy(board);
            require(heap_blocks() == blocks);
        }
    }
}
END_TEST

SUITE(sizes_outside_the_limits_are_refused, a_copy_keeps_the_jumps_in_order_and_is_independent,
      a_bad_jump_is_explained_and_changes_nothing, rows_are_full_where_the_shape_allows,
      boards_are_found_by_name_in_any_case, the_other_boards_grow_in_size_and_length,
      a_copy_keeps_the_warnings, any_failed_allocation_is_reported_without_a_leak)
