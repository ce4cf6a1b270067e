/* A twin makes the player's moves turned half round. */
#include "support/snake_games.h"

static sp_snake_config mirrored(int32_t width, int32_t height)
{
    return (sp_snake_config){
        .width = width, .height = height, .rules = sp_snake_rules_named("mirror")};
}

static void expect_opposite(const sp_snake_game *game)
{
    const sp_snake_config config = sp_snake_get_config(game);
    const size_t length = sp_snake_get_info(game, 0).length;
    ck_assert_uint_eq(sp_snake_get_info(game, 1).length, length);
    for (size_t i = 0; i < length; i++) {
        const sp_cell cell = sp_snake_get_segment(game, 0, i);
        assert_cell(sp_snake_get_segment(game, 1, i), config.height - 1 - cell.row,
                    config.width - 1 - cell.col);
    }
}

START_TEST(the_twin_is_no_seat_and_eats_for_the_player)
{
    sp_snake_config config = mirrored(11, 9);
    config.length = 3;
    sp_snake_game *game = game_with_list(config, &(sp_cell){7, 7}, 1);
    ck_assert(sp_snake_count(game) == 1 && sp_snake_count_all(game) == 2);
    ck_assert_uint_eq(sp_snake_get_info(game, 1).seat, 0);
    expect_opposite(game);
    sp_snake_event events[2] = {[1].dir = SP_DIR_UP};
    ck_assert_int_eq(sp_snake_step(game, &(sp_dir){SP_DIR_RIGHT}, events), SP_OK);
    ck_assert(!events[0].ate && events[1].dir == SP_DIR_UP); /* The caller has room for seats. */
    ck_assert_int_eq(game_play(game, "RDD"), 1);
    ck_assert_uint_eq(sp_snake_get_info(game, 0).length, 4);
    expect_opposite(game);
    sp_snake_destroy(game);
}

START_TEST(the_twins_crash_ends_the_game)
{
    sp_snake_game *game = game_in_maze(mirrored(0, 0), "1.....\n....#.\n......\n", NULL, 0);
    assert_cell(sp_snake_get_info(game, 1).head, 2, 5);
    ck_assert_int_eq(game_play(game, "RD"), SP_MOVE_GAME_OVER);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_OVER);
    ck_assert_str_eq(sp_snake_get_info(game, 1).cause->name, "wall");
    ck_assert_str_eq(sp_snake_get_info(game, 0).cause->name, "twin");
    sp_snake_destroy(game);
}

static void expect_a_safe_start(sp_snake_game *game)
{
    for (int i = 0; i < 2; i++) {
        ck_assert_int_ge(sp_snake_move(game, SP_DIR_NONE), 0);
    }
    sp_snake_destroy(game);
}

START_TEST(it_starts_safely_at_the_centre_and_in_every_maze)
{
    sp_snake_config config = mirrored(9, 9);
    config.start = (sp_cell){4, 4};
    config.keep_start = true;
    expect_a_safe_start(game_with_seed(config, 1));
    expect_a_safe_start(game_with_seed(mirrored(INT32_MAX, INT32_MAX), 1));
    for (size_t i = 0; sp_snake_level_name(i) != NULL; i++) {
        sp_snake_level *maze = sp_snake_level_named(sp_snake_level_name(i), NULL);
        config = mirrored(0, 0);
        config.level = maze;
        expect_a_safe_start(game_with_seed(config, 1));
        sp_snake_level_destroy(maze);
    }
}

START_TEST(it_is_refused_with_several_snakes)
{
    sp_snake_config config = mirrored(9, 9);
    config.snakes = 2;
    sp_food_source food;
    sp_error error;
    ck_assert_int_eq(sp_food_random(&food, 1, NULL), SP_OK);
    ck_assert_ptr_null(sp_snake_create(&config, food, &error));
    assert_contains(error.message, "mirror is for one snake");
}

SUITE(the_twin_is_no_seat_and_eats_for_the_player, the_twins_crash_ends_the_game,
      it_starts_safely_at_the_centre_and_in_every_maze, it_is_refused_with_several_snakes)
