/* A meter that takes a segment whenever it runs out. */
#include "support/rule_games.h"

static int64_t meter(const sp_snake_game *game)
{
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    require(sp_snake_get_gauges(game, 0, gauges) == 1);
    return gauges[0].left;
}

START_TEST(a_snake_that_does_not_eat_wastes_away_and_starves)
{
    sp_snake_config config = rule_config("hunger", 1);
    config.length = 3;
    config.wrap = true;
    sp_snake_game *game = game_with_list(config, NULL, 0);
    game_play(game, "RR");
    for (size_t length = 3; length > 0; length--) {
        for (int64_t left = meter(game); left > 0; left--) {
            ck_assert(sp_snake_get_info(game, 0).length == length && meter(game) == left);
            sp_snake_move(game, SP_DIR_NONE);
        }
    }
    ck_assert_str_eq(sp_snake_get_info(game, 0).cause->name, "hunger");
    sp_snake_destroy(game);
}

START_TEST(a_meal_fills_the_meter_and_the_first_is_always_in_reach)
{
    sp_snake_config config = rule_config("hunger", 1);
    config.start = (sp_cell){0, 0};
    sp_snake_game *game = game_with_list(config, &(sp_cell){13, 19}, 1);
    game_eat_until(game, 1);
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    ck_assert(sp_snake_get_gauges(game, 0, gauges) == 1 && gauges[0].left == gauges[0].full);
    sp_snake_destroy(game);
}

START_TEST(the_meter_is_halved_by_thirty_apples_and_presses_near_its_end)
{
    sp_snake_config config = rule_config("hunger", 1);
    config.width = 46;
    config.start = (sp_cell){0, 0};
    sp_cell food[30];
    for (int i = 0; i < (int)COUNT_OF(food); i++) {
        food[i] = (sp_cell){0, i + 1};
    }
    sp_snake_game *game = game_with_list(config, food, COUNT_OF(food));
    game_eat_until(game, 1);
    ck_assert_int_eq(meter(game), 31);
    game_eat_until(game, 30);
    for (int64_t left = 16; left > 4; left--) {
        sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
        ck_assert(sp_snake_get_gauges(game, 0, gauges) == 1 && gauges[0].left == left);
        ck_assert_int_eq(gauges[0].pressing, left <= 8);
        sp_snake_move(game, SP_DIR_NONE);
    }
    sp_snake_destroy(game);
}

SUITE(the_meter_is_halved_by_thirty_apples_and_presses_near_its_end,
      a_snake_that_does_not_eat_wastes_away_and_starves,
      a_meal_fills_the_meter_and_the_first_is_always_in_reach)
