/* The strategy of lanes: its invariant, its promise to reach the food, and its quality. */
#include "ai/tree.h"
#include "base/rng.h"
#include "support/heap.h"
#include "support/snake_games.h"

enum {
    MAX_PLAN = 256
};

static tree *tree_for(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    tree *t = sp_tree_create(sp_snake_board_width(board), sp_snake_board_height(board));
    require(t != NULL && sp_tree_adopt(t, game));
    return t;
}

static size_t length_of(const sp_snake_game *game)
{
    return sp_snake_get_info(game, 0).length;
}

static void move_in_lane(const tree *t, sp_snake_game *game, sp_dir dir)
{
    require(sp_tree_lane_allows(t, game_head(game), dir));
    require(sp_snake_move(game, dir) >= 0);
}

/* Plays to a win within the lanes, never going hungry for longer than promised. Frees the game. */
static uint64_t fill(sp_snake_game *game, int32_t area)
{
    /* Food on a twin may wait for a gap to open, then for the body to leave the other twin. */
    const int32_t patience = area % 2 == 0 ? area : 3 * area;
    tree *t = tree_for(game);
    while (sp_snake_get_state(game) == SP_SNAKE_PLAYING) {
        const size_t length = length_of(game);
        for (int32_t moves = 0; length_of(game) == length; moves++) {
            require(moves < patience);
            move_in_lane(t, game, sp_tree_choose(t, game));
        }
    }
    require(sp_snake_get_state(game) == SP_SNAKE_WON && length_of(game) == (size_t)area);
    const uint64_t ticks = sp_snake_get_tick(game);
    sp_tree_destroy(t);
    sp_snake_destroy(game);
    return ticks;
}

static uint64_t fill_from(int32_t width, int32_t height, int32_t start, uint64_t seed)
{
    const sp_snake_config config = {.width = width,
                                    .height = height,
                                    .start = {start / width, start % width},
                                    .reverse = SP_REVERSE_CRASH};
    return fill(game_with_seed(config, seed), width * height);
}

static uint64_t mean_steps(int32_t side, int32_t games)
{
    uint64_t total = 0;
    for (int32_t i = 0; i < games; i++) {
        total += fill_from(side, side, i * 37 % (side * side), UINT64_C(2000000) + (uint64_t)i);
    }
    return total / (uint64_t)games;
}

/* Returns whether the head may move there, which it may if the tail is just leaving. */
static bool is_open(const sp_snake_game *game, sp_dir dir, int32_t side)
{
    const sp_cell to = sp_cell_step(game_head(game), dir);
    bool open = to.row >= 0 && to.row < side && to.col >= 0 && to.col < side;
    for (size_t i = 0; i + 1 < length_of(game); i++) {
        open = open && !sp_cell_equal(sp_snake_get_segment(game, 0, i), to);
    }
    return open;
}

/* Makes a random move along the lanes. The invariant says that there always is one. */
static void wander(const tree *t, sp_snake_game *game, int32_t side, sp_rng *rng)
{
    sp_dir dir = sp_dir_turn(SP_DIR_UP, sp_rng_below(rng, 4));
    for (int turns = 0; !sp_tree_lane_allows(t, game_head(game), dir) || !is_open(game, dir, side);
         turns++) {
        require(turns < 3);
        dir = sp_dir_turn(dir, 1);
    }
    move_in_lane(t, game, dir);
}

START_TEST(fills_small_boards_from_every_start)
{
    uint64_t seed = 0;
    for (int32_t width = 2; width <= 8; width++) {
        for (int32_t height = 2; height <= 8; height++) {
            for (int32_t start = 0; start < width * height; start++) {
                fill_from(width, height, start, seed++);
            }
        }
    }
}
END_TEST

START_TEST(fills_long_thin_boards)
{
    fill_from(100, 2, 0, 1);
    fill_from(2, 100, 199, 2);
    fill_from(100, 4, 250, 3);
    fill_from(99, 3, 296, 4);
    fill_from(2, 99, 100, 5);
}
END_TEST

