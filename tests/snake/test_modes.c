/* The rules that combine, one at a time: mazes, foods, pairs, walls, poison, peace and the goal. */
#include "support/snake_games.h"

static const sp_cell NO_FOOD[] = {{0, 0}};

static game_events step_in(const char *picture, bool wrap, const char *ticks)
{
    sp_snake_game *game = game_in_maze((sp_snake_config){.wrap = wrap}, picture, NO_FOOD, 0);
    const game_events events = game_ticks(game, ticks);
    sp_snake_destroy(game);
    return events;
}

START_TEST(a_portal_leads_to_the_cell_beyond_its_other_end)
{
    const sp_snake_event event = step_in("1a#a..\n", false, "R").of[0];
    ck_assert(event.moved && event.warped);
    assert_cell(event.cell, 0, 4);
}
END_TEST

START_TEST(a_portal_may_lead_into_another_a_wall_or_the_edge)
{
    assert_cell(step_in("1a#ab#b.\n........\n", false, "R").of[0].cell, 0, 7);
    ck_assert_int_eq(step_in(".1a.a#\n", false, "R").of[0].crash, SP_CRASH_WALL);
    ck_assert_int_eq(step_in(".1a.a\n", false, "R").of[0].crash, SP_CRASH_EDGE);
    assert_cell(step_in(".1a.a\n", true, "R").of[0].cell, 0, 0);
}
END_TEST

static uint64_t free_cells(const char *picture, bool wrap)
{
    sp_snake_game *game = game_in_maze((sp_snake_config){.wrap = wrap}, picture, NO_FOOD, 0);
    const uint64_t count = sp_snake_board_free_count(sp_snake_get_board(game));
    sp_snake_destroy(game);
    return count;
}

START_TEST(portals_and_wrapping_count_towards_reach)
{
    ck_assert_uint_eq(free_cells("1.#...\n", false), 1);
    ck_assert_uint_eq(free_cells("1.#...\n", true), 4);
    ck_assert_uint_eq(free_cells("1.a#a..\n", false), 3);
}
END_TEST

START_TEST(a_maze_is_won_without_its_sealed_rooms)
{
    sp_snake_game *game = game_in_maze((sp_snake_config){.foods = 10}, "1..#....\n", NULL, 0);
    ck_assert_uint_eq(sp_snake_board_food_count(sp_snake_get_board(game)), 2);
    ck_assert_int_eq(game_play(game, "RR"), 2);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_WON);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_room_that_loses_its_last_snake_loses_its_food)
{
    const sp_cell food[] = {{0, 1}, {1, 7}};
    sp_snake_game *game =
        game_in_maze((sp_snake_config){.snakes = 3}, "1.#2....\n..#3....\n", food, 2);
    game_ticks(game, "URR");
    assert_cell(game_food(game), 1, 7);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(listed_food_out_of_reach_is_refused)
{
    const char picture[] = "1.#.\n";
    sp_snake_level *level = sp_snake_level_parse(picture, strlen(picture), "maze", NULL);
    sp_error error;
    sp_food_source food;
    ck_assert_int_eq(sp_food_list(&food, &(sp_cell){0, 3}, 1, NULL), SP_OK);
    ck_assert_ptr_null(sp_snake_create(&(sp_snake_config){.level = level}, food, &error));
    assert_contains(error.message, "out of reach");
    sp_snake_level_destroy(level);
}
END_TEST

START_TEST(a_list_serves_several_foods_but_never_two_on_a_cell)
{
    const sp_cell food[] = {{0, 1}, {0, 2}, {0, 1}, {0, 4}, {0, 5}};
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 9, .height = 1, .foods = 3}, food, 5);
    const sp_snake_board *board = sp_snake_get_board(game);
    ck_assert_uint_eq(sp_snake_board_food_count(board), 2);
    game_play(game, "R");
    ck_assert_uint_eq(sp_snake_board_food_count(board), 3);
    assert_cell(sp_snake_board_food(board, 2), 0, 4);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_pair_carries_the_head_across_and_a_last_apple_is_alone)
{
    const sp_cell food[] = {{0, 1}, {2, 2}, {2, 3}};
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 5, .height = 3, .pairs = true}, food, 3);
    assert_cell(sp_snake_board_food_exit(sp_snake_get_board(game), 1), 0, 1);
    const sp_snake_event event = game_ticks(game, "R").of[0];
    ck_assert(event.ate && event.warped && sp_snake_get_info(game, 0).score == 1);
    assert_cell(event.meal, 0, 1);
    assert_cell(game_head(game), 2, 2);
    assert_cell(game_food(game), 2, 3);
    ck_assert(!game_ticks(game, "R").of[0].warped && sp_snake_get_info(game, 0).score == 2);
    sp_snake_destroy(game);
}
END_TEST

