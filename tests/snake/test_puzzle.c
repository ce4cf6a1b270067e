/* Which levels are puzzles, and which moves are made in one. */
#include "support/puzzles.h"

/* Returns the name of what stops the last move, or "made". */
static const char *fate(const char *text, const char *moves, char last)
{
    sp_snake_game *game = puzzle_after(text, moves);
    const uint64_t before = sp_snake_hash(game);
    sp_puzzle_move move;
    ck_assert_int_eq(sp_puzzle_ask(game, puzzle_dir(last), &move), SP_OK);
    ck_assert(sp_snake_hash(game) == before);
    sp_snake_destroy(game);
    if (move.cause != NULL) {
        ck_assert(!move.made);
        return move.cause->name;
    }
    return move.made ? "made" : "not made";
}

START_TEST(a_move_that_would_crash_is_not_made)
{
    ck_assert_str_eq(fate(PUZZLE_LEGEND "1.o\n", "", 'U'), "edge");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "#1.o\n", "", 'L'), "wall");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "1.xo\n", "R", 'R'), "poison");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "1.Go\n", "R", 'R'), "gate");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "1kGo\n", "R", 'R'), "made");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "1.<o\n", "R", 'R'), "arrow");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "1.$o\n", "R", 'R'), "crate");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "rules peaceful\n1.o\n", "", 'U'), "not made");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "1o.\n", "R", 'R'), "not made");
}

START_TEST(nor_is_one_that_a_hedgehog_would_walk_into)
{
    ck_assert_str_eq(fate(PUZZLE_LEGEND "H..1o\n", "L", 'L'), "hedgehog");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "H.1.o\n", "", 'L'), "made");
}

START_TEST(only_a_lone_head_turns_straight_back)
{
    ck_assert_str_eq(fate(PUZZLE_LEGEND "1..o\n", "R", 'L'), "made");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "length 2\n1..o\n", "R", 'L'), "reversed");
}

START_TEST(the_tail_moves_first)
{
    ck_assert_str_eq(fate(PUZZLE_LEGEND "length 4\n1.o\n...\n", "RDL", 'U'), "made");
    ck_assert_str_eq(fate(PUZZLE_LEGEND "length 5\n1.o\n...\n", "RDL", 'U'), "self");
}

START_TEST(a_turn_on_ice_goes_straight_on)
{
    sp_snake_game *game = puzzle_after(PUZZLE_LEGEND "1~.\n..o\n", "R");
    sp_puzzle_move move;
    ck_assert_int_eq(sp_puzzle_ask(game, SP_DIR_DOWN, &move), SP_OK);
    ck_assert(move.made && move.dir == SP_DIR_RIGHT);
    ck_assert_int_eq(sp_puzzle_ask(game, SP_DIR_NONE, &move), SP_ERR_INVALID);
    sp_snake_destroy(game);
}

START_TEST(a_snake_is_stuck_with_no_move_left_and_apples_to_eat)
{
    static const char *const MOVES[] = {"R", "RR", "L"};
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        sp_snake_game *game = puzzle_after(PUZZLE_LEGEND "length 2\no1..\n", MOVES[i]);
        ck_assert(sp_puzzle_is_stuck(game) == (i == 1));
        sp_snake_destroy(game);
    }
}

START_TEST(the_hash_tells_whether_a_hedgehog_is_about_to_walk)
{
    static const char RING[] = PUZZLE_LEGEND "wrap on\n1..\n###\nH#o\n";
    sp_snake_game *even = puzzle_after(RING, "LRRRRR");
    sp_snake_game *odd = puzzle_after(RING, "RRRRRRR");
    ck_assert(sp_snake_hash_position(even) == sp_snake_hash_position(odd));
    ck_assert(sp_puzzle_hash(even) != sp_puzzle_hash(odd));
    sp_snake_destroy(even);
    sp_snake_destroy(odd);
}

START_TEST(a_level_that_is_no_puzzle_is_told_why)
{
    static const char *const CASES[][2] = {{"1..\n", "an apple or a crate"},
                                           {"apple o\nfood 1\n1.o\n", "random food"},
                                           {"apple o\ngoal eat 1\n1.o\n", "a goal"},
                                           {"apple o\nexit *\n1o*\n", "an exit"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sp_snake_level *level = puzzle_level(CASES[i][0]);
        sp_error error = {0};
        ck_assert_ptr_null(sp_puzzle_start(level, &error));
        ck_assert_msg(strstr(error.message, CASES[i][1]) != NULL, "%s", error.message);
        sp_snake_level_destroy(level);
    }
}

START_TEST(the_par_is_kept_in_the_text_but_does_not_bear_on_play)
{
    sp_snake_level *level = puzzle_level("Par 14\r\napple o\r\n1.o\r\n");
    sp_snake_level *again = puzzle_level(sp_snake_level_get_info(level).text);
    ck_assert_int_eq(sp_snake_level_get_settings(again)->par, 14);
    ck_assert_ptr_null(strstr(sp_snake_level_layout(level), "par"));
    sp_snake_level_destroy(again);
    sp_snake_level_destroy(level);
    static const char ZERO[] = "par 0\napple o\n1.o\n";
    sp_error error = {0};
    ck_assert_ptr_null(sp_snake_level_parse(ZERO, strlen(ZERO), "zero", &error));
    ck_assert_msg(strstr(error.message, "'par 14'") != NULL, "%s", error.message);
}

SUITE(a_move_that_would_crash_is_not_made, nor_is_one_that_a_hedgehog_would_walk_into,
      only_a_lone_head_turns_straight_back, the_tail_moves_first, a_turn_on_ice_goes_straight_on,
      a_snake_is_stuck_with_no_move_left_and_apples_to_eat,
      the_hash_tells_whether_a_hedgehog_is_about_to_walk, a_level_that_is_no_puzzle_is_told_why,
      the_par_is_kept_in_the_text_but_does_not_bear_on_play)
