/* Random boards: fit to play and fit to look at, at every size. */
#include <serpentine/ladders_course.h>

#include "support/suite.h"

typedef struct place {
    int column, row;
} place;

static place place_of(const sp_ladders_board *board, int square)
{
    const int columns = sp_ladders_board_columns(board);
    const int row = (square - 1) / columns;
    const int along = (square - 1) % columns;
    return (place){row % 2 == 0 ? along : columns - 1 - along, row};
}

static void for_many_boards(void (*check)(const sp_ladders_board *))
{
    for (int squares = SP_LADDERS_MIN_SQUARES; squares < 1500; squares += 1 + squares / 16) {
        for (uint64_t seed = 0; seed < (squares < 150 ? 5U : 1U); seed++) {
            sp_ladders_board *board = sp_ladders_board_random(squares, seed, NULL);
            require(board != NULL && sp_ladders_board_squares(board) == squares);
            check(board);
            sp_ladders_board_destroy(board);
        }
    }
}

static double mean_turns(const sp_ladders_board *board, sp_ladders_rules rules)
{
    sp_error error = {0};
    sp_ladders_course *course = sp_ladders_course_create(board, &rules, &error);
    if (course == NULL) {
        ck_abort_msg("%d squares: %s", sp_ladders_board_squares(board), error.message);
    }
    const double turns = sp_ladders_course_mean_turns(course);
    sp_ladders_course_destroy(course);
    return turns;
}

static void check_shape(const sp_ladders_board *board)
{
    const int squares = sp_ladders_board_squares(board);
    bool used[SP_LADDERS_MAX_SQUARES + 1] = {false};
    int snakes = 0;
    int ladders = 0;
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
        const place from = place_of(board, jump.from);
        const place to = place_of(board, jump.to);
        const int rise = abs(from.row - to.row);
        require(rise >= 1 && rise <= 5 && abs(from.column - to.column) <= rise);
        require(!used[jump.from] && !used[jump.to]);
        used[jump.from] = used[jump.to] = true;
        snakes += jump.to < jump.from;
        ladders += jump.to > jump.from;
    }
    require(ladders > squares / 20);
    require(squares < 12 || snakes > squares / 20);
}

static void check_length(const sp_ladders_board *board)
{
    const int squares = sp_ladders_board_squares(board);
    const double turns = mean_turns(board, (sp_ladders_rules){.dice = {1, 6}});
    require(turns > 4 + squares / 50.0 && turns < 8 + squares / 2.4);
}

static void check_small_dice(const sp_ladders_board *board)
{
    for (int i = 0; i < 4; i++) {
        const sp_ladders_rules rules = {.dice = {1, 2 + i / 2}, .six_again = i % 2 == 1};
        require(mean_turns(board, rules) > 1);
    }
}

START_TEST(jumps_are_steep_bounded_and_share_no_square)
{
    for_many_boards(check_shape);
}
END_TEST

START_TEST(games_have_a_sensible_length)
{
    for_many_boards(check_length);
}
END_TEST

START_TEST(even_the_smallest_dice_strand_nobody)
{
    for_many_boards(check_small_dice);
}
END_TEST

START_TEST(the_largest_board_is_as_sound_and_a_larger_is_refused)
{
    sp_ladders_board *board = sp_ladders_board_random(SP_LADDERS_MAX_SQUARES, 1, NULL);
    check_shape(board);
    check_length(board);
    sp_ladders_board_destroy(board);
    ck_assert_ptr_null(sp_ladders_board_random(SP_LADDERS_MAX_SQUARES + 1, 1, NULL));
}
END_TEST

static int side(place a, place b, place p)
{
    return (b.column - a.column) * (p.row - a.row) - (b.row - a.row) * (p.column - a.column);
}

static bool straddles(const sp_ladders_board *board, size_t first, size_t second)
{
    const sp_ladders_jump s = sp_ladders_board_jump(board, first);
    const sp_ladders_jump t = sp_ladders_board_jump(board, second);
    const place a = place_of(board, s.from);
    const place b = place_of(board, s.to);
    return side(a, b, place_of(board, t.from)) * side(a, b, place_of(board, t.to)) < 0;
}

START_TEST(jumps_reach_every_quarter_and_seldom_cross)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        sp_ladders_board *board = sp_ladders_board_random(100, seed, NULL);
        int ends[2][2] = {{0}};
        int crossings = 0;
        for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
            const place from = place_of(board, sp_ladders_board_jump(board, i).from);
            const place to = place_of(board, sp_ladders_board_jump(board, i).to);
            ends[from.row / 5][from.column / 5]++;
            ends[to.row / 5][to.column / 5]++;
            for (size_t j = 0; j < i; j++) {
                crossings += straddles(board, i, j) && straddles(board, j, i);
            }
        }
        require(crossings <= 2);
        require(MIN(MIN(ends[0][0], ends[0][1]), MIN(ends[1][0], ends[1][1])) >= 3);
        sp_ladders_board_destroy(board);
    }
}
END_TEST

static uint32_t fingerprint(uint64_t seed)
{
    sp_ladders_board *board = sp_ladders_board_random(100, seed, NULL);
    uint32_t hash = 0;
    for (int square = 1; square <= 100; square++) {
        hash = hash * 101 + (uint32_t)sp_ladders_board_follow(board, square);
    }
    sp_ladders_board_destroy(board);
    return hash;
}

START_TEST(a_seed_gives_the_same_board_on_every_machine)
{
    ck_assert_uint_eq(fingerprint(1), 3647520193U);
    ck_assert_uint_ne(fingerprint(2), fingerprint(1));
}
END_TEST

SUITE(jumps_are_steep_bounded_and_share_no_square, games_have_a_sensible_length,
      even_the_smallest_dice_strand_nobody, the_largest_board_is_as_sound_and_a_larger_is_refused,
      jumps_reach_every_quarter_and_seldom_cross, a_seed_gives_the_same_board_on_every_machine)
