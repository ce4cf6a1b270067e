/* Numbered apples, of which only the next is food. */
#include "support/rule_games.h"

START_TEST(the_apples_ripen_in_turn)
{
    sp_snake_game *game = rule_game("order", 1);
    for (int number = 1; number <= 12; number++) {
        const sp_snake_item next = game_item(game, "unripe");
        ck_assert(game_count_items(game, "apple") == 1 && game_count_items(game, "unripe") == 2);
        ck_assert(game_item(game, "apple").number == number && next.number == number + 1);
        game_eat_until(game, number);
        ck_assert(sp_cell_equal(game_food(game), next.cell));
    }
    sp_snake_destroy(game);
}

START_TEST(a_later_apple_is_fatal)
{
    sp_snake_config config = rule_config("order", 1);
    config.foods = 5;
    sp_snake_game *game = game_with_seed(config, 1);
    ck_assert(game_count_items(game, "apple") == 1 && game_count_items(game, "unripe") == 4);
    const sp_cell unripe = game_item(game, "unripe").cell;
    const sp_snake_board *board = sp_snake_get_board(game);
    while (sp_board_head_distance(board, unripe) > 1) {
        game_head_for(game, unripe);
    }
    sp_dir dir = SP_DIR_UP;
    while (!sp_cell_equal(sp_cell_step(game_head(game), dir), unripe)) {
        dir++;
    }
    ck_assert_int_eq(sp_snake_move(game, dir), SP_MOVE_GAME_OVER);
    ck_assert_str_eq(sp_snake_get_info(game, 0).cause->name, "unripe");
    sp_snake_destroy(game);
}

SUITE(the_apples_ripen_in_turn, a_later_apple_is_fatal)
