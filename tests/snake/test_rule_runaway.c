/* Apples step away from the nearest head. */
#include "support/rule_games.h"

START_TEST(an_apple_flees_every_second_tick_until_it_is_cornered)
{
    sp_snake_config config = rule_config("runaway", 1);
    config.height = 3;
    config.start = (sp_cell){1, 10};
    sp_snake_game *game = game_with_list(config, &(sp_cell){1, 14}, 1);
    const uint64_t id = game_item(game, "apple").id;
    game_play(game, "R");
    assert_cell(game_food(game), 1, 14);
    game_play(game, "R");
    ck_assert_int_eq(sp_board_head_distance(sp_snake_get_board(game), game_food(game)), 3);
    ck_assert(game_item(game, "apple").id == id);
    game_eat_until(game, 1);
    sp_snake_destroy(game);
}

START_TEST(an_apple_that_is_far_away_stays)
{
    sp_snake_game *game = game_with_list(rule_config("runaway", 1), &(sp_cell){2, 2}, 1);
    game_play(game, "RRRR");
    assert_cell(game_food(game), 2, 2);
    sp_snake_destroy(game);
}

SUITE(an_apple_flees_every_second_tick_until_it_is_cornered, an_apple_that_is_far_away_stays)
