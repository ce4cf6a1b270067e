/* The figures of one player alone, against known values and against games that the engine plays. */
#include <math.h>

#include <serpentine/ladders_experiment.h>
#include <serpentine/ladders_figures.h>

#include "base/macros.h"
#include "base/nan.h"
#include "ladders/courses.h"

static const sp_ladders_rules RULES[] = {
    {.dice = {1, 6}},
    {.dice = {1, 6}, .finish = SP_FINISH_BOUNCE, .six_again = true, .six_to_enter = true},
    {.dice = {2, 6}, .finish = SP_FINISH_CLAMP, .jumps = SP_JUMPS_SINGLE},
    {.dice = {1, 4}, .six_again = true, .bump = true},
    {.dice = {1, 6}, .either_die = true},
};

static sp_ladders_figures figures_of(const sp_ladders_course *course)
{
    sp_ladders_figures figures;
    require(sp_ladders_solve_figures(course, NULL, &figures, NULL) == SP_OK);
    return figures;
}

static sp_ladders_figures figures_on(sp_ladders_board *board, sp_ladders_rules rules)
{
    sp_ladders_course *course = course_on(board, rules);
    const sp_ladders_figures figures = figures_of(course);
    sp_ladders_course_destroy(course);
    return figures;
}

static sp_ladders_experiment played(const sp_ladders_course *course, int players, size_t games,
                                    uint64_t slice)
{
    sp_ladders_experiment experiment;
    require(sp_ladders_experiment_start(&experiment, course, players, 5, NULL) == SP_OK);
    while (experiment.games < games) {
        require(sp_ladders_experiment_play(&experiment, games, slice, NULL) == SP_OK);
    }
    return experiment;
}

/* Althoen, King and Schilling (1993) give the mean and fewest, and VanderPlas the rest. */
START_TEST(the_classic_figures_match_the_literature)
{
    sp_ladders_figures figures = figures_on(classic(), PLAIN);
    ck_assert_double_eq_tol(figures.to_go[0], 39.225122, 5e-7);
    require(figures.shortest_rolls == 7 && figures.lengths.median == 32);
    require(figures.lengths.mode == 22);
    /* Only a 1 leaves 99, and no turn ends on a snake's head. */
    ck_assert_double_eq_tol(figures.to_go[99], 6, 1e-9);
    require(figures.to_go[100] == 0 && figures.visits[100] == 1 && figures.visits[0] == 0);
    require(is_nan(figures.to_go[16]) && figures.visits[16] == 0);
    sp_ladders_figures_release(&figures);
}
END_TEST

START_TEST(visits_and_turns_to_go_match_played_games)
{
    enum {
        GAMES = 4000,
        LONGEST = 2000
    };
    for (size_t r = 0; r < COUNT_OF(RULES); r++) {
        sp_ladders_course *course = course_on(classic(), RULES[r]);
        sp_ladders_figures figures = figures_of(course);
        double visits[101] = {0};
        double to_go[101] = {0};
        for (uint64_t seed = 0; seed < GAMES; seed++) {
            sp_ladders_game *game = game_on(course, 1, fair(seed), NULL);
            int ends[LONGEST];
            int turns = 0;
            while (turns < LONGEST && sp_ladders_play_turn(game).count > 0) {
                ends[turns++] = sp_ladders_get_position(game).squares[0];
            }
            for (int turn = 0; turn < turns; turn++) {
                visits[ends[turn]]++;
                to_go[ends[turn]] += turns - 1 - turn;
            }
            sp_ladders_destroy(game);
        }
        for (int square = 0; square <= 100; square++) {
            const double exact = figures.visits[square];
            ck_assert_double_eq_tol(visits[square] / GAMES, exact, 0.03 + 0.1 * exact);
            if (visits[square] > 1000) {
                ck_assert_double_eq_tol(to_go[square] / visits[square], figures.to_go[square],
                                        0.1 * figures.lengths.mean);
            }
        }
        sp_ladders_figures_release(&figures);
        sp_ladders_course_destroy(course);
    }
}
END_TEST

static bool next_roll(void *context, sp_dice_shape shape, int *faces)
{
    const sp_ladders_roll **next = context;
    memcpy(faces, (*next)++->faces, (size_t)shape.count * sizeof *faces);
    return true;
}

static void check_shortest(const sp_ladders_course *course, const sp_ladders_figures *figures)
{
    const sp_ladders_roll *next = figures->shortest;
    sp_ladders_game *game =
        game_on(course, 1, (sp_dice){.context = &next, .roll = next_roll}, NULL);
    for (size_t i = 0; i < figures->shortest_rolls; i++) {
        sp_ladders_roll roll;
        require(sp_ladders_play_roll(game, &roll));
        require(roll.to == figures->shortest[i].to && roll.total == figures->shortest[i].total);
    }
    require(sp_ladders_is_over(game) && sp_ladders_get_turns(game) == figures->lengths.fewest);
    sp_ladders_destroy(game);
}

START_TEST(on_random_boards_visits_add_up_and_the_shortest_game_wins)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        sp_ladders_board *board = sp_ladders_board_random(20 + 3 * (int)seed, seed, NULL);
        sp_ladders_course *course = course_on(board, RULES[seed % COUNT_OF(RULES)]);
        sp_ladders_figures figures = figures_of(course);
        double sum = 0;
        for (int square = 0; square <= figures.squares; square++) {
            sum += figures.visits[square];
        }
        ck_assert_double_eq_tol(sum, figures.lengths.mean, 1e-7);
        check_shortest(course, &figures);
        sp_ladders_figures_release(&figures);
        sp_ladders_course_destroy(course);
    }
}
END_TEST

