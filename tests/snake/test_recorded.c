/*
 * Recorded games, which pin the generator and the placement of food: if one fails, stored seeds no
 * longer give the same game. A sample holds "width height seed", and then a line for each meal:
 * the food's row and column, and the moves that reach it. The snake starts at the top left.
 */
#include <inttypes.h>
#include <stdio.h>

#include "support/snake_games.h"

static void replay(const char *path)
{
    FILE *file = fopen(path, "r");
    require(file != NULL);
    sp_snake_config config = {0};
    uint64_t seed = 0;
    require(fscanf(file, "%" SCNd32 "%" SCNd32 "%" SCNu64, &config.width, &config.height, &seed) ==
            3);
    sp_snake_game *game = game_with_seed(config, seed);
    sp_cell food;
    char moves[128];
    for (int64_t score = 1;
         fscanf(file, "%" SCNd32 "%" SCNd32 "%127s", &food.row, &food.col, moves) == 3; score++) {
        assert_cell(game_food(game), food.row, food.col);
        ck_assert_int_eq(game_play(game, moves), score);
    }
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_WON);
    sp_snake_destroy(game);
    fclose(file);
}

START_TEST(a_small_board_with_seed_zero)
{
    replay(SAMPLES "/snake/full-4x4.txt");
}
END_TEST

START_TEST(a_board_of_several_tiles)
{
    replay(SAMPLES "/snake/full-9x10.txt");
}
END_TEST

START_TEST(a_seed_above_two_to_the_63)
{
    replay(SAMPLES "/snake/full-7x6.txt");
}
END_TEST

SUITE(a_small_board_with_seed_zero, a_board_of_several_tiles, a_seed_above_two_to_the_63)
