/* The food interface, the two sources that ship, and winning. */
#include "support/snake_games.h"

/* A user's source, which offers whatever the test tells it to. */
typedef struct waiter {
    sp_food_offer offer;
    sp_cell cell;
    int consumed;
    int destroyed;
} waiter;

static sp_food_offer waiter_peek(void *context, const sp_snake_board *board, sp_cell *cell)
{
    (void)board;
    const waiter *self = context;
    *cell = self->cell;
    return self->offer;
}

static void waiter_consume(void *context)
{
    ((waiter *)context)->consumed++;
}

static void waiter_destroy(void *context)
{
    ((waiter *)context)->destroyed++;
}

enum {
    SIDE = 8,
    DRAWS = 50000
};

/* Draws food for a board that stands still, and returns chi-square over its free cells. */
static double unevenness(const sp_snake_board *board)
{
    int counts[SIDE][SIDE] = {{0}};
    sp_food_source source;
    require(sp_food_random(&source, 1, NULL) == SP_OK);
    for (int i = 0; i < DRAWS; i++) {
        sp_cell cell;
        sp_cell again;
        require(source.peek(source.context, board, &cell) == SP_FOOD_READY);
        require(source.peek(source.context, board, &again) == SP_FOOD_READY);
        require(sp_cell_equal(cell, again) && sp_snake_board_is_free(board, cell));
        source.consume(source.context);
        counts[cell.row][cell.col]++;
    }
    source.destroy(source.context);

    const double expected = DRAWS / (double)sp_snake_board_free_count(board);
    double sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (sp_snake_board_is_free(board, (sp_cell){i / SIDE, i % SIDE})) {
            const int count = counts[i / SIDE][i % SIDE];
            sum += (count - expected) * (count - expected) / expected;
        }
    }
    return sum;
}

static sp_snake_game *game_with_free_cells(uint64_t count)
{
    sp_snake_game *game = game_with_seed((sp_snake_config){.width = SIDE, .height = SIDE}, 7);
    while (sp_snake_board_free_count(sp_snake_get_board(game)) > count) {
        require(sp_snake_move(game, game_tour(game)) >= 0);
    }
    return game;
}

START_TEST(a_list_is_served_in_order_and_then_runs_out)
{
    const sp_cell food[] = {{0, 2}, {0, 1}};
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 4, .height = 2}, food, COUNT_OF(food));
    ck_assert_int_eq(game_play(game, "R"), 0);
    ck_assert_int_eq(game_play(game, "R"), 1);
    ck_assert_int_eq(game_play(game, "DLU"), 2);
    ck_assert_uint_eq(sp_snake_board_food_count(sp_snake_get_board(game)), 0);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_PLAYING);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(listed_food_waits_under_the_body)
{
    sp_snake_game *game =
        game_with_list((sp_snake_config){.width = 3, .height = 2}, &(sp_cell){0, 0}, 1);
    assert_cell(game_food(game), 0, 0);
    ck_assert_uint_eq(sp_snake_board_free_count(sp_snake_get_board(game)), 5);
    ck_assert_int_eq(game_play(game, "R"), 0);
    ck_assert_int_eq(game_play(game, "L"), 1);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_user_can_implement_a_source)
{
    waiter self = {.offer = SP_FOOD_NONE};
    const sp_food_source source = {.context = &self,
                                   .peek = waiter_peek,
                                   .consume = waiter_consume,
                                   .destroy = waiter_destroy};
    sp_snake_game *game =
        sp_snake_create(&(sp_snake_config){.width = 9, .height = 1}, source, NULL);
    self.offer = SP_FOOD_READY;
    self.cell = (sp_cell){1, 0}; /* Off the board, so not taken. */
    ck_assert_int_eq(game_play(game, "R"), 0);
    ck_assert_int_eq(self.consumed, 0);
    self.cell = (sp_cell){0, 4};
    ck_assert_int_eq(game_play(game, "RR"), 0);
    ck_assert_int_eq(self.consumed, 1);
    self.offer = SP_FOOD_BOARD_FULL;
    ck_assert_int_eq(game_play(game, "R"), 1);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_WON);
    sp_snake_destroy(game);
    ck_assert_int_eq(self.destroyed, 1);
}
END_TEST

START_TEST(a_source_without_peek_is_refused_and_destroyed)
{
    waiter self = {0};
    const sp_food_source source = {
        .context = &self, .consume = waiter_consume, .destroy = waiter_destroy};
    sp_error error;
    ck_assert_ptr_null(
        sp_snake_create(&(sp_snake_config){.width = 2, .height = 2}, source, &error));
    assert_contains(error.message, "peek");
    ck_assert_int_eq(self.destroyed, 1);
}
END_TEST

START_TEST(a_full_board_is_a_win_that_later_moves_keep)
{
    sp_snake_game *game = game_with_free_cells(0);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_PLAYING);
    ck_assert_int_eq(sp_snake_move(game, game_tour(game)), SIDE * SIDE - 1);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_WON);
    const uint64_t tick = sp_snake_get_tick(game);
    ck_assert_int_eq(game_play(game, "UDLR"), SIDE * SIDE - 1);
    ck_assert_uint_eq(sp_snake_get_tick(game), tick);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_board_of_one_cell_is_won_at_once)
{
    sp_snake_game *game = game_with_seed((sp_snake_config){.width = 1, .height = 1}, 0);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_WON);
    ck_assert_int_eq(game_play(game, "R"), 0);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(random_food_is_uniform_on_a_sparse_board)
{
    sp_snake_game *game = game_with_free_cells(51);
    const sp_snake_board *board = sp_snake_get_board(game);
    ck_assert_uint_eq(sp_snake_board_candidate_count(board), 0);
    ck_assert_double_lt(unevenness(board), 86.66); /* 50 degrees of freedom, p = 0.001. */
    sp_snake_destroy(game);
}
END_TEST

START_TEST(random_food_is_uniform_on_a_crowded_board)
{
    sp_snake_game *game = game_with_free_cells(11);
    const sp_snake_board *board = sp_snake_get_board(game);
    ck_assert_uint_eq(sp_snake_board_candidate_count(board), 12);
    ck_assert_double_lt(unevenness(board), 29.59); /* 10 degrees of freedom, p = 0.001. */
    sp_snake_destroy(game);
}
END_TEST

SUITE(a_list_is_served_in_order_and_then_runs_out, listed_food_waits_under_the_body,
      a_user_can_implement_a_source, a_source_without_peek_is_refused_and_destroyed,
      a_full_board_is_a_win_that_later_moves_keep, a_board_of_one_cell_is_won_at_once,
      random_food_is_uniform_on_a_sparse_board, random_food_is_uniform_on_a_crowded_board)
