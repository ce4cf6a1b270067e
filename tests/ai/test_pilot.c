/* The autopilot as its callers see it: whole games, taking over, and odd conditions. */
#include "ai/cycle.h"
#include "ai/forage.h"
#include "base/rng.h"
#include "support/heap.h"
#include "support/snake_games.h"
#include <serpentine/snake_pilot.h>
#include <serpentine/snake_rival.h>

static bool is_playing(const sp_snake_game *game)
{
    return sp_snake_get_state(game) == SP_SNAKE_PLAYING;
}

static sp_pilot *pilot_for(const sp_snake_game *game)
{
    sp_pilot *p = sp_pilot_create(game, NULL);
    require(p != NULL);
    return p;
}

static uint64_t area_of(sp_snake_config config)
{
    return (uint64_t)config.width * (uint64_t)config.height;
}

/* Plays to a win, sure of it at every move, and without one reversal. */
static void fill(sp_snake_game *game, sp_pilot *p, uint64_t area)
{
    const uint64_t limit = sp_snake_get_tick(game) + 2 * area * area;
    while (is_playing(game)) {
        const sp_snake_info snake = sp_snake_get_info(game, 0);
        const sp_dir dir = sp_pilot_choose(p);
        require(sp_pilot_is_sure(p));
        require(snake.length == 1 || dir != sp_dir_opposite(snake.dir));
        require(sp_snake_move(game, dir) >= 0 && sp_snake_get_tick(game) < limit);
    }
    require(sp_snake_get_info(game, 0).length == area);
}

/* Returns the steps that it took. */
static uint64_t fill_new_game(sp_snake_config config, uint64_t seed)
{
    sp_food_source food;
    require(sp_food_random(&food, seed, NULL) == SP_OK);
    sp_snake_game *game = sp_snake_create(&config, food, NULL);
    require(game != NULL);
    sp_pilot *p = pilot_for(game);
    fill(game, p, area_of(config));
    const uint64_t steps = sp_snake_get_tick(game);
    sp_pilot_destroy(p);
    sp_snake_destroy(game);
    return steps;
}

static void fly(sp_snake_game *game, sp_pilot *p, int moves)
{
    for (int i = 0; i < moves; i++) {
        require(sp_snake_move(game, sp_pilot_choose(p)) >= 0);
    }
}

START_TEST(fills_small_boards_from_every_start)
{
    uint64_t seed = 0;
    for (int32_t width = 2; width <= 9; width++) {
        for (int32_t height = 2; height <= 9; height++) {
            for (int32_t i = 0; i < width * height; i++) {
                const sp_cell start = {i / width, i % width};
                fill_new_game((sp_snake_config){.width = width, .height = height, .start = start},
                              seed++);
            }
        }
    }
}
END_TEST

START_TEST(fills_larger_boards)
{
    static const int32_t SIZES[][2] = {{2, 99},  {99, 2},  {3, 99},  {100, 3}, {2, 100},
                                       {17, 15}, {16, 21}, {21, 16}, {14, 14}, {31, 31}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        fill_new_game((sp_snake_config){.width = SIZES[i][0], .height = SIZES[i][1]}, i);
    }
}
END_TEST

START_TEST(fills_under_every_rule)
{
    for (sp_reverse reverse = SP_REVERSE_ALLOW; reverse <= SP_REVERSE_CRASH; reverse++) {
        for (int32_t i = 0; i < 320; i++) {
            const sp_snake_config config = {.width = 2 + i % 4,
                                            .height = 2 + i / 4 % 4,
                                            .wrap = i / 16 % 2 == 0,
                                            .reverse = reverse};
            fill_new_game(config, (uint64_t)i);
        }
    }
}
END_TEST

/* The last few meals on an odd-by-odd board can come in few orders, which many games cover. */
START_TEST(finishes_odd_boards_wherever_the_food_falls)
{
    for (int32_t i = 0; i < 6000; i++) {
        const sp_snake_config config = {
            .width = 3 + i % 2 * 2, .height = 3, .start = {i % 3, i / 3 % 3}};
        fill_new_game(config, (uint64_t)i);
    }
}
END_TEST

