/* Hedgehogs walk to and fro, and kill a head. */
#include "support/rule_games.h"

START_TEST(one_walks_its_lane_and_turns_back)
{
    sp_snake_game *game = game_with_list(rule_config("hedgehogs", 1), NULL, 0);
    const sp_snake_item first = game_item(game, "hedgehog");
    const sp_cell step = sp_dir_delta(first.dir);
    int turns = 0;
    for (int tick = 1; tick <= 100; tick++) {
        const sp_snake_item before = game_item(game, "hedgehog");
        game_head_for(game, (sp_cell){7, 10});
        const sp_snake_item now = game_item(game, "hedgehog");
        const bool stepped = sp_cell_equal(now.cell, sp_cell_step(before.cell, before.dir));
        require((tick % 2 == 0) == (stepped || now.dir != before.dir));
        require(step.row != 0 ? now.cell.col == first.cell.col : now.cell.row == first.cell.row);
        turns += now.dir != before.dir;
    }
    ck_assert_int_ge(turns, 2);
    sp_snake_destroy(game);
}

START_TEST(there_is_one_more_every_few_apples)
{
    sp_snake_game *game = rule_game("hedgehogs", 2);
    game_eat_until(game, 3);
    ck_assert_uint_eq(game_count_items(game, "hedgehog"), 1);
    game_eat_until(game, 8);
    ck_assert_uint_eq(game_count_items(game, "hedgehog"), 3);
    sp_snake_destroy(game);
}

START_TEST(one_kills_a_head_that_chases_it)
{
    sp_snake_game *game = game_with_list(rule_config("hedgehogs", 1), NULL, 0);
    for (int i = 0; i < 100 && sp_snake_get_info(game, 0).alive; i++) {
        const sp_cell to = game_item(game, "hedgehog").cell;
        const sp_cell head = game_head(game);
        const sp_dir along = head.col < to.col ? SP_DIR_RIGHT : SP_DIR_LEFT;
        const sp_dir down = head.row < to.row ? SP_DIR_DOWN : SP_DIR_UP;
        sp_snake_move(game, head.col != to.col ? along : down);
    }
    ck_assert_str_eq(sp_snake_get_info(game, 0).cause->name, "hedgehog");
    sp_snake_destroy(game);
}

SUITE(one_walks_its_lane_and_turns_back, there_is_one_more_every_few_apples,
      one_kills_a_head_that_chases_it)
