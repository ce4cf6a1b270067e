/* Several snakes on one board: how they start, meet and win. */
#include "support/snake_games.h"

static const sp_cell NO_FOOD[] = {{0, 0}};

static sp_snake_game *foodless(int snakes, bool peaceful, const char *picture)
{
    return game_in_maze((sp_snake_config){.snakes = snakes, .peaceful = peaceful}, picture, NO_FOOD,
                        0);
}

static void assert_refused(sp_snake_config config, const char *cause)
{
    sp_error error;
    sp_food_source food;
    ck_assert_int_eq(sp_food_random(&food, 1, NULL), SP_OK);
    ck_assert_ptr_null(sp_snake_create(&config, food, &error));
    assert_contains(error.message, cause);
}

START_TEST(snakes_start_opposite_each_other_and_run_clear_to_the_edge)
{
    for (int32_t size = 0; size < 100; size++) {
        const sp_snake_config config = {
            .width = 4 + size % 10, .height = 4 + size / 10, .snakes = 4};
        sp_snake_game *game = game_with_list(config, NO_FOOD, 0);
        for (size_t i = 0; i < 4; i += 2) {
            const sp_snake_info one = sp_snake_get_info(game, i);
            const sp_snake_info other = sp_snake_get_info(game, i + 1);
            require(one.head.row + other.head.row == config.height - 1);
            require(one.head.col + other.head.col == config.width - 1);
            require(one.dir == sp_dir_opposite(other.dir));
        }
        while (sp_snake_get_state(game) == SP_SNAKE_PLAYING) {
            const game_events events = game_ticks(game, "RLDU");
            for (size_t i = 0; i < 4; i++) {
                require(events.of[i].crash == SP_CRASH_NONE || events.of[i].crash == SP_CRASH_EDGE);
            }
        }
        require(sp_snake_get_tick(game) > 2);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(in_a_maze_snakes_face_the_longest_run_but_not_each_other)
{
    sp_snake_game *game = foodless(2, false, "1......2\n.######.\n.#######\n#######.\n");
    ck_assert_int_eq(sp_snake_get_info(game, 0).dir, SP_DIR_DOWN);
    assert_cell(sp_snake_get_info(game, 1).head, 0, 7);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_kept_start_displaces_the_snake_that_would_have_had_it)
{
    const sp_snake_config config = {.snakes = 2, .keep_start = true, .start = {0, 3}};
    sp_snake_game *game = game_in_maze(config, "1..2\n....\n", NO_FOOD, 0);
    assert_cell(game_head(game), 0, 3);
    assert_cell(sp_snake_get_info(game, 1).head, 0, 0);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(impossible_games_are_refused_with_the_cause)
{
    assert_refused((sp_snake_config){.width = 9, .height = 3, .snakes = 2}, "too small for 2");
    assert_refused((sp_snake_config){.width = 9, .height = 9, .snakes = 5}, "1 to 4 snakes");
    assert_refused((sp_snake_config){.width = 9, .height = 9, .foods = 11}, "1 to 10 foods");
    assert_refused((sp_snake_config){.width = 9, .height = 9, .goal = -1}, "goal");
    assert_refused((sp_snake_config){.width = 257, .height = 9, .walls = true}, "256 or less");
    const char picture[] = "1.#.2\n";
    sp_snake_level *level = sp_snake_level_parse(picture, strlen(picture), "maze", NULL);
    assert_refused((sp_snake_config){.level = level, .snakes = 3}, "need 3 starts");
    assert_refused((sp_snake_config){.level = level, .snakes = 2, .pairs = true}, "a way between");
    assert_refused((sp_snake_config){.level = level, .keep_start = true, .start = {0, 2}}, "wall");
    sp_snake_level_destroy(level);
}
END_TEST

static void assert_head_on(sp_snake_game *game, const char *ticks)
{
    const game_events events = game_ticks(game, ticks);
    for (size_t i = 0; i < 2; i++) {
        ck_assert_int_eq(events.of[i].crash, SP_CRASH_HEAD_ON);
        ck_assert_uint_eq(sp_snake_get_info(game, i).length, 1);
    }
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_OVER);
    ck_assert_int_eq(sp_snake_get_winner(game), -1);
}

START_TEST(head_against_head_kills_both)
{
    sp_snake_game *game = foodless(2, false, "1.2\n");
    assert_head_on(game, "RL");
    sp_snake_destroy(game);
}
END_TEST

START_TEST(swapping_cells_kills_both)
{
    sp_snake_game *game = foodless(2, false, "1..2\n");
    assert_head_on(game, "RL RL");
    sp_snake_destroy(game);
}
END_TEST

START_TEST(two_heads_on_one_apple_kill_both_and_leave_it)
{
    sp_snake_game *game =
        game_in_maze((sp_snake_config){.snakes = 2}, "1.2\n", &(sp_cell){0, 1}, 1);
    assert_head_on(game, "RL");
    assert_cell(game_food(game), 0, 1);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(two_heads_on_one_pair_kill_both)
{
    const sp_cell food[] = {{0, 1}, {0, 4}};
    sp_snake_game *game =
        game_in_maze((sp_snake_config){.snakes = 2, .pairs = true}, "1....2\n", food, 2);
    assert_head_on(game, "RL");
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_vacating_tail_may_be_entered_but_not_a_growing_one)
{
    sp_snake_game *game =
        game_in_maze((sp_snake_config){.snakes = 2}, "12...\n", &(sp_cell){0, 3}, 1);
    ck_assert(game_ticks(game, "RR").of[0].moved);
    ck_assert_int_eq(game_ticks(game, "RR").of[0].crash, SP_CRASH_OTHER);
    ck_assert_int_eq(sp_snake_get_winner(game), 1);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_ring_of_snakes_may_all_follow_each_other)
{
    sp_snake_game *game = foodless(4, false, "12.\n43.\n");
    const game_events events = game_ticks(game, "RDLU");
    for (size_t i = 0; i < 4; i++) {
        ck_assert(events.of[i].moved);
    }
    sp_snake_destroy(game);
}
END_TEST

START_TEST(the_tail_of_a_snake_that_crashes_stays_put)
{
    sp_snake_game *game = foodless(3, false, ".123#\n");
    const game_events events = game_ticks(game, "RRR");
    ck_assert_int_eq(events.of[0].crash, SP_CRASH_OTHER);
    ck_assert_int_eq(events.of[1].crash, SP_CRASH_OTHER);
    ck_assert_int_eq(events.of[2].crash, SP_CRASH_WALL);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(blocking_passes_down_a_peaceful_queue)
{
    sp_snake_game *game = foodless(3, true, ".123#\n");
    const game_events events = game_ticks(game, "RRR");
    for (size_t i = 0; i < 3; i++) {
        ck_assert(events.of[i].blocked && !events.of[i].moved && sp_snake_get_info(game, i).alive);
    }
    ck_assert(game_ticks(game, "LLL").of[2].moved);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_crashed_snake_leaves_a_game_that_goes_on)
{
    sp_snake_game *game = foodless(3, false, "1...\n2...\n3...\n");
    game_ticks(game, "URR");
    const sp_snake_info info = sp_snake_get_info(game, 0);
    ck_assert(!info.alive && info.length == 0);
    assert_cell(info.head, 0, 0);
    ck_assert(sp_snake_board_is_free(sp_snake_get_board(game), info.head));
    ck_assert(!game_ticks(game, "RRD").of[0].moved);
    ck_assert_int_eq(sp_snake_get_winner(game), 1);
    ck_assert_uint_eq(sp_snake_get_info(game, 2).length, 1);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(the_higher_score_wins_when_the_last_snakes_crash_together)
{
    sp_snake_game *game =
        game_in_maze((sp_snake_config){.snakes = 2}, "1...2\n", &(sp_cell){0, 3}, 1);
    game_ticks(game, "RL RL");
    ck_assert_int_eq(sp_snake_get_winner(game), 1);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(one_bad_command_stops_the_whole_tick)
{
    sp_snake_game *game = foodless(2, false, "1..\n2..\n");
    const sp_dir commands[] = {SP_DIR_RIGHT, (sp_dir)(SP_DIR_LEFT + 1)};
    ck_assert_int_eq(sp_snake_step(game, commands, NULL), SP_ERR_INVALID);
    assert_cell(game_head(game), 0, 0);
    sp_snake_destroy(game);
}
END_TEST

SUITE(snakes_start_opposite_each_other_and_run_clear_to_the_edge,
      in_a_maze_snakes_face_the_longest_run_but_not_each_other,
      a_kept_start_displaces_the_snake_that_would_have_had_it,
      impossible_games_are_refused_with_the_cause, head_against_head_kills_both,
      swapping_cells_kills_both, two_heads_on_one_apple_kill_both_and_leave_it,
      two_heads_on_one_pair_kill_both, a_vacating_tail_may_be_entered_but_not_a_growing_one,
      a_ring_of_snakes_may_all_follow_each_other, the_tail_of_a_snake_that_crashes_stays_put,
      blocking_passes_down_a_peaceful_queue, a_crashed_snake_leaves_a_game_that_goes_on,
      the_higher_score_wins_when_the_last_snakes_crash_together,
      one_bad_command_stops_the_whole_tick)
