/* The general-purpose player: short ways to food, staying alive, and boards of any shape. */
#include "ai/forage.h"
#include "support/snake_games.h"

/* Plays until the game ends, the score is reached or the moves run out. Returns the moves made. */
static uint64_t play(sp_snake_game *game, int64_t score, uint64_t limit)
{
    forage *f = sp_forage_create(sp_snake_get_board(game));
    require(f != NULL);
    uint64_t moves = 0;
    for (; moves < limit && sp_snake_get_state(game) == SP_SNAKE_PLAYING &&
           sp_snake_get_info(game, 0).score < score;
         moves++) {
        sp_snake_move(game, sp_forage_choose(f, game));
    }
    sp_forage_destroy(f);
    return moves;
}

static uint64_t moves_to_eat(sp_snake_config config, sp_cell food)
{
    sp_snake_game *game = game_with_list(config, &food, 1);
    const uint64_t moves = play(game, 1, 2000);
    ck_assert_int_eq(sp_snake_get_info(game, 0).score, 1);
    sp_snake_destroy(game);
    return moves;
}

START_TEST(takes_a_shortest_way_to_near_and_far_food)
{
    const sp_snake_config config = {.width = INT32_MAX, .height = 1000, .start = {500, 500}};
    ck_assert_uint_eq(moves_to_eat(config, (sp_cell){497, 504}), 7);
    ck_assert_uint_eq(moves_to_eat(config, (sp_cell){999, 0}), 999);
}
END_TEST

START_TEST(crosses_the_seam_when_that_is_shorter)
{
    static const int32_t SIDES[] = {12, 128, 129, INT32_MAX};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        const int32_t side = SIDES[i];
        sp_snake_config config = {.width = side, .height = side, .start = {1, 1}, .wrap = true};
        ck_assert_uint_eq(moves_to_eat(config, (sp_cell){side - 2, side - 1}), 5);
        config.start = (sp_cell){side - 2, side - 1};
        ck_assert_uint_eq(moves_to_eat(config, (sp_cell){1, 1}), 5);
    }
    const sp_snake_config huge = {.width = INT32_MAX, .height = 3, .wrap = true};
    ck_assert_uint_eq(moves_to_eat(huge, (sp_cell){0, INT32_MAX - 400}), 400);
}
END_TEST

START_TEST(eats_in_a_corridor_and_fills_a_ring)
{
    ck_assert_uint_eq(moves_to_eat((sp_snake_config){.width = 1, .height = 300}, (sp_cell){299, 0}),
                      299);
    for (int32_t cells = 1; cells <= 12; cells++) {
        const sp_snake_config ring = {
            .width = cells, .height = 1, .wrap = true, .reverse = SP_REVERSE_CRASH};
        sp_snake_game *game = game_with_seed(ring, 7);
        play(game, cells, 1000);
        ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_WON);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(never_crashes_and_fills_most_of_a_small_board)
{
    for (int32_t i = 0; i < 72; i++) {
        const sp_snake_config config = {.width = 3 + i % 6,
                                        .height = 3 + i / 6 % 6,
                                        .wrap = i >= 36,
                                        .reverse = SP_REVERSE_CRASH};
        sp_snake_game *game = game_with_seed(config, (uint64_t)i);
        play(game, INT64_MAX, 3000);
        ck_assert_int_ne(sp_snake_get_state(game), SP_SNAKE_OVER);
        ck_assert_int_ge(sp_snake_get_info(game, 0).score, config.width * config.height * 2 / 3);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(keeps_eating_on_a_board_wider_than_its_window)
{
    sp_snake_game *game = game_with_seed((sp_snake_config){.width = 300, .height = 8}, 3);
    play(game, 150, 60000);
    ck_assert_int_eq(sp_snake_get_info(game, 0).score, 150);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(steers_by_cost_but_not_into_a_dead_end)
{
    /* The body walls off the top left corner, and the head is beside it. */
    static const sp_cell FOOD[] = {{4, 0}, {3, 0}, {2, 0}, {1, 0}, {1, 1}, {0, 1}};
    const sp_snake_config config = {.width = 6, .height = 6, .start = {5, 0}};
    sp_snake_game *game = game_with_list(config, FOOD, COUNT_OF(FOOD));
    forage *f = sp_forage_create(sp_snake_get_board(game));
    game_play(game, "UUUUR");
    ck_assert_int_eq(sp_forage_steer(f, game, (const int32_t[]){3, 2, 1, 0}), SP_DIR_DOWN);
    game_play(game, "U");
    ck_assert_int_eq(sp_forage_steer(f, game, (const int32_t[]){1, 3, 2, 0}), SP_DIR_RIGHT);
    sp_forage_destroy(f);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(goes_round_a_body_far_longer_than_its_window)
{
    enum {
        LENGTH = 40000
    };
    sp_cell *food = calloc(LENGTH, sizeof *food);
    require(food != NULL);
    for (int32_t i = 0; i < LENGTH - 1; i++) {
        food[i] = (sp_cell){5, i + 1};
    }
    food[LENGTH - 1] = (sp_cell){5 + 1, LENGTH - 10};
    const sp_snake_config config = {.width = INT32_MAX, .height = 12, .start = {5, 0}};
    sp_snake_game *game = game_with_list(config, food, LENGTH);
    for (int32_t i = 0; i < LENGTH - 1; i++) {
        sp_snake_move(game, SP_DIR_RIGHT);
    }
    game_play(game, "UL");
    /* It turns round by the row above, passes the end of the body, and comes back below it. */
    ck_assert_uint_eq(play(game, LENGTH, 100), 1 + 2 + 3 + 10);
    ck_assert_int_eq(sp_snake_get_info(game, 0).score, LENGTH);
    sp_snake_destroy(game);
    free(food);
}
END_TEST

SUITE(takes_a_shortest_way_to_near_and_far_food, crosses_the_seam_when_that_is_shorter,
      eats_in_a_corridor_and_fills_a_ring, never_crashes_and_fills_most_of_a_small_board,
      keeps_eating_on_a_board_wider_than_its_window, steers_by_cost_but_not_into_a_dead_end,
      goes_round_a_body_far_longer_than_its_window)
