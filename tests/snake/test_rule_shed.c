/* Every fifth apple the back half stays behind. */
#include "support/rule_games.h"

START_TEST(the_back_half_blocks_until_it_crumbles)
{
    sp_snake_config config = rule_config("shed", 1);
    config.start.col = 0;
    config.length = 5;
    const sp_cell food[] = {{7, 5}, {7, 6}, {7, 7}, {7, 8}, {7, 9}};
    sp_snake_game *game = game_with_list(config, food, COUNT_OF(food));
    game_play(game, "RRRRRRRR");
    ck_assert_uint_eq(game_count_items(game, "skin"), 0);
    ck_assert_int_eq(game_play(game, "R"), 5);
    ck_assert(sp_snake_get_info(game, 0).length == 5 && game_count_items(game, "skin") == 5);
    assert_cell(game_item(game, "skin").cell, 7, 0);

    sp_snake_game *rash = sp_snake_copy(game, NULL);
    ck_assert_int_eq(game_play(rash, "ULLLLLD"), SP_MOVE_GAME_OVER);
    ck_assert_str_eq(sp_snake_get_info(rash, 0).cause->name, "skin");
    sp_snake_destroy(rash);
    for (int i = game_item(game, "skin").timer + 8; i > 0; i--) {
        game_head_for(game, (sp_cell){3, 14});
    }
    ck_assert(sp_snake_get_info(game, 0).alive && game_count_items(game, "skin") == 0);
    sp_snake_destroy(game);
}

START_TEST(a_gauge_counts_down_to_each_skin_and_later_skins_last_longer)
{
    sp_snake_config config = rule_config("shed", 1);
    config.start.col = 0;
    sp_cell food[10];
    for (int i = 0; i < (int)COUNT_OF(food); i++) {
        food[i] = (sp_cell){7, i + 1};
    }
    sp_snake_game *game = game_with_list(config, food, COUNT_OF(food));
    for (int eaten = 0; eaten < (int)COUNT_OF(food); eaten++) {
        sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
        ck_assert(sp_snake_get_gauges(game, 0, gauges) == 1 && gauges[0].left == 5 - eaten % 5);
        ck_assert_int_eq(gauges[0].pressing, eaten % 5 == 4);
        game_play(game, "R");
    }
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_item latest = sp_snake_board_item(board, sp_snake_board_item_count(board) - 1);
    ck_assert_int_ge(latest.lifetime, game_item(game, "skin").lifetime + 100);
    sp_snake_destroy(game);
}

SUITE(a_gauge_counts_down_to_each_skin_and_later_skins_last_longer,
      the_back_half_blocks_until_it_crumbles)
