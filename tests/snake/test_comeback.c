/* Rounds in which a snake that crashes comes back, and a limit on time. */
#include "support/rule_games.h"

START_TEST(a_snake_keeps_its_score_and_returns_to_its_nest)
{
    sp_snake_config config = rule_config("", 1);
    config.comeback = 5;
    config.start.col = 17;
    sp_snake_game *game = game_with_list(config, &(sp_cell){7, 18}, 1);
    ck_assert_int_eq(game_play(game, "RRR"), SP_MOVE_GAME_OVER);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_PLAYING);
    const sp_snake_item nest = game_item(game, "nest");
    ck_assert(nest.owner == 1 && nest.timer == 5 && sp_snake_get_info(game, 0).length == 0);
    ck_assert_int_eq(game_play(game, "RRRR"), SP_MOVE_GAME_OVER);
    ck_assert_int_eq(game_play(game, "R"), 1);
    ck_assert(sp_cell_equal(game_head(game), nest.cell) && game_count_items(game, "nest") == 0);
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(sp_snake_move(game, SP_DIR_NONE), 1);
    }
    ck_assert_uint_eq(sp_snake_get_info(game, 0).length, 3);
    sp_snake_destroy(game);
}

START_TEST(when_time_is_up_the_highest_score_wins_alive_or_not)
{
    sp_snake_config config = rule_config("", 1);
    config.snakes = 2;
    config.comeback = 20;
    config.time_limit = 6;
    sp_snake_game *game = game_with_list(config, &(sp_cell){2, 4}, 1);
    game_ticks(game, "UL UL UL UL UL");
    ck_assert(sp_snake_get_state(game) == SP_SNAKE_PLAYING && !sp_snake_get_info(game, 0).alive);
    game_ticks(game, "UL");
    ck_assert(sp_snake_get_state(game) == SP_SNAKE_WON && sp_snake_get_winner(game) == 0);
    sp_snake_destroy(game);
}

START_TEST(a_crash_names_the_other_snake)
{
    sp_snake_config config = rule_config("", 1);
    config.snakes = 2;
    sp_snake_game *game = game_in_maze(config, "1.2\n", NULL, 0);
    game_ticks(game, "RL");
    ck_assert(sp_snake_get_info(game, 0).obstacle == 1 && sp_snake_get_info(game, 1).obstacle == 0);
    sp_snake_destroy(game);
}

SUITE(a_snake_keeps_its_score_and_returns_to_its_nest,
      when_time_is_up_the_highest_score_wins_alive_or_not, a_crash_names_the_other_snake)
