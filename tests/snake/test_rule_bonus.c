/* A mouse after every fifth apple, and a multiplier for quick ones. */
#include "support/rule_games.h"

START_TEST(quick_apples_multiply_their_points)
{
    const sp_cell food[] = {{7, 11}, {7, 12}, {7, 13}, {0, 0}};
    sp_snake_game *game = game_with_list(rule_config("bonus", 1), food, COUNT_OF(food));
    ck_assert_int_eq(game_play(game, "RRR"), 3);
    ck_assert_int_eq(sp_snake_get_info(game, 0).points, 1 + 2 + 3);
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    ck_assert(sp_snake_get_gauges(game, 0, gauges) == 1 && gauges[0].number == 4);
    game_eat_until(game, 4); /* It is 20 moves away. */
    ck_assert_int_eq(sp_snake_get_info(game, 0).points, 1 + 2 + 3 + 1);
    sp_snake_destroy(game);
}

START_TEST(a_mouse_is_worth_more_the_sooner_it_is_caught)
{
    int64_t worth[2];
    for (int late = 0; late < 2; late++) {
        const sp_cell food[] = {{7, 11}, {7, 12}, {7, 13}, {7, 14}, {7, 15}};
        sp_snake_game *game = game_with_list(rule_config("bonus", 1), food, COUNT_OF(food));
        game_play(game, "RRRR");
        ck_assert_uint_eq(game_count_items(game, "mouse"), 0);
        game_play(game, late ? "RUULLDDRR" : "R");
        const int64_t before = sp_snake_get_info(game, 0).points;
        while (game_count_items(game, "mouse") > 0) {
            game_head_for(game, game_item(game, "mouse").cell);
        }
        const sp_snake_info snake = sp_snake_get_info(game, 0);
        ck_assert(snake.score == 5 && snake.length == 6);
        worth[late] = snake.points - before;
        sp_snake_destroy(game);
    }
    ck_assert(worth[0] > worth[1] && worth[1] > 0);
}

SUITE(quick_apples_multiply_their_points, a_mouse_is_worth_more_the_sooner_it_is_caught)
