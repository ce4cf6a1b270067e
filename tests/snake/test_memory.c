/* How much memory a game takes, and what it does without any. */
#include "support/heap.h"
#include "support/snake_games.h"

static sp_food_offer peek_ahead(void *context, const sp_snake_board *board, sp_cell *cell)
{
    (void)board;
    const int32_t *served = context;
    *cell = (sp_cell){0, *served + 1};
    return SP_FOOD_READY;
}

static void consume_ahead(void *context)
{
    ++*(int32_t *)context;
}

/* Returns a game with food in each cell of the top row in turn. */
static sp_snake_game *endless_meal(void *served)
{
    const sp_food_source food = {.context = served, .peek = peek_ahead, .consume = consume_ahead};
    return sp_snake_create(&(sp_snake_config){.width = INT32_MAX, .height = INT32_MAX}, food, NULL);
}

/* Makes a move in both games, failing each of its allocations in `game` first. Counts failures. */
static int move_despite_failures(sp_snake_game *game, sp_snake_game *twin, sp_dir dir)
{
    for (int failures = 0;; failures++) {
        heap_fail_after(failures);
        const int64_t result = sp_snake_move(game, dir);
        if (!heap_recover()) {
            require(result >= 0 && result == sp_snake_move(twin, dir) && game_equal(game, twin));
            return failures;
        }
        require(result == SP_MOVE_NO_MEMORY && game_equal(game, twin));
    }
}

START_TEST(the_largest_board_starts_small)
{
    sp_snake_game *game =
        game_with_seed((sp_snake_config){.width = INT32_MAX, .height = INT32_MAX}, 1);
    ck_assert_uint_lt(heap_bytes(), 4096);
    ck_assert_uint_eq(sp_snake_board_free_count(sp_snake_get_board(game)),
                      (uint64_t)INT32_MAX * INT32_MAX - 2);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(memory_follows_the_length)
{
    int32_t served = 0;
    sp_snake_game *game = endless_meal(&served);
    for (int64_t score = 1; score <= 100000; score++) {
        require(sp_snake_move(game, SP_DIR_RIGHT) == score);
        require(heap_bytes() < 4096 + 32 * (size_t)score);
    }
    sp_snake_destroy(game);
}
END_TEST

START_TEST(memory_is_flat_for_a_travelling_snake)
{
    int32_t served = 0;
    sp_snake_game *game = endless_meal(&served);
    ck_assert_int_eq(game_play(game, "RRRRRRRRRRRRRRRRRRRR"), 20);
    const size_t before = heap_bytes();
    for (int i = 0; i < 200000; i++) {
        require(sp_snake_move(game, i % 3 == 0 ? SP_DIR_DOWN : SP_DIR_RIGHT) == 20);
    }
    ck_assert_uint_eq(heap_bytes(), before);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(starting_survives_every_failed_allocation)
{
    /* One cell is crowded from the start, so this reaches the list of vacant cells too. */
    const sp_snake_config config = {.width = 1, .height = 1};
    for (int listed = 0; listed <= 1; listed++) {
        bool failed = true;
        for (long successes = 0; failed; successes++) {
            sp_error error = {0};
            sp_food_source food;
            heap_fail_after(successes);
            const sp_status status = listed ? sp_food_list(&food, &config.start, 1, &error)
                                            : sp_food_random(&food, 1, &error);
            sp_snake_game *game = status == SP_OK ? sp_snake_create(&config, food, &error) : NULL;
            failed = heap_recover();
            ck_assert(failed == (game == NULL) && (failed || successes > 0));
            ck_assert_int_eq(error.status, failed ? SP_ERR_MEMORY : SP_OK);
            sp_snake_destroy(game);
            ck_assert_int_eq(heap_blocks(), 0);
        }
    }
}
END_TEST

START_TEST(failed_allocations_change_neither_the_game_nor_its_later_food)
{
    const sp_snake_config config = {.width = 8, .height = 6};
    sp_snake_game *game = game_with_seed(config, 3);
    sp_snake_game *twin = game_with_seed(config, 3);
    int failures = 0;
    while (sp_snake_get_state(game) == SP_SNAKE_PLAYING) {
        failures += move_despite_failures(game, twin, game_tour(game));
    }
    ck_assert_int_ge(failures, 4); /* The deque grows twice, and the vacancies take two blocks. */
    sp_snake_destroy(game);
    sp_snake_destroy(twin);
    ck_assert_int_eq(heap_blocks(), 0);
}
END_TEST

START_TEST(the_cell_set_may_fail_to_grow_with_or_without_a_meal)
{
    int failures_fasting = 0;
    for (int length = 240; length <= 260; length++) {
        int32_t served[2] = {0};
        sp_snake_game *game = endless_meal(&served[0]);
        sp_snake_game *twin = endless_meal(&served[1]);
        for (int i = 1; i < length; i++) {
            move_despite_failures(game, twin, SP_DIR_RIGHT);
        }
        for (int i = 0; i < 20; i++) {
            failures_fasting += move_despite_failures(game, twin, SP_DIR_DOWN);
        }
        sp_snake_destroy(game);
        sp_snake_destroy(twin);
    }
    ck_assert_int_gt(failures_fasting, 0);
    ck_assert_int_eq(heap_blocks(), 0);
}
END_TEST

START_TEST(several_snakes_and_foods_take_no_memory_for_the_area)
{
    const sp_snake_config config = {.width = INT32_MAX,
                                    .height = INT32_MAX,
                                    .snakes = 4,
                                    .foods = 10,
                                    .pairs = true,
                                    .peaceful = true,
                                    .keep_start = true};
    sp_snake_game *game = game_with_seed(config, 1);
    ck_assert(game_ticks(game, "RLDU RLDU").of[3].moved);
    ck_assert_uint_lt(heap_bytes(), 16384);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(starting_under_every_rule_survives_every_failed_allocation)
{
    const char picture[] = "######\n#1..2#\n######\n";
    sp_snake_level *level = sp_snake_level_parse(picture, strlen(picture), "maze", NULL);
    const sp_snake_config config = {.level = level, .snakes = 2, .walls = true, .poison = true};
    const long blocks = heap_blocks();
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        sp_error error = {0};
        sp_food_source food;
        ck_assert_int_eq(sp_food_random(&food, 1, NULL), SP_OK);
        heap_fail_after(successes);
        sp_snake_game *game = sp_snake_create(&config, food, &error);
        failed = heap_recover();
        ck_assert(failed == (game == NULL) && (failed || successes > 0));
        ck_assert_int_eq(error.status, failed ? SP_ERR_MEMORY : SP_OK);
        sp_snake_destroy(game);
        ck_assert_int_eq(heap_blocks(), blocks);
    }
    sp_snake_level_destroy(level);
}
END_TEST

SUITE(several_snakes_and_foods_take_no_memory_for_the_area,
      starting_under_every_rule_survives_every_failed_allocation, the_largest_board_starts_small,
      memory_follows_the_length, memory_is_flat_for_a_travelling_snake,
      starting_survives_every_failed_allocation,
      failed_allocations_change_neither_the_game_nor_its_later_food,
      the_cell_set_may_fail_to_grow_with_or_without_a_meal)
