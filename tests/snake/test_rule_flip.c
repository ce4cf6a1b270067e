/* After each apple the tail becomes the head. */
#include "support/snake_games.h"

static sp_snake_config flipping(void)
{
    return (sp_snake_config){
        .width = 9, .height = 9, .start = {4, 2}, .rules = sp_snake_rules_named("flip")};
}

START_TEST(a_meal_turns_the_snake_round)
{
    sp_snake_config config = flipping();
    config.length = 3;
    sp_snake_game *game = game_with_list(config, &(sp_cell){2, 3}, 1);
    ck_assert_int_eq(game_play(game, "RUU"), 1);
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    assert_cell(snake.head, 4, 2);
    assert_cell(sp_snake_get_segment(game, 0, 3), 2, 3);
    ck_assert(snake.dir == SP_DIR_LEFT && snake.length == 4);
    ck_assert_int_eq(sp_snake_get_change(game, sp_snake_change_count(game) - 1).kind,
                     SP_CHANGE_TURNED);
    sp_snake_move(game, SP_DIR_NONE);
    assert_cell(game_head(game), 4, 1);
    assert_cell(sp_snake_get_segment(game, 0, 3), 3, 3);
    sp_snake_destroy(game);
}

START_TEST(the_new_head_goes_on_through_an_edge_or_a_portal)
{
    sp_snake_config config = flipping();
    config.wrap = true;
    config.start.col = 8;
    sp_snake_game *game = game_with_list(config, &(sp_cell){4, 0}, 1);
    game_play(game, "R");
    ck_assert_int_eq(sp_snake_get_info(game, 0).dir, SP_DIR_LEFT);
    sp_snake_destroy(game);

    game = game_in_maze(flipping(), ".1a..\n.....\n.a...\n", &(sp_cell){2, 2}, 1);
    game_play(game, "R");
    assert_cell(game_head(game), 0, 1);
    ck_assert_int_eq(sp_snake_get_info(game, 0).dir, SP_DIR_LEFT);
    sp_snake_destroy(game);
}

START_TEST(after_a_teleport_it_faces_an_open_cell)
{
    sp_snake_config config = flipping();
    config.start.col = 0;
    config.pairs = true;
    sp_snake_game *game = game_with_list(config, (sp_cell[]){{4, 1}, {7, 7}}, 2);
    game_play(game, "R");
    assert_cell(game_head(game), 4, 0);
    ck_assert_int_eq(sp_snake_move(game, SP_DIR_NONE), 1);
    sp_snake_destroy(game);
}

SUITE(a_meal_turns_the_snake_round, the_new_head_goes_on_through_an_edge_or_a_portal,
      after_a_teleport_it_faces_an_open_cell)