START_TEST(fills_the_board_after_any_wandering_along_the_lanes)
{
    const int32_t side = 8;
    for (uint64_t seed = 0; seed < 120; seed++) {
        sp_rng rng = {seed};
        sp_snake_game *game =
            game_with_seed((sp_snake_config){.width = side, .height = side}, seed);
        tree *t = tree_for(game);
        while (length_of(game) < 2 + seed / 2) {
            wander(t, game, side, &rng);
        }
        sp_tree_destroy(t);
        fill(game, side * side);
    }
}
END_TEST

START_TEST(takes_few_steps)
{
    ck_assert_uint_le(mean_steps(10, 100), 960);
    ck_assert_uint_le(mean_steps(20, 5), 10600);
    ck_assert_uint_le(mean_steps(15, 10), 4700);
}
END_TEST

START_TEST(adopts_only_a_body_that_follows_the_lanes)
{
    const sp_cell food[] = {{0, 1}};
    sp_snake_game *game = game_with_list((sp_snake_config){.width = 4, .height = 4}, food, 1);
    tree *t = tree_for(game);
    game_play(game, "R");
    ck_assert(!sp_tree_adopt(t, game));
    game_play(game, "D");
    ck_assert(!sp_tree_adopt(t, game));
    game_play(game, "R");
    ck_assert(sp_tree_adopt(t, game));
    sp_tree_destroy(t);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(does_not_adopt_a_body_on_both_twins)
{
    const sp_cell food[] = {{1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}};
    const sp_snake_config config = {.width = 3, .height = 3, .start = {2, 2}};
    sp_snake_game *game = game_with_list(config, food, COUNT_OF(food));
    tree *t = tree_for(game);
    game_play(game, "UULLDDR");
    ck_assert(sp_tree_adopt(t, game));
    game_play(game, "U");
    ck_assert(!sp_tree_adopt(t, game));
    sp_tree_destroy(t);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(shows_the_moves_that_it_then_makes)
{
    sp_snake_game *game = game_with_seed((sp_snake_config){.width = 12, .height = 12}, 5);
    tree *t = tree_for(game);
    sp_dir plan[MAX_PLAN];
    ck_assert_uint_eq(sp_tree_plan(t, plan, MAX_PLAN), 0);
    for (size_t length = 1; length < 100; length++) {
        const sp_dir first = sp_tree_choose(t, game);
        require(sp_tree_plan(t, plan, 1) == 1);
        const size_t count = sp_tree_plan(t, plan, MAX_PLAN);
        for (size_t i = 0; i < count; i++) {
            require(plan[i] == (i == 0 ? first : sp_tree_choose(t, game)));
            move_in_lane(t, game, plan[i]);
        }
        require(length_of(game) == length + 1);
    }
    sp_tree_destroy(t);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(eats_food_that_is_served_under_it_and_then_keeps_moving)
{
    enum {
        SIDE = 8,
        FOOD = 24
    };
    for (uint64_t seed = 0; seed < 100; seed++) {
        sp_rng rng = {seed};
        sp_cell food[FOOD] = {{0, 0}}; /* The first is under the head. */
        for (size_t i = 1; i < FOOD; i++) {
            food[i] =
                (sp_cell){(int32_t)sp_rng_below(&rng, SIDE), (int32_t)sp_rng_below(&rng, SIDE)};
        }
        sp_snake_game *game =
            game_with_list((sp_snake_config){.width = SIDE, .height = SIDE}, food, FOOD);
        tree *t = tree_for(game);
        for (int i = 0; i < FOOD * SIDE * SIDE; i++) {
            require(sp_snake_move(game, sp_tree_choose(t, game)) >= 0);
        }
        require(length_of(game) == FOOD + 1);
        sp_tree_destroy(t);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(survives_any_failed_allocation)
{
    const long blocks = heap_blocks();
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        heap_fail_after(successes);
        tree *t = sp_tree_create(6, 4);
        failed = heap_recover();
        ck_assert(failed == (t == NULL));
        sp_tree_destroy(t);
        ck_assert_int_eq(heap_blocks(), blocks);
    }
}
END_TEST

SUITE(fills_small_boards_from_every_start, fills_long_thin_boards,
      fills_the_board_after_any_wandering_along_the_lanes, takes_few_steps,
      adopts_only_a_body_that_follows_the_lanes, does_not_adopt_a_body_on_both_twins,
      shows_the_moves_that_it_then_makes, eats_food_that_is_served_under_it_and_then_keeps_moving,
      survives_any_failed_allocation)
