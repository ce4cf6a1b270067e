/* Choosing a game of Snake by its options. */
#include "options/snake_setup.h"
#include "support/snake_games.h"

static void set(snake_setup *setup, const char *name, const char *text)
{
    ck_assert_int_eq(snake_setup_set(setup, name, text, NULL), SP_OK);
}

START_TEST(options_reach_the_game_through_a_copy)
{
    snake_setup setup = snake_setup_default();
    set(&setup, "size", "3x2");
    set(&setup, "start", "0,0");
    set(&setup, "food-at", " 1,2  0, 1 ");
    set(&setup, "wrap", "on");
    set(&setup, "reverse", "crash");
    snake_setup copy;
    ck_assert_int_eq(snake_setup_copy(&copy, &setup, NULL), SP_OK);
    snake_setup_release(&setup);
    sp_snake_game *game = snake_setup_start(&copy, NULL);
    snake_setup_release(&copy);
    ck_assert_int_eq(game_play(game, "RDRULU"), 2);
    ck_assert_int_eq(game_play(game, "D"), SP_MOVE_GAME_OVER);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(by_default_the_start_is_central_and_the_food_is_seeded)
{
    snake_setup setup = snake_setup_default();
    set(&setup, "width", "9");
    set(&setup, "height", "4");
    set(&setup, "seed", "18446744073709551615");
    sp_snake_game *game = snake_setup_start(&setup, NULL);
    sp_snake_game *twin =
        game_with_seed((sp_snake_config){.width = 9, .height = 4, .start = {2, 4}}, UINT64_MAX);
    ck_assert(setup.has_seed && game_equal(game, twin));
    sp_snake_destroy(game);
    sp_snake_destroy(twin);
}
END_TEST

START_TEST(a_speed_is_a_name_or_a_number)
{
    snake_setup setup = snake_setup_default();
    set(&setup, "speed", "Fast");
    ck_assert_str_eq(snake_speed_name(setup.speed), "fast");
    set(&setup, "speed", "60");
    ck_assert(setup.speed == 60 && snake_speed_name(setup.speed) == NULL);
}
END_TEST

START_TEST(a_bad_value_is_named_and_changes_nothing)
{
    const char *const bad[][2] = {{"size", "0x3"},     {"width", "2147483648"}, {"height", "-1"},
                                  {"speed", "61"},     {"seed", "many"},        {"start", "1,2 3"},
                                  {"food-at", "1;2"},  {"wrap", "maybe"},       {"reverse", "back"},
                                  {"colour", "colour"}};
    const snake_setup before = snake_setup_default();
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        snake_setup setup = before;
        sp_error error;
        ck_assert_int_eq(snake_setup_set(&setup, bad[i][0], bad[i][1], &error), SP_ERR_INVALID);
        assert_contains(error.message, bad[i][1]);
        ck_assert(setup.rules.width == before.rules.width &&
                  setup.rules.height == before.rules.height);
        ck_assert(setup.speed == before.speed && setup.rules.reverse == before.rules.reverse);
        ck_assert(!setup.has_seed && !setup.has_start && setup.food == NULL);
    }
}
END_TEST

START_TEST(a_cell_off_the_board_is_blamed_on_its_flag)
{
    snake_setup setup = snake_setup_default();
    sp_error error;
    set(&setup, "food-at", "0,0 2,0");
    ck_assert_int_eq(snake_setup_check(&setup, &error), SP_OK);
    set(&setup, "size", "3x2");
    ck_assert_int_eq(snake_setup_check(&setup, &error), SP_ERR_INVALID);
    assert_contains(error.message, "--food-at: 2,0 is off the 3x2 board");
    set(&setup, "start", "0,3");
    ck_assert_int_eq(snake_setup_check(&setup, &error), SP_ERR_INVALID);
    assert_contains(error.message, "--start: 0,3");
    snake_setup_release(&setup);
}
END_TEST

SUITE(options_reach_the_game_through_a_copy, by_default_the_start_is_central_and_the_food_is_seeded,
      a_speed_is_a_name_or_a_number, a_bad_value_is_named_and_changes_nothing,
      a_cell_off_the_board_is_blamed_on_its_flag)