START_TEST(takes_few_steps_on_an_odd_board)
{
    const uint64_t games = 100;
    uint64_t steps = 0;
    for (uint64_t seed = 0; seed < games; seed++) {
        steps += fill_new_game((sp_snake_config){.width = 9, .height = 9}, seed);
    }
    ck_assert_uint_le(steps / games, 810);
}
END_TEST

/* The ending leaves the lanes, and a game may be saved or rewound at any move of it. */
START_TEST(is_sure_of_an_ending_that_another_pilot_began)
{
    for (int32_t i = 0; i < 60; i++) {
        const sp_snake_config config = {.width = 5 + i % 2 * 2, .height = 7};
        sp_snake_game *game = game_with_seed(config, (uint64_t)i);
        sp_pilot *p = pilot_for(game);
        while (is_playing(game)) {
            if (sp_snake_get_info(game, 0).length + 12 > area_of(config)) {
                sp_pilot_destroy(p);
                p = pilot_for(game);
            }
            fly(game, p, 1);
            require(sp_pilot_is_sure(p) && sp_snake_get_tick(game) < 2000);
        }
        sp_pilot_destroy(p);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(fills_a_board_with_several_foods)
{
    for (int32_t i = 0; i < 64 * 45; i++) {
        const sp_snake_config config = {
            .width = 2 + i % 8, .height = 2 + i / 8 % 8, .foods = 2 + i / 64 % 9};
        fill_new_game(config, (uint64_t)i);
    }
}
END_TEST

START_TEST(plays_as_the_hard_rival_where_it_cannot_fill_the_board)
{
    sp_snake_level *maze = sp_snake_level_named("labyrinth", NULL);
    sp_rival *r = sp_rival_create(NULL);
    require(maze != NULL && r != NULL);
    sp_snake_config configs[] = {
        {.level = maze}, {.walls = true}, {.pairs = true}, {.poison = true}, {.snakes = 2}};
    for (size_t i = 0; i < COUNT_OF(configs); i++) {
        configs[i].width = configs[i].height = 20;
        sp_snake_game *game = game_with_seed(configs[i], i);
        sp_pilot *p = pilot_for(game);
        size_t longest_plan = 0;
        while (is_playing(game) && sp_snake_get_tick(game) < 100) {
            const sp_dir moves[] = {sp_pilot_choose(p), SP_DIR_NONE};
            sp_dir plan[8];
            const size_t planned = sp_pilot_plan(p, plan, COUNT_OF(plan));
            require(moves[0] == sp_rival_choose(r, game, 0, SP_RIVAL_HARD) && !sp_pilot_is_sure(p));
            require(planned > 0 && plan[0] == moves[0]);
            longest_plan = MAX(longest_plan, planned);
            require(sp_snake_step(game, moves, NULL) == SP_OK);
        }
        ck_assert_uint_gt(longest_plan, 1);
        sp_pilot_destroy(p);
        sp_snake_destroy(game);
    }
    sp_rival_destroy(r);
    sp_snake_level_destroy(maze);
}
END_TEST

START_TEST(states_which_boards_it_fills)
{
    ck_assert(sp_pilot_can_fill(2, 2) && sp_pilot_can_fill(99, SP_PILOT_MAX_SIDE));
    ck_assert(!sp_pilot_can_fill(1, 5) && !sp_pilot_can_fill(SP_PILOT_MAX_SIDE + 1, 5));
}
END_TEST

START_TEST(survives_without_food)
{
    for (int32_t side = 2; side <= 5; side++) {
        sp_snake_game *game =
            game_with_list((sp_snake_config){.width = side, .height = side}, NULL, 0);
        sp_pilot *p = pilot_for(game);
        fly(game, p, 200);
        ck_assert(is_playing(game) && sp_pilot_is_sure(p));
        sp_pilot_destroy(p);
        sp_snake_destroy(game);
    }
}
END_TEST

static bool is_cornered(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        if (sp_snake_board_is_free(board, sp_cell_step(game_head(game), dir))) {
            return false;
        }
    }
    return true;
}

/* Food that appears under the tail can shut the only way out, and nobody can foresee it. */
START_TEST(eats_food_that_is_served_under_the_body)
{
    int cornered = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        sp_rng rng = {seed};
        sp_cell food[10] = {{0, 0}};
        for (size_t i = 1; i < COUNT_OF(food); i++) {
            food[i] = (sp_cell){(int32_t)sp_rng_below(&rng, 3), (int32_t)sp_rng_below(&rng, 3)};
        }
        const sp_snake_config config = {.width = 6 + (int32_t)(seed % 2),
                                        .height = 6 + (int32_t)(seed / 2 % 2)};
        sp_snake_game *game = game_with_list(config, food, COUNT_OF(food));
        sp_pilot *p = pilot_for(game);
        while (is_playing(game) && sp_snake_get_info(game, 0).length <= COUNT_OF(food)) {
            require(sp_snake_move(game, sp_pilot_choose(p)) >= 0 || is_cornered(game));
            require(sp_snake_get_tick(game) < 2000);
        }
        cornered += is_playing(game) ? 0 : 1;
        sp_pilot_destroy(p);
        sp_snake_destroy(game);
    }
    ck_assert_int_le(cornered, 20);
}
END_TEST

