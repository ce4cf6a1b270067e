/* The strategy for the last few apples on an odd-by-odd board. */
#include "ai/ending.h"
#include "support/snake_games.h"

enum {
    MAX_PLAN = 16
};

/* From 0,0 of a 3x3 board, these lie clockwise round the edge, and then in the centre. */
static const sp_cell SPIRAL[] = {{0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}, {1, 0}, {1, 1}};
static const sp_snake_config SMALL = {.width = 3, .height = 3};

static ending *ending_for(sp_snake_config config)
{
    ending *e = sp_ending_create(config.width, config.height);
    require(e != NULL);
    return e;
}

/* Returns the moves to the next meal, having checked that they are the ones that it showed. */
static int eat(ending *e, sp_snake_game *game)
{
    const size_t length = sp_snake_get_info(game, 0).length;
    int moves = 0;
    while (sp_snake_get_info(game, 0).length == length) {
        require(sp_ending_adopt(e, game) && moves < 100);
        sp_dir plan[MAX_PLAN];
        const sp_dir first = sp_ending_choose(e);
        const size_t count = sp_ending_plan(e, plan, MAX_PLAN);
        for (size_t i = 0; i < count; i++, moves++) {
            require(plan[i] == (i == 0 ? first : sp_ending_choose(e)));
            require(sp_snake_move(game, plan[i]) >= 0);
        }
        require(!sp_ending_has_move(e));
    }
    return moves;
}

static bool adopts_after(sp_snake_config config, const sp_cell *food, size_t count,
                         const char *moves)
{
    sp_snake_game *game = game_with_list(config, food, count);
    ending *e = ending_for(config);
    require(game_play(game, moves) >= 0);
    const bool adopted = sp_ending_adopt(e, game);
    sp_ending_destroy(e);
    sp_snake_destroy(game);
    return adopted;
}

START_TEST(takes_the_last_apple_without_a_lap)
{
    sp_snake_game *game = game_with_list(SMALL, SPIRAL, COUNT_OF(SPIRAL));
    ending *e = ending_for(SMALL);
    game_play(game, "RRDDLLUU");
    ck_assert_int_eq(eat(e, game), 2);
    ck_assert_uint_eq(sp_snake_get_info(game, 0).length, 9);
    sp_ending_destroy(e);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(keeps_moving_without_food)
{
    sp_snake_game *game = game_with_list(SMALL, SPIRAL, 5);
    ending *e = ending_for(SMALL);
    game_play(game, "RRDDL");
    for (int i = 0; i < 50; i++) {
        require(sp_ending_adopt(e, game) && sp_snake_move(game, sp_ending_choose(e)) >= 0);
    }
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_PLAYING);
    sp_ending_destroy(e);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(adopts_only_a_long_snake_with_one_food)
{
    sp_snake_config config = SMALL;
    ck_assert(!adopts_after(config, SPIRAL, COUNT_OF(SPIRAL), "RRD"));
    ck_assert(adopts_after(config, SPIRAL, COUNT_OF(SPIRAL), "RRDD"));
    config.foods = 2;
    ck_assert(!adopts_after(config, SPIRAL, COUNT_OF(SPIRAL), "RRDD"));
}
END_TEST

START_TEST(does_not_adopt_a_body_that_crosses_an_edge)
{
    const sp_snake_config config = {.width = 3, .height = 3, .wrap = true};
    const sp_cell food[] = {{0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}};
    ck_assert(!adopts_after(config, food, COUNT_OF(food), "LDDL"));
    ck_assert(adopts_after(config, food, COUNT_OF(food), "LDDLLU"));
}
END_TEST

SUITE(takes_the_last_apple_without_a_lap, keeps_moving_without_food,
      adopts_only_a_long_snake_with_one_food, does_not_adopt_a_body_that_crosses_an_edge)