START_TEST(a_jump_is_weighed_by_the_board_without_it)
{
    sp_ladders_figures both = figures_on(board_with(30, JUMPS(3, 22, 27, 1)), PLAIN);
    sp_ladders_figures snake = figures_on(board_with(30, JUMPS(27, 1)), PLAIN);
    sp_ladders_figures ladder = figures_on(board_with(30, JUMPS(3, 22)), PLAIN);
    require(both.mean_without[0] == snake.lengths.mean);
    require(both.mean_without[1] == ladder.lengths.mean);
    sp_ladders_figures_release(&both);
    sp_ladders_figures_release(&snake);
    sp_ladders_figures_release(&ladder);
}
END_TEST

START_TEST(a_jump_has_no_worth_if_it_is_needed_or_the_board_is_too_large)
{
    /* Only the ladder passes the two snakes. */
    const sp_ladders_rules d2 = {.dice = {1, 2}};
    sp_ladders_figures figures = figures_on(board_with(10, JUMPS(2, 8, 5, 1, 6, 1)), d2);
    require(is_nan(figures.mean_without[0]) && figures.mean_without[1] > 0);
    sp_ladders_figures_release(&figures);
    for (int extra = 0; extra <= 1; extra++) {
        figures = figures_on(board_with(SP_LADDERS_WORTH_MAX_SQUARES + extra, JUMPS(2, 8)), PLAIN);
        require(is_nan(figures.mean_without[0]) == extra);
        sp_ladders_figures_release(&figures);
    }
}
END_TEST

static bool count_down(void *context)
{
    int *polls = context;
    return (*polls)-- == 0;
}

START_TEST(the_work_can_be_stopped_at_any_poll)
{
    sp_ladders_course *course = course_on(board_with(12, JUMPS(3, 9, 11, 2)), PLAIN);
    int stops = 0;
    for (int polls = -1; polls < 0; stops++) {
        polls = stops;
        sp_ladders_figures figures;
        const sp_ladders_watch watch = {&polls, count_down};
        const sp_status status = sp_ladders_solve_figures(course, &watch, &figures, NULL);
        require(polls < 0 ? status == SP_ERR_INVALID : status == SP_OK);
        require((figures.visits == NULL) == (polls < 0));
        sp_ladders_figures_release(&figures);
    }
    require(stops > 10);
    sp_ladders_course_destroy(course);
}
END_TEST

START_TEST(an_experiment_settles_on_the_exact_lengths)
{
    for (size_t r = 0; r < COUNT_OF(RULES); r++) {
        sp_ladders_course *course = course_on(classic(), RULES[r]);
        sp_ladders_figures figures = figures_of(course);
        sp_ladders_experiment experiment = played(course, 1, 10000, UINT64_MAX);
        double gap = 0;
        for (size_t turn = 0; turn < MIN(experiment.count, figures.lengths.count); turn++) {
            gap += (double)experiment.lengths[turn] / 10000 - figures.lengths.chance[turn];
            require(fabs(gap) < 0.02);
        }
        ck_assert_double_eq_tol(experiment.mean_turns / figures.lengths.mean, 1, 0.03);
        sp_ladders_experiment_release(&experiment);
        sp_ladders_figures_release(&figures);
        sp_ladders_course_destroy(course);
    }
}
END_TEST

START_TEST(an_experiment_plays_the_seeds_games_however_it_is_sliced)
{
    sp_ladders_course *course = course_on(classic(), D6(.bump = true, .six_again = true));
    sp_ladders_experiment whole = played(course, 3, 200, UINT64_MAX);
    sp_ladders_experiment sliced = played(course, 3, 200, 1);
    require(whole.count == sliced.count && whole.lengths[whole.count - 1] > 0);
    ck_assert_mem_eq(whole.lengths, sliced.lengths, whole.count * sizeof *whole.lengths);
    ck_assert_mem_eq(whole.wins, sliced.wins, sizeof whole.wins);

    sp_ladders_experiment first = played(course, 3, 1, 1);
    sp_ladders_game *game = game_on(course, 3, fair(5), NULL);
    size_t turns[3] = {0};
    while (!sp_ladders_is_over(game)) {
        turns[sp_ladders_play_turn(game).rolls[0].seat]++;
    }
    const int winner = sp_ladders_get_winner(game);
    require(first.wins[winner] == 1 && first.count == turns[winner] + 1);
    sp_ladders_destroy(game);
    sp_ladders_experiment_release(&first);
    require(sp_ladders_experiment_start(&first, course, 0, 1, NULL) == SP_ERR_INVALID);
    sp_ladders_experiment_release(&sliced);
    sp_ladders_experiment_release(&whole);
    sp_ladders_course_destroy(course);
}
END_TEST

SUITE(the_classic_figures_match_the_literature, visits_and_turns_to_go_match_played_games,
      on_random_boards_visits_add_up_and_the_shortest_game_wins,
      a_jump_is_weighed_by_the_board_without_it,
      a_jump_has_no_worth_if_it_is_needed_or_the_board_is_too_large,
      the_work_can_be_stopped_at_any_poll, an_experiment_settles_on_the_exact_lengths,
      an_experiment_plays_the_seeds_games_however_it_is_sliced)
