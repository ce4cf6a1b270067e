/* A program written against what 1.1.0 added to the headers. It relies only on what they promise.
 */
#include <math.h>

#include <serpentine/ladders_experiment.h>
#include <serpentine/ladders_figures.h>
#include <serpentine/snake_pilot.h>
#include <serpentine/snake_rival.h>
#include <serpentine/snake_solver.h>

#include "support/suite.h"

static sp_snake_game *start(sp_snake_config config)
{
    sp_food_source food;
    require(sp_food_random(&food, 1, NULL) == SP_OK);
    sp_snake_game *game = sp_snake_create(&config, food, NULL);
    require(game != NULL);
    return game;
}

START_TEST(the_pilot_fills_a_board)
{
    sp_snake_game *game = start((sp_snake_config){.width = 4, .height = 4});
    sp_pilot *pilot = sp_pilot_create(game, NULL);
    require(pilot != NULL && sp_pilot_can_fill(4, 4));
    while (sp_snake_get_state(game) == SP_SNAKE_PLAYING) {
        const sp_dir dir = sp_pilot_choose(pilot);
        sp_dir planned = SP_DIR_NONE;
        require(sp_pilot_plan(pilot, &planned, 1) == 1 && planned == dir);
        require(sp_pilot_is_sure(pilot) && sp_snake_move(game, dir) >= 0);
    }
    require(sp_snake_get_state(game) == SP_SNAKE_WON);
    sp_pilot_destroy(pilot);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_copy_goes_on_as_its_game_does)
{
    const sp_snake_rules rules = sp_snake_rules_named("mirror") | sp_snake_rules_named("Bonus");
    require(sp_snake_rules_clash(rules, rules) == NULL);
    require((rules & sp_snake_rules_with(SP_RULE_POINTS)) == sp_snake_rules_named("bonus"));
    sp_snake_game *game = start(
        (sp_snake_config){.width = 12, .height = 9, .start = {2, 2}, .rules = rules, .length = 3});
    sp_snake_game *copy = sp_snake_copy(game, NULL);
    sp_rival *rival = sp_rival_create(NULL);
    require(copy != NULL && rival != NULL && sp_snake_get_rules(copy) == rules);
    require(sp_snake_count(game) == 1 && sp_snake_count_all(game) == 2);
    while (sp_snake_get_info(game, 0).points == 0) {
        const sp_dir dir = sp_rival_choose(rival, game, 0, SP_RIVAL_HARD);
        sp_snake_event events[SP_SNAKE_MAX_SNAKES];
        require(dir != SP_DIR_NONE && sp_snake_step_all(game, &dir, events) == SP_OK);
        require(sp_snake_hash(copy) != sp_snake_hash(game));
        require(sp_snake_step(copy, &dir, events) == SP_OK);
        require(sp_snake_hash(copy) == sp_snake_hash(game));
    }
    sp_snake_end(copy, true);
    require(sp_snake_get_state(copy) == SP_SNAKE_WON);
    require(sp_snake_get_state(game) == SP_SNAKE_PLAYING);
    sp_rival_destroy(rival);
    sp_snake_destroy(copy);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(the_solver_solves_a_puzzle)
{
    static const char TEXT[] = "title Bend\npar 3\napple o\n#####\n#1..#\n##.o#\n#####\n";
    sp_snake_level *level = sp_snake_level_parse(TEXT, strlen(TEXT), "bend", NULL);
    require(level != NULL && sp_puzzle_fault(level) == NULL && !sp_snake_level_is_plain(level));
    require(sp_snake_level_piece(level, (sp_cell){2, 3}) == SP_PIECE_APPLE);
    sp_snake_game *game = sp_puzzle_start(level, NULL);
    sp_snake_item item;
    require(game != NULL &&
            sp_snake_board_item_at(sp_snake_get_board(game), (sp_cell){2, 3}, &item));
    require(item.kind == sp_snake_apple() && item.pictured);
    sp_puzzle_move move;
    require(sp_puzzle_ask(game, SP_DIR_DOWN, &move) == SP_OK && !move.made);
    require(move.cause->crash == SP_CRASH_WALL && !sp_puzzle_is_stuck(game));

    sp_solver *solver = sp_solver_create(game, SP_SOLVER_STATE_LIMIT, NULL);
    require(solver != NULL && sp_solver_run(solver, SIZE_MAX) == SP_SOLVER_SOLVED);
    require(sp_solver_par(solver) == (size_t)sp_snake_level_get_settings(level)->par);
    for (size_t i = 0; i < sp_solver_par(solver); i++) {
        require(sp_snake_move(game, sp_solver_moves(solver)[i]) >= 0);
    }
    require(sp_snake_is_cleared(game));
    sp_solver_destroy(solver);
    sp_snake_destroy(game);
    sp_snake_level_destroy(level);
}
END_TEST

/* It has four squares, and a ladder from the first to the last. */
static sp_ladders_course *short_course(sp_ladders_rules rules)
{
    sp_ladders_board *board = sp_ladders_board_create(4, NULL);
    require(board != NULL && sp_ladders_board_add_ladder(board, 1, 4, NULL) == SP_OK);
    sp_ladders_board_set_title(board, "Short");
    char text[64];
    require(sp_ladders_board_write(board, text, sizeof text) < sizeof text);
    sp_ladders_board_destroy(board);
    board = sp_ladders_board_parse(text, strlen(text), "written", NULL);
    require(board != NULL && strcmp(sp_ladders_board_title(board), "Short") == 0);
    sp_ladders_course *course = sp_ladders_course_create(board, &rules, NULL);
    require(course != NULL);
    sp_ladders_board_destroy(board);
    return course;
}

START_TEST(thrown_dice_play_for_places)
{
    const sp_ladders_rules rules = {.dice = {1, 6}, .either_die = true};
    sp_ladders_course *course = short_course(rules);
    sp_dice dice;
    require(sp_ladders_dice_thrown(&rules) == 2 && sp_dice_fair(&dice, 1, NULL) == SP_OK);
    const char *const names[] = {"Ada", "Ben", "Cy"};
    sp_ladders_game *game = sp_ladders_create(course, names, 3, dice, NULL);
    require(game != NULL);
    require(sp_ladders_restart(game, (sp_ladders_order){.first = 1, .places = true}, NULL) ==
            SP_OK);
    sp_ladders_throw thrown = {.faces = {2, 1}};
    sp_ladders_roll roll;
    require(sp_ladders_preview(game, &thrown, &roll) && roll.seat == 1 && roll.to == 2);
    thrown.die = sp_ladders_best_die(game, thrown.faces);
    while (sp_ladders_play_throw(game, &thrown, &roll)) {
        require(roll.total == 1 && roll.to == 4 && sp_ladders_is_between_turns(game));
    }
    const sp_ladders_places places = sp_ladders_get_places(game);
    require(places.count == 3 && places.seats[0] == 1 && places.seats[1] == 2);
    require(sp_ladders_is_over(game) && sp_ladders_get_order(game).first == 1);
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
}
END_TEST

/* With a coin for a die, half of the games take one turn, a quarter two, and a quarter three. */
START_TEST(an_experiment_agrees_with_the_figures)
{
    enum {
        GAMES = 2000
    };
    sp_ladders_course *course =
        short_course((sp_ladders_rules){.dice = {1, 2}, .finish = SP_FINISH_CLAMP});
    sp_ladders_figures figures;
    require(sp_ladders_solve_figures(course, NULL, &figures, NULL) == SP_OK);
    require(figures.squares == 4 && figures.shortest_rolls == 1 && isnan(figures.to_go[1]));
    ck_assert_double_eq_tol(figures.to_go[0], 1.75, 1e-9);
    ck_assert_double_eq_tol(figures.visits[2], 0.5, 1e-9);
    sp_ladders_experiment experiment;
    require(sp_ladders_experiment_start(&experiment, course, 1, 1, NULL) == SP_OK);
    require(sp_ladders_experiment_play(&experiment, GAMES, UINT64_MAX, NULL) == SP_OK);
    require(experiment.games == GAMES && experiment.wins[0] == GAMES && experiment.count == 4);
    ck_assert_double_eq_tol(experiment.mean_turns, figures.to_go[0], 0.1);
    sp_ladders_experiment_release(&experiment);
    sp_ladders_figures_release(&figures);
    sp_ladders_course_destroy(course);
}
END_TEST

/* A client may have stored these as numbers. Each was the last of its list. */
START_TEST(constants_keep_their_values)
{
    static const int PAIRS[][2] = {
        {SP_CRASH_RULE, 8},       {SP_ITEM_WINS, 4096}, {SP_CHANGE_OPENED, 12},
        {SP_RULE_POINTS, 512},    {SP_RIVAL_HARD, 2},   {SP_PIECE_ARROW_LEFT, 15},
        {SP_SOLVER_NO_MEMORY, 4}, {SP_GOAL_RACE, 5},    {SP_STAR_WARPS, 8}};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        ck_assert_msg(PAIRS[i][0] == PAIRS[i][1], "constant %zu is now %d", i, PAIRS[i][0]);
    }
}
END_TEST

SUITE(the_pilot_fills_a_board, a_copy_goes_on_as_its_game_does, the_solver_solves_a_puzzle,
      thrown_dice_play_for_places, an_experiment_agrees_with_the_figures,
      constants_keep_their_values)
