/* Pickups: scissors, a clock, a helmet and a magnet. */
#include "support/rule_games.h"

/* Finds a seed whose first pickup is of this kind, and takes it with a snake of length 6. */
static sp_snake_game *pick_up(const char *kind)
{
    for (uint64_t seed = 1;; seed++) {
        sp_snake_config config = rule_config("powerups", seed);
        config.length = 6;
        sp_snake_game *game = game_with_list(config, &(sp_cell){0, 0}, 1);
        while (sp_snake_board_item_count(sp_snake_get_board(game)) == 1) {
            game_head_for(game, config.start);
        }
        sp_snake_change change = {0};
        while (game_count_items(game, kind) > 0) {
            game_head_for(game, game_item(game, kind).cell);
        }
        if (game_change(game, SP_CHANGE_TAKEN, &change)) {
            return game;
        }
        sp_snake_destroy(game);
    }
}

START_TEST(scissors_take_a_third)
{
    sp_snake_game *game = pick_up("scissors");
    ck_assert_uint_eq(sp_snake_get_info(game, 0).length, 4);
    sp_snake_destroy(game);
}

START_TEST(a_clock_slows_the_ticks_for_a_while)
{
    sp_snake_game *game = pick_up("clock");
    ck_assert_int_lt(sp_snake_get_pace(game), 100);
    for (int i = 0; i < 40; i++) {
        game_head_for(game, (sp_cell){7, 10});
    }
    ck_assert_int_eq(sp_snake_get_pace(game), 100);
    sp_snake_destroy(game);
}

START_TEST(a_helmet_survives_one_crash)
{
    sp_snake_game *game = pick_up("helmet");
    sp_snake_event event = {0};
    while (!event.blocked) {
        ck_assert(sp_snake_step(game, &(sp_dir){SP_DIR_NONE}, &event) == SP_OK);
        ck_assert_int_eq(event.crash, SP_CRASH_NONE);
    }
    ck_assert_int_eq(sp_snake_move(game, SP_DIR_NONE), 0); /* There is time to turn. */
    for (int i = 0; i < 4; i++) {
        sp_snake_move(game, SP_DIR_NONE);
    }
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_OVER);
    sp_snake_destroy(game);
}

START_TEST(a_magnet_draws_an_apple_in)
{
    sp_snake_game *game = pick_up("magnet");
    while (sp_snake_get_info(game, 0).score == 0) {
        const sp_cell apple = game_food(game);
        game_head_for(game, apple);
        sp_snake_change change;
        if (game_change(game, SP_CHANGE_MOVED, &change)) {
            sp_snake_destroy(game);
            return;
        }
    }
    ck_abort_msg("the apple never moved");
}

SUITE(scissors_take_a_third, a_clock_slows_the_ticks_for_a_while, a_helmet_survives_one_crash,
      a_magnet_draws_an_apple_in)
