/* The odds, against published figures and against games that the engine plays. */
#include "ladders/courses.h"

static sp_ladders_lengths lengths_of(sp_ladders_board *board, sp_ladders_rules rules)
{
    sp_ladders_course *course = course_on(board, rules);
    sp_ladders_lengths lengths;
    require(sp_ladders_solve_lengths(course, &lengths, NULL) == SP_OK);
    sp_ladders_course_destroy(course);
    return lengths;
}

static double classic_mean(int count, int sides, sp_ladders_finish finish)
{
    sp_ladders_course *course =
        course_on(classic(), (sp_ladders_rules){.dice = {count, sides}, .finish = finish});
    const double mean = sp_ladders_course_mean_turns(course);
    sp_ladders_course_destroy(course);
    return mean;
}

static sp_ladders_chances chances_of(sp_ladders_board *board, sp_ladders_rules rules,
                                     sp_ladders_position position)
{
    sp_ladders_course *course = course_on(board, rules);
    sp_ladders_chances chances;
    require(sp_ladders_solve_chances(course, &position, 7, NULL, &chances, NULL) == SP_OK);
    sp_ladders_course_destroy(course);
    return chances;
}

/* Althoen, King and Schilling (1993) give the mean and fewest, and VanderPlas the rest. */
START_TEST(the_classic_lengths_match_the_literature)
{
    sp_ladders_lengths lengths = lengths_of(classic(), PLAIN);
    ck_assert_double_eq_tol(lengths.mean, 39.225122, 5e-7);
    require(lengths.fewest == 7 && lengths.median == 32 && lengths.mode == 22);
    require(lengths.chance[6] == 0 && lengths.chance[7] > 0);
    double sum = 0;
    for (size_t turn = 0; turn < lengths.count; turn++) {
        sum += lengths.chance[turn];
    }
    ck_assert_double_eq_tol(sum, 1, 1e-9);
    sp_ladders_lengths_release(&lengths);
}
END_TEST

START_TEST(other_finishes_and_dice_have_their_known_means)
{
    ck_assert_double_eq_tol(classic_mean(1, 6, SP_FINISH_CLAMP), 35.834938, 5e-7);
    ck_assert_double_eq_tol(classic_mean(1, 6, SP_FINISH_BOUNCE), 43.324597, 5e-7);
    ck_assert_double_eq_tol(classic_mean(2, 6, SP_FINISH_CLAMP), 16.827470, 5e-7);
    ck_assert_double_eq_tol(classic_mean(2, 6, SP_FINISH_BOUNCE), 30.379557, 5e-7);
}
END_TEST

/* Cheteyan, Hengeveld and Jones (2011). */
START_TEST(fifteen_sides_are_quickest)
{
    const double best = classic_mean(1, 15, SP_FINISH_EXACT);
    ck_assert_double_eq_tol(best, 25.8059, 5e-5);
    for (int sides = 2; sides <= 100; sides++) {
        require(sides == 15 || classic_mean(1, sides, SP_FINISH_EXACT) > best);
    }
}
END_TEST

START_TEST(earlier_seats_have_their_known_edge)
{
    sp_ladders_board *edition = board_with(
        100, JUMPS(1, 38, 4, 14, 9, 31, 21, 42, 28, 84, 36, 44, 51, 67, 71, 91, 80, 100, 16, 6, 48,
                   26, 49, 11, 56, 53, 62, 19, 64, 60, 87, 24, 93, 73, 95, 75, 98, 78));
    const sp_ladders_chances two =
        chances_of(edition, D6(.finish = SP_FINISH_CLAMP), (sp_ladders_position){.players = 2});
    ck_assert_double_eq_tol(two.win[0], 0.50865, 5e-6);
    ck_assert_double_eq_tol(two.mean_turns, 47.7606, 5e-5);

    const double known[] = {0.26008, 0.25322, 0.24657, 0.24012};
    const sp_ladders_chances four =
        chances_of(classic(), PLAIN, (sp_ladders_position){.players = 4, .next = 1});
    for (int i = 0; i < 4; i++) {
        ck_assert_double_eq_tol(four.win[(1 + i) % 4], known[i], 5e-6);
    }
    require(four.samples == 0);
}
END_TEST

START_TEST(any_position_has_chances)
{
    /* Each needs a one, so the player to roll wins 6 games in 11. */
    sp_ladders_chances chances =
        chances_of(classic(), PLAIN, (sp_ladders_position){2, {99, 99}, 1});
    ck_assert_double_eq_tol(chances.win[1], 6.0 / 11, 1e-10);
    /* No turn ends on the head of a snake, but a player may be put there. */
    chances = chances_of(board_with(9, JUMPS(8, 1)), PLAIN, (sp_ladders_position){1, {8}, 0});
    ck_assert_double_eq_tol(chances.mean_turns, 6, 1e-9);
    chances = chances_of(classic(), PLAIN, (sp_ladders_position){2, {3, 100}, 0});
    require(chances.win[1] == 1 && chances.mean_turns == 0);
}
END_TEST