START_TEST(follows_its_plan_and_repeats_an_unplayed_choice)
{
    static const int32_t SIDES[] = {9, 10, SP_PILOT_MAX_SIDE + 1};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        const sp_cell food = {6, 7};
        sp_snake_game *game =
            game_with_list((sp_snake_config){.width = SIDES[i], .height = SIDES[i]}, &food, 1);
        sp_pilot *p = pilot_for(game);
        sp_dir plan[100];
        ck_assert_uint_eq(sp_pilot_plan(p, plan, COUNT_OF(plan)), 0);
        sp_pilot_choose(p);
        ck_assert_uint_eq(sp_pilot_plan(p, plan, 2), 2);
        const size_t count = sp_pilot_plan(p, plan, COUNT_OF(plan));
        for (size_t move = 0; move < count; move++) {
            ck_assert_int_eq(sp_pilot_choose(p), plan[move]);
            fly(game, p, 1);
        }
        ck_assert_int_eq(sp_snake_get_info(game, 0).score, 1);
        sp_pilot_destroy(p);
        sp_snake_destroy(game);
    }
}
END_TEST

/* The forager stands in for a person: it heads straight for food, and knows no lanes or loop. */
static void play_by_hand(sp_snake_game *game, size_t length)
{
    forage *person = sp_forage_create(sp_snake_get_board(game));
    require(person != NULL);
    while (sp_snake_get_info(game, 0).length < length) {
        require(sp_snake_move(game, sp_forage_choose(person, game)) >= 0);
    }
    sp_forage_destroy(person);
}

START_TEST(takes_over_from_a_person_and_becomes_sure_again)
{
    int unsure = 0;
    for (int32_t i = 0; i < 60; i++) {
        const sp_snake_config config = {.width = 8 + i % 2, .height = 8 + i / 2 % 2};
        sp_snake_game *game = game_with_seed(config, (uint64_t)i);
        sp_pilot *p = pilot_for(game);
        fly(game, p, 20);
        play_by_hand(game, 20);
        sp_pilot_choose(p);
        unsure += sp_pilot_is_sure(p) ? 0 : 1;
        for (int moves = 0; !sp_pilot_is_sure(p); moves++) {
            require(moves < 2000);
            fly(game, p, 1);
            sp_pilot_choose(p);
        }
        fill(game, p, area_of(config));
        sp_pilot_destroy(p);
        sp_snake_destroy(game);
    }
    ck_assert_int_gt(unsure, 50);
}
END_TEST

