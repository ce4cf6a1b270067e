/* The tail never moves. */
#include "support/rule_games.h"

START_TEST(every_move_grows_and_the_trail_kills)
{
    sp_snake_game *game = game_with_list(rule_config("trail", 1), NULL, 0);
    ck_assert_int_eq(game_play(game, "RDL"), 0);
    ck_assert_uint_eq(sp_snake_get_info(game, 0).length, 4);
    assert_cell(sp_snake_get_segment(game, 0, 3), 7, 10);
    ck_assert_int_eq(game_play(game, "U"), SP_MOVE_GAME_OVER);
    sp_snake_destroy(game);
}

START_TEST(an_apple_that_is_fenced_off_moves_to_the_heads_side)
{
    sp_snake_config config = rule_config("trail", 1);
    config.start = (sp_cell){0, 2};
    sp_snake_game *game = game_with_list(config, &(sp_cell){0, 0}, 1);
    game_play(game, "DDLL");
    assert_cell(game_food(game), 0, 0);
    game_play(game, "DDD");
    ck_assert(game_food(game).row > 2 || game_food(game).col > 2);
    sp_snake_destroy(game);
}

SUITE(every_move_grows_and_the_trail_kills, an_apple_that_is_fenced_off_moves_to_the_heads_side)
