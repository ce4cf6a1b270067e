/* A snake that crashes turns into apples. */
#include "support/rule_games.h"

START_TEST(its_cells_become_apples_outside_any_serving)
{
    sp_snake_config config = rule_config("feast", 1);
    config.snakes = 3;
    config.length = 4;
    sp_snake_game *game = game_with_list(config, (sp_cell[]){{13, 0}, {13, 1}}, 2);
    ck_assert_int_eq(game_ticks(game, "ULD ULD ULD ULD").of[0].crash, SP_CRASH_EDGE);
    ck_assert_uint_eq(game_count_items(game, "apple"), 1 + 4);
    for (size_t i = 1; i <= 4; i++) {
        const sp_snake_item apple = sp_snake_board_item(sp_snake_get_board(game), i);
        assert_cell(apple.cell, (int32_t)i - 1, 4);
        ck_assert_uint_eq(apple.serving, 0);
    }
    sp_snake_destroy(game);
}

SUITE(its_cells_become_apples_outside_any_serving)
