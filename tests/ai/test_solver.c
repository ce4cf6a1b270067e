/* The puzzle solver, on puzzles small enough to work out by eye. */
#include "support/puzzles.h"
#include "support/snake_games.h"

enum {
    UNSOLVABLE = -1
};

static const char FIELD[] = PUZZLE_LEGEND "length 4\n1....o\n.o....\n....o.\no....o\n";

/* Returns the par from a position, once its solution has been played out. */
static int par_after(const char *text, const char *moves)
{
    sp_snake_game *game = puzzle_after(text, moves);
    sp_solver *s = sp_solver_create(game, SP_SOLVER_STATE_LIMIT, NULL);
    int par = UNSOLVABLE;
    if (sp_solver_run(s, SIZE_MAX) != SP_SOLVER_UNSOLVABLE) {
        ck_assert_int_eq(sp_solver_run(s, 0), SP_SOLVER_SOLVED);
        par = (int)sp_solver_par(s);
        for (int i = 0; i < par; i++) {
            puzzle_make(game, sp_solver_moves(s)[i]);
        }
        ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_WON);
    }
    sp_solver_destroy(s);
    sp_snake_destroy(game);
    return par;
}

START_TEST(it_gives_the_fewest_moves_from_any_position)
{
    static const char ROW[] = PUZZLE_LEGEND "..1..o\n";
    ck_assert_int_eq(par_after(ROW, ""), 3);
    ck_assert_int_eq(par_after(ROW, "LL"), 5);
    ck_assert_int_eq(par_after(ROW, "RRR"), 0);
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "1$.+\n", ""), 3);
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "1a#a.o\n", ""), 2);
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "k.1Go\n", ""), 6);
}

START_TEST(it_finds_that_there_is_no_solution)
{
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "1.#o\n", ""), UNSOLVABLE);
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "o.1.o\n", ""), UNSOLVABLE);
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "1.<o\n", ""), UNSOLVABLE);
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "1.$.\n", ""), UNSOLVABLE);
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "1.H.o\n", ""), UNSOLVABLE);
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "rules flip, dark\n1..Go\n", ""), UNSOLVABLE);
}

START_TEST(a_rule_that_moves_the_head_shortens_the_par)
{
    ck_assert_int_eq(par_after(PUZZLE_LEGEND "rules flip\no.1.o\n", ""), 5);
}

START_TEST(it_stops_at_its_limit_and_does_not_know)
{
    sp_snake_game *game = puzzle_after(FIELD, "");
    sp_solver *s = sp_solver_create(game, 10, NULL);
    ck_assert_int_eq(sp_solver_run(s, SIZE_MAX), SP_SOLVER_UNKNOWN);
    ck_assert_uint_eq(sp_solver_state_count(s), 10);
    sp_solver_destroy(s);
    sp_snake_destroy(game);
}

/* A rule that heeds the tick makes every move lead to a new state. */
START_TEST(a_search_with_no_end_stops_too)
{
    sp_snake_game *game = puzzle_after(PUZZLE_LEGEND "rules bonus\n1...Go\n", "");
    sp_solver *s = sp_solver_create(game, 5000, NULL);
    ck_assert_int_eq(sp_solver_run(s, SIZE_MAX), SP_SOLVER_UNKNOWN);
    sp_solver_destroy(s);
    sp_snake_destroy(game);
}

START_TEST(slices_come_to_the_same_par)
{
    sp_snake_game *game = puzzle_after(FIELD, "");
    sp_solver *s = sp_solver_create(game, SP_SOLVER_STATE_LIMIT, NULL);
    sp_snake_destroy(game);
    size_t slices = 1;
    while (sp_solver_run(s, 1) == SP_SOLVER_SEARCHING) {
        slices++;
    }
    ck_assert_uint_gt(slices, sp_solver_par(s));
    ck_assert_int_eq((int)sp_solver_par(s), par_after(FIELD, ""));
    sp_solver_destroy(s);
}

START_TEST(it_refuses_a_game_that_is_no_puzzle)
{
    sp_snake_game *game = game_with_seed((sp_snake_config){.width = 8, .height = 8}, 1);
    sp_error error = {0};
    ck_assert_ptr_null(sp_solver_create(game, SP_SOLVER_STATE_LIMIT, &error));
    ck_assert_int_eq(error.status, SP_ERR_INVALID);
    sp_snake_destroy(game);
}

SUITE(it_refuses_a_game_that_is_no_puzzle, it_gives_the_fewest_moves_from_any_position,
      it_finds_that_there_is_no_solution, a_rule_that_moves_the_head_shortens_the_par,
      it_stops_at_its_limit_and_does_not_know, a_search_with_no_end_stops_too,
      slices_come_to_the_same_par)
