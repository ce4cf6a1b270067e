/* A head on ice cannot turn. */
#include "support/rule_games.h"

START_TEST(a_turn_on_ice_is_ignored_and_the_ice_melts)
{
    sp_snake_game *game = game_with_list(rule_config("ice", 1), &(sp_cell){4, 4}, 1);
    while (game_count_items(game, "ice") == 0) {
        game_head_for(game, (sp_cell){10, 15});
    }
    const sp_snake_item ice = game_item(game, "ice");
    while (sp_snake_can_turn(game, 0)) {
        game_head_for(game, ice.cell);
    }
    const sp_snake_info before = sp_snake_get_info(game, 0);
    sp_snake_move(game, sp_dir_turn(before.dir, 1));
    ck_assert(sp_cell_equal(game_head(game), sp_cell_step(before.head, before.dir)));
    for (int i = 0; i < ice.timer; i++) {
        game_head_for(game, (sp_cell){10, 15});
    }
    ck_assert(sp_snake_get_info(game, 0).alive && game_item(game, "ice").id != ice.id);
    sp_snake_destroy(game);
}

START_TEST(no_ice_slides_a_head_into_the_edge)
{
    size_t seen = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        sp_snake_game *game = game_with_list(rule_config("ice", seed), &(sp_cell){0, 0}, 1);
        const sp_snake_board *board = sp_snake_get_board(game);
        for (int i = 0; i < 24; i++) {
            game_head_for(game, (sp_cell){10, 15});
        }
        for (size_t i = 1; i < sp_snake_board_item_count(board); i++, seen++) {
            require(sp_board_exits(board, sp_snake_board_item(board, i).cell) == 4);
        }
        sp_snake_destroy(game);
    }
    ck_assert_uint_gt(seen, 20);
}

SUITE(a_turn_on_ice_is_ignored_and_the_ice_melts, no_ice_slides_a_head_into_the_edge)