START_TEST(takes_up_a_snake_that_goes_backward_round_the_loop)
{
    for (int32_t i = 0; i < 400; i++) {
        const sp_snake_config config = {.width = 3 + i % 2 * 2, .height = 3 + i / 2 % 3};
        sp_snake_game *game = game_with_seed(config, (uint64_t)i);
        cycle *loop = sp_cycle_create(config.width, config.height);
        while (sp_snake_get_info(game, 0).length < 3) {
            /* It varies which way it looks first, so that it visits both twins. */
            sp_dir dir =
                sp_dir_turn(SP_DIR_UP, (unsigned)(sp_snake_get_tick(game) / area_of(config)));
            while (sp_cycle_stride(loop, game_head(game), dir, true) != 1) {
                dir = sp_dir_turn(dir, 1);
            }
            require(sp_snake_move(game, dir) >= 0);
        }
        sp_pilot *p = pilot_for(game);
        fill(game, p, area_of(config));
        sp_pilot_destroy(p);
        sp_cycle_destroy(loop);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(notices_one_move_that_it_did_not_choose)
{
    for (int32_t side = 8; side <= 9; side++) {
        const sp_snake_config config = {.width = side, .height = side, .start = {4, 4}};
        sp_snake_game *game = game_with_seed(config, 1);
        sp_pilot *p = pilot_for(game);
        sp_snake_move(game, sp_dir_opposite(sp_pilot_choose(p)));
        fill(game, p, area_of(config));
        sp_pilot_destroy(p);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(forages_on_a_huge_board_in_bounded_memory)
{
    const sp_cell food = {INT32_MAX - 300, INT32_MAX - 1};
    const sp_snake_config config = {
        .width = INT32_MAX, .height = INT32_MAX, .start = {INT32_MAX - 1, INT32_MAX - 200}};
    sp_snake_game *game = game_with_list(config, &food, 1);
    const size_t before = heap_bytes();
    sp_pilot *p = pilot_for(game);
    ck_assert_uint_lt(heap_bytes() - before, 512 << 10);
    fly(game, p, 299 + 199);
    ck_assert_int_eq(sp_snake_get_info(game, 0).score, 1);
    ck_assert(!sp_pilot_is_sure(p));
    sp_pilot_destroy(p);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(survives_any_failed_allocation)
{
    sp_snake_game *game = game_with_seed((sp_snake_config){.width = 7, .height = 7}, 1);
    const long blocks = heap_blocks();
    sp_pilot *p = NULL;
    for (long successes = 0; p == NULL; successes++) {
        sp_error error = {0};
        heap_fail_after(successes);
        p = sp_pilot_create(game, &error);
        ck_assert(heap_recover() == (p == NULL));
        ck_assert(p != NULL || (error.status == SP_ERR_MEMORY && heap_blocks() == blocks));
    }
    heap_fail_after(0);
    sp_pilot_choose(p);
    ck_assert(!heap_recover());
    sp_pilot_destroy(p);
    ck_assert_int_eq(heap_blocks(), blocks);
    sp_snake_destroy(game);
}
END_TEST

SUITE(fills_small_boards_from_every_start, fills_larger_boards, fills_under_every_rule,
      finishes_odd_boards_wherever_the_food_falls, fills_a_board_with_several_foods,
      takes_few_steps_on_an_odd_board, is_sure_of_an_ending_that_another_pilot_began,
      plays_as_the_hard_rival_where_it_cannot_fill_the_board, states_which_boards_it_fills,
      survives_without_food, eats_food_that_is_served_under_the_body,
      follows_its_plan_and_repeats_an_unplayed_choice,
      takes_over_from_a_person_and_becomes_sure_again,
      takes_up_a_snake_that_goes_backward_round_the_loop, notices_one_move_that_it_did_not_choose,
      forages_on_a_huge_board_in_bounded_memory, survives_any_failed_allocation)
