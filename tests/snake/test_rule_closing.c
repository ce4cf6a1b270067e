/* The board loses its outer ring, with a warning. */
#include "support/rule_games.h"

START_TEST(it_closes_to_an_arena_and_warns_of_each_ring)
{
    sp_snake_game *game = game_with_list(rule_config("closing", 1), NULL, 0);
    const sp_snake_board *board = sp_snake_get_board(game);
    for (int tick = 0; tick < 700; tick++) {
        const size_t walls = sp_snake_board_wall_count(board);
        const size_t due =
            game_item(game, "crack").timer == 1 ? game_count_items(game, "crack") : 0;
        game_head_for(game, (sp_cell){7, 10});
        require(sp_snake_board_wall_count(board) == walls + due);
    }
    ck_assert(sp_snake_get_info(game, 0).alive);
    ck_assert_uint_eq(sp_snake_board_wall_count(board), 20 * 14 - 12 * 6);
    sp_snake_destroy(game);
}

START_TEST(a_head_on_the_ring_dies_and_a_body_is_cut)
{
    for (int32_t row = 0; row < 2; row++) {
        sp_snake_config config = rule_config("closing", 1);
        config.start = (sp_cell){0, 0};
        config.wrap = true;
        config.length = 4;
        sp_snake_game *game = game_with_list(config, NULL, 0);
        while (game_item(game, "crack").timer != 1) {
            sp_snake_move(game, SP_DIR_RIGHT);
        }
        sp_snake_move(game, row == 0 ? SP_DIR_RIGHT : SP_DIR_DOWN);
        const sp_snake_info snake = sp_snake_get_info(game, 0);
        ck_assert(row == 0 ? strcmp(snake.cause->name, "closing") == 0
                           : snake.alive && snake.length == 1);
        sp_snake_destroy(game);
    }
}

SUITE(it_closes_to_an_arena_and_warns_of_each_ring, a_head_on_the_ring_dies_and_a_body_is_cut)
