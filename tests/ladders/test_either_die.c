/* Throwing two dice and moving by either: the best play, and the odds that assume it. */
#include <math.h>

#include "ladders/courses.h"

enum {
    GAMES = 20000,
    MOST_SQUARES = 100
};

#define EITHER(...) D6(.either_die = true, __VA_ARGS__)

static int end_of(const sp_ladders_board *board, const sp_ladders_rules *rules, int from, int face)
{
    const int last = sp_ladders_board_squares(board);
    int square = from + face;
    if ((square > last && rules->finish == SP_FINISH_EXACT) ||
        (from == 0 && rules->six_to_enter && face < rules->dice.sides)) {
        return from;
    }
    if (square > last) {
        square = rules->finish == SP_FINISH_CLAMP ? last : 2 * last - square;
    }
    while (sp_ladders_board_follow(board, square) != square) {
        square = sp_ladders_board_follow(board, square);
    }
    return square;
}

/* Another way to the least mean: value iteration over every pair of faces. */
static double least_mean(const sp_ladders_board *board, const sp_ladders_rules *rules)
{
    const int sides = rules->dice.sides;
    double turns[MOST_SQUARES + 1] = {0};
    for (double change = 1; change > 1e-11;) {
        change = 0;
        for (int square = sp_ladders_board_squares(board); square-- > 0;) {
            double mean = 1;
            for (int pair = 0; pair < sides * sides; pair++) {
                mean += fmin(turns[end_of(board, rules, square, 1 + pair / sides)],
                             turns[end_of(board, rules, square, 1 + pair % sides)]) /
                        (sides * sides);
            }
            change = fmax(change, fabs(mean - turns[square]));
            turns[square] = mean;
        }
    }
    return turns[0];
}

START_TEST(no_way_of_choosing_has_a_lower_mean)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        const sp_ladders_rules rules =
            EITHER(.finish = (sp_ladders_finish)(seed % 3), .six_to_enter = seed % 2 == 1);
        sp_ladders_board *board = seed < 3 ? classic() : sp_ladders_board_random(60, seed, NULL);
        const double expected = least_mean(board, &rules);
        sp_ladders_course *course = course_on(board, rules);
        ck_assert_double_eq_tol(sp_ladders_course_mean_turns(course), expected, 1e-6);
        sp_ladders_course_destroy(course);
    }
}
END_TEST

START_TEST(the_best_die_takes_a_ladder_and_misses_a_snake)
{
    sp_ladders_course *course =
        course_on(board_with(40, JUMPS(2, 30, 6, 3)), EITHER(.finish = SP_FINISH_EXACT));
    sp_ladders_game *game = game_on(course, 1, fair(1), NULL);
    ck_assert_int_eq(sp_ladders_best_die(game, (int[]){5, 2}), 1);
    ck_assert_int_eq(sp_ladders_best_die(game, (int[]){2, 5}), 0);
    ck_assert_int_eq(sp_ladders_best_die(game, (int[]){5, 7}), 0);

    sp_ladders_roll roll;
    ck_assert(!sp_ladders_play_throw(game, &(sp_ladders_throw){{5, 2}, 2}, &roll));
    ck_assert(sp_ladders_play_throw(game, &(sp_ladders_throw){{5, 2}, 0}, &roll));
    ck_assert(roll.total == 5 && roll.to == 5 && roll.faces[1] == 2);
    ck_assert_int_eq(sp_ladders_best_die(game, (int[]){1, 2}), 1);
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
}
END_TEST

/* Within four standard errors. */
static void assert_share(int count, double chance)
{
    const double allowed = 4 * sqrt(chance * (1 - chance) / GAMES) + 2.0 / GAMES;
    ck_assert_double_eq_tol((double)count / GAMES, chance, allowed);
}

START_TEST(the_odds_match_simulated_games)
{
    sp_ladders_course *course = course_on(classic(), EITHER(.finish = SP_FINISH_EXACT));
    sp_ladders_game *game = game_on(course, 2, fair(7), NULL);
    int lengths[40] = {0};
    int first_wins = 0;
    double sum = 0;
    for (int i = 0; i < GAMES; i++) {
        require(sp_ladders_restart(game, (sp_ladders_order){.places = true}, NULL) == SP_OK);
        while (!sp_ladders_is_over(game)) {
            require(sp_ladders_play_roll(game, NULL));
        }
        const sp_ladders_places places = sp_ladders_get_places(game);
        const uint64_t turns = places.turns[places.seats[0] == 0 ? 0 : 1];
        lengths[turns < COUNT_OF(lengths) ? turns : 0]++;
        sum += (double)turns;
        first_wins += places.seats[0] == 0;
    }
    sp_ladders_lengths exact;
    sp_ladders_chances chances;
    require(sp_ladders_solve_lengths(course, &exact, NULL) == SP_OK);
    require(sp_ladders_solve_chances(course, &(sp_ladders_position){.players = 2}, 0, NULL,
                                     &chances, NULL) == SP_OK);
    ck_assert_double_eq_tol(sum / GAMES, exact.mean, 0.2);
    for (size_t turns = 1; turns < COUNT_OF(lengths); turns++) {
        assert_share(lengths[turns], exact.chance[turns]);
    }
    assert_share(first_wins, chances.win[0]);
    sp_ladders_lengths_release(&exact);
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
}
END_TEST

START_TEST(an_estimate_with_bumping_also_assumes_the_best_play)
{
    sp_ladders_course *course = course_on(classic(), EITHER(.bump = true));
    sp_ladders_game *game = game_on(course, 2, fair(7), NULL);
    double sum = 0;
    for (int i = 0; i < GAMES; i++) {
        require(sp_ladders_restart(game, (sp_ladders_order){0}, NULL) == SP_OK);
        while (!sp_ladders_is_over(game)) {
            require(sp_ladders_play_roll(game, NULL));
        }
        sum += (double)sp_ladders_get_turns(game);
    }
    sp_ladders_chances chances;
    require(sp_ladders_solve_chances(course, &(sp_ladders_position){.players = 2}, 0, NULL,
                                     &chances, NULL) == SP_OK);
    ck_assert_double_eq_tol(sum / GAMES, chances.mean_turns, 0.5);
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
}
END_TEST

START_TEST(it_clashes_with_sums_and_with_extra_rolls)
{
    sp_ladders_board *board = classic();
    sp_error error = {0};
    ck_assert_ptr_null(sp_ladders_course_create(board, &EITHER(.six_again = true), &error));
    assert_contains(error.message, "extra rolls");
    const sp_ladders_rules sum = {.dice = {2, 6}, .finish = SP_FINISH_CLAMP, .either_die = true};
    ck_assert_ptr_null(sp_ladders_course_create(board, &sum, &error));
    assert_contains(error.message, "adding up 2 dice");
    sp_ladders_board_destroy(board);
}
END_TEST

SUITE(no_way_of_choosing_has_a_lower_mean, the_best_die_takes_a_ladder_and_misses_a_snake,
      the_odds_match_simulated_games, an_estimate_with_bumping_also_assumes_the_best_play,
      it_clashes_with_sums_and_with_extra_rolls)