static const sp_cell ROW_OF_FOOD[] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}};

START_TEST(every_second_apple_adds_a_wall)
{
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 9, .height = 9, .walls = true}, ROW_OF_FOOD, 4);
    for (size_t apples = 1; apples <= 4; apples++) {
        game_play(game, "R");
        ck_assert_uint_eq(sp_snake_board_wall_count(sp_snake_get_board(game)), apples / 2);
    }
    sp_snake_destroy(game);
}
END_TEST

START_TEST(no_wall_is_added_where_each_would_cut_a_corridor_or_block_a_head)
{
    const sp_cell food[] = {{0, 1}, {0, 2}, {0, 8}};
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 9, .height = 1, .walls = true}, food, 3);
    ck_assert_int_eq(game_play(game, "RR"), 2);
    ck_assert_uint_eq(sp_snake_board_wall_count(sp_snake_get_board(game)), 0);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(poison_avoids_making_a_dead_end)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        const sp_snake_config config = {.width = 5, .height = 5, .poison = true, .seed = seed};
        sp_snake_game *game = game_with_seed(config, seed);
        const sp_cell cell = sp_snake_board_poison(sp_snake_get_board(game), 0);
        ck_assert_int_ne(MIN(cell.row, 4 - cell.row) + MIN(cell.col, 4 - cell.col), 1);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(poison_kills_and_goes_with_its_twin)
{
    /* The end of the corridor is the only cell that does not cut it. */
    const sp_snake_config config = {.poison = true};
    sp_snake_game *game = game_in_maze(config, ".1...\n", &(sp_cell){0, 0}, 1);
    ck_assert_int_eq(game_ticks(game, "R R R").of[0].crash, SP_CRASH_POISON);
    sp_snake_destroy(game);
    game = game_in_maze(config, ".1...\n", &(sp_cell){0, 2}, 1);
    ck_assert_uint_eq(sp_snake_board_poison_count(sp_snake_get_board(game)), 1);
    ck_assert_int_eq(game_play(game, "RRR"), 1);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(listed_food_waits_for_poison_to_leave_its_cell)
{
    sp_snake_game *game =
        game_in_maze((sp_snake_config){.poison = true, .foods = 3}, "1....\n", ROW_OF_FOOD, 4);
    ck_assert_uint_eq(sp_snake_board_poison_count(sp_snake_get_board(game)), 1);
    ck_assert_int_eq(game_play(game, "RRRR"), 4);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_peaceful_snake_waits_and_keeps_its_direction)
{
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 9, .height = 2, .peaceful = true}, NO_FOOD, 0);
    const sp_snake_event event = game_ticks(game, "U").of[0];
    ck_assert(event.blocked && !event.moved && event.crash == SP_CRASH_NONE);
    ck_assert_int_eq(event.dir, SP_DIR_UP);
    ck_assert_int_eq(sp_snake_move(game, SP_DIR_NONE), 0);
    assert_cell(game_head(game), 0, 1);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(reaching_the_goal_wins)
{
    for (int foods = 1; foods <= 2; foods++) {
        sp_snake_game *game = game_with_list(
            (sp_snake_config){.width = 9, .height = 1, .foods = foods, .goal = 2}, ROW_OF_FOOD, 4);
        ck_assert_int_eq(game_play(game, "RRRR"), 2);
        ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_WON);
        ck_assert_int_eq(sp_snake_get_winner(game), 0);
        sp_snake_destroy(game);
    }
}
END_TEST

SUITE(a_portal_leads_to_the_cell_beyond_its_other_end,
      a_portal_may_lead_into_another_a_wall_or_the_edge, portals_and_wrapping_count_towards_reach,
      a_maze_is_won_without_its_sealed_rooms, a_room_that_loses_its_last_snake_loses_its_food,
      listed_food_out_of_reach_is_refused, a_list_serves_several_foods_but_never_two_on_a_cell,
      a_pair_carries_the_head_across_and_a_last_apple_is_alone, every_second_apple_adds_a_wall,
      no_wall_is_added_where_each_would_cut_a_corridor_or_block_a_head,
      poison_avoids_making_a_dead_end, poison_kills_and_goes_with_its_twin,
      listed_food_waits_for_poison_to_leave_its_cell,
      a_peaceful_snake_waits_and_keeps_its_direction, reaching_the_goal_wins)