static bool stop_at_once(void *context)
{
    (void)context;
    return true;
}

START_TEST(bad_positions_and_a_stop_are_reported)
{
    const sp_ladders_position bad[] = {{0, {0}, 0},  {7, {0}, 0},      {2, {0}, 2}, {1, {21}, 0},
                                       {1, {-1}, 0}, {2, {20, 20}, 0}, {1, {19}, 0}};
    for (int bump = 0; bump <= 1; bump++) {
        sp_ladders_course *course = course_on(board_with(20, JUMPS(19, 3)),
                                              (sp_ladders_rules){.dice = {2, 6}, .bump = bump});
        sp_ladders_chances chances;
        for (size_t i = 0; i < COUNT_OF(bad); i++) {
            require(sp_ladders_solve_chances(course, &bad[i], 0, NULL, &chances, NULL) ==
                    SP_ERR_INVALID);
        }
        sp_error error;
        require(sp_ladders_solve_chances(course, &(sp_ladders_position){.players = 2}, 0,
                                         &(sp_ladders_watch){.stop = stop_at_once}, &chances,
                                         &error) == SP_ERR_INVALID);
        assert_contains(error.message, "stopped");
        sp_ladders_course_destroy(course);
    }
}
END_TEST

START_TEST(the_two_solvers_agree_on_large_boards)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        sp_ladders_course *course = course_on(sp_ladders_board_random(2000, seed, NULL),
                                              D6(.six_again = seed == 2, .bump = seed == 3));
        sp_ladders_chances alone;
        require(sp_ladders_solve_chances(course, &(sp_ladders_position){.players = 1}, 0, NULL,
                                         &alone, NULL) == SP_OK);
        require(alone.samples == 0);
        ck_assert_double_eq_tol(alone.mean_turns / sp_ladders_course_mean_turns(course), 1, 1e-9);
        sp_ladders_course_destroy(course);
    }
}
END_TEST

/* Whether a difference is within five standard errors, with room for an estimate's own error. */
static bool agrees(double difference, double variance, int games)
{
    return difference * difference < 25 * variance / games;
}

static void compare_with_the_engine(sp_ladders_rules rules)
{
    enum {
        GAMES = 3000
    };
    sp_ladders_course *course =
        course_on(board_with(24, JUMPS(2, 11, 11, 17, 6, 9, 15, 3, 20, 15, 23, 8)), rules);
    sp_ladders_chances chances;
    require(sp_ladders_solve_chances(course, &(sp_ladders_position){.players = 2}, 1, NULL,
                                     &chances, NULL) == SP_OK);
    require((chances.samples > 0) == rules.bump);
    double wins = 0;
    double mean = 0;
    double mean_square = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        sp_ladders_game *game = game_on(course, 2, fair(seed), NULL);
        while (!sp_ladders_is_over(game)) {
            require(sp_ladders_play_turn(game).count > 0);
        }
        const double turns = (double)sp_ladders_get_turns(game);
        wins += sp_ladders_get_winner(game) == 0;
        mean += turns / GAMES;
        mean_square += turns * turns / GAMES;
        sp_ladders_destroy(game);
    }
    require(agrees(wins / GAMES - chances.win[0], 0.25, GAMES));
    require(agrees(mean - chances.mean_turns, mean_square - mean * mean, GAMES));
    sp_ladders_course_destroy(course);
}

START_TEST(the_engine_plays_to_the_odds_under_every_rule)
{
    for (unsigned mix = 0; mix < 3 * 8; mix++) {
        compare_with_the_engine((sp_ladders_rules){.dice = {1, 4},
                                                   .finish = (sp_ladders_finish)(mix / 8),
                                                   .jumps = (sp_ladders_jumps)(mix & 1),
                                                   .six_again = (mix & 2) != 0,
                                                   .six_to_enter = (mix & 4) != 0});
    }
    compare_with_the_engine(
        (sp_ladders_rules){.dice = {2, 3}, .finish = SP_FINISH_BOUNCE, .six_again = true});
    compare_with_the_engine(D6(.bump = true, .six_again = true));
}
END_TEST

SUITE(the_classic_lengths_match_the_literature, other_finishes_and_dice_have_their_known_means,
      fifteen_sides_are_quickest, earlier_seats_have_their_known_edge, any_position_has_chances,
      bad_positions_and_a_stop_are_reported, the_two_solvers_agree_on_large_boards,
      the_engine_plays_to_the_odds_under_every_rule)
