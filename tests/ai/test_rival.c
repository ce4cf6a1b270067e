/* The computer snakes: mazes, every rule, huge boards, and the order of their strengths. */
#include "support/heap.h"
#include "support/snake_games.h"
#include <serpentine/snake_rival.h>

static const sp_snake_config SWITCHES[] = {
    {.wrap = true},
    {.foods = SP_SNAKE_MAX_FOODS},
    {.walls = true},
    {.pairs = true},
    {.poison = true},
    {.peaceful = true},
    {.snakes = 2},
    {.snakes = SP_SNAKE_MAX_SNAKES, .peaceful = true},
    {.wrap = true, .foods = 3, .walls = true, .pairs = true, .poison = true, .snakes = 3}};

static sp_rival *new_rival(void)
{
    sp_rival *r = sp_rival_create(NULL);
    require(r != NULL);
    return r;
}

static sp_snake_game *game_with_switches(size_t index, int64_t goal, uint64_t seed)
{
    sp_snake_config config = SWITCHES[index];
    config.width = 24;
    config.height = 16;
    config.goal = goal;
    config.seed = seed;
    return game_with_seed(config, seed);
}

/* Plays to the end or to a tick, without one reversal. The snake in `seat` has its own strength. */
static void play_mixed(sp_rival *r, sp_snake_game *game, size_t seat, sp_rival_strength its,
                       sp_rival_strength others, uint64_t limit)
{
    while (sp_snake_get_state(game) == SP_SNAKE_PLAYING && sp_snake_get_tick(game) < limit) {
        sp_dir moves[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
        for (size_t i = 0; i < sp_snake_count(game); i++) {
            const sp_snake_info snake = sp_snake_get_info(game, i);
            if (snake.alive) {
                moves[i] = sp_rival_choose(r, game, i, i == seat ? its : others);
                require(snake.length == 1 || moves[i] != sp_dir_opposite(snake.dir));
            }
        }
        require(sp_snake_step(game, moves, NULL) == SP_OK);
    }
}

static void play(sp_rival *r, sp_snake_game *game, sp_rival_strength strength, uint64_t limit)
{
    play_mixed(r, game, 0, strength, strength, limit);
}

START_TEST(hard_reaches_the_quota_of_every_maze)
{
    sp_rival *r = new_rival();
    size_t mazes = 0;
    for (; sp_snake_level_name(mazes) != NULL; mazes++) {
        const char *name = sp_snake_level_name(mazes);
        sp_snake_level *level = sp_snake_level_named(name, NULL);
        require(level != NULL);
        const int quota = sp_snake_level_get_info(level).quota;
        for (uint64_t seed = 0; seed < 5; seed++) {
            sp_snake_game *game =
                game_with_seed((sp_snake_config){.level = level, .goal = quota}, seed);
            play(r, game, SP_RIVAL_HARD, 10000);
            ck_assert_msg(sp_snake_get_info(game, 0).score == quota, "%s, seed %d", name,
                          (int)seed);
            sp_snake_destroy(game);
        }
        sp_snake_level_destroy(level);
    }
    ck_assert_uint_ge(mazes, 12);
    sp_rival_destroy(r);
}
END_TEST

START_TEST(every_strength_lives_and_eats_under_every_switch)
{
    sp_rival *r = new_rival();
    for (sp_rival_strength strength = SP_RIVAL_EASY; strength < SP_RIVAL_STRENGTHS; strength++) {
        for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
            int crashes = 0;
            for (uint64_t seed = 0; seed < 5; seed++) {
                sp_snake_game *game = game_with_switches(i, 10, seed);
                play(r, game, strength, 2000);
                require(sp_snake_get_state(game) != SP_SNAKE_PLAYING);
                crashes += sp_snake_get_state(game) == SP_SNAKE_OVER ? 1 : 0;
                sp_snake_destroy(game);
            }
            /* Only another snake excuses a crash this early. */
            ck_assert_msg(crashes <= (SWITCHES[i].snakes > 1 ? 2 : 0),
                          "strength %d crashed %d times with switches %zu", (int)strength, crashes,
                          i);
        }
    }
    sp_rival_destroy(r);
}
END_TEST

START_TEST(the_same_position_gets_the_same_move)
{
    sp_rival *steady = new_rival();
    sp_rival *busy = new_rival();
    sp_snake_game *elsewhere = game_with_seed((sp_snake_config){.width = 40, .height = 9}, 1);
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        const sp_rival_strength strength = (sp_rival_strength)(i % SP_RIVAL_STRENGTHS);
        sp_snake_game *a = game_with_switches(i, 0, i);
        sp_snake_game *b = game_with_switches(i, 0, i);
        for (uint64_t tick = 1; tick <= 150; tick++) {
            play(steady, a, strength, tick);
            play(busy, elsewhere, SP_RIVAL_HARD, sp_snake_get_tick(elsewhere) + 1);
            play(busy, b, strength, tick);
            require(game_equal(a, b));
        }
        sp_snake_destroy(a);
        sp_snake_destroy(b);
    }
    sp_snake_destroy(elsewhere);
    sp_rival_destroy(steady);
    sp_rival_destroy(busy);
}
END_TEST

START_TEST(each_strength_beats_the_one_below)
{
    enum {
        ROUNDS = 24
    };
    sp_rival *r = new_rival();
    for (sp_rival_strength stronger = SP_RIVAL_NORMAL; stronger < SP_RIVAL_STRENGTHS; stronger++) {
        int wins = 0;
        for (size_t round = 0; round < ROUNDS; round++) {
            sp_snake_game *game =
                game_with_seed((sp_snake_config){.width = 16, .height = 12, .snakes = 2}, round);
            play_mixed(r, game, round % 2, stronger, (sp_rival_strength)(stronger - 1), 5000);
            wins += sp_snake_get_winner(game) == (int)(round % 2) ? 1 : 0;
            sp_snake_destroy(game);
        }
        ck_assert_int_ge(wins, ROUNDS * 2 / 3);
    }
    sp_rival_destroy(r);
}
END_TEST

START_TEST(puts_off_a_fatal_meal_but_not_for_ever)
{
    /* A lone head can pace the corridor, but one that has eaten cannot turn back. */
    const sp_cell food = {0, 3};
    sp_rival *r = new_rival();
    sp_snake_game *game = game_with_list((sp_snake_config){.width = 5, .height = 1}, &food, 1);
    play(r, game, SP_RIVAL_HARD, 10);
    ck_assert_int_eq(sp_snake_get_info(game, 0).score, 0);
    play(r, game, SP_RIVAL_HARD, 100);
    ck_assert_int_eq(sp_snake_get_info(game, 0).score, 1);
    sp_snake_destroy(game);
    sp_rival_destroy(r);
}
END_TEST

START_TEST(finds_far_food_across_the_seam_of_a_huge_board)
{
    const sp_cell food = {100, 99};
    const sp_snake_config config = {.width = INT32_MAX,
                                    .height = INT32_MAX,
                                    .start = {INT32_MAX - 1, INT32_MAX - 1},
                                    .wrap = true};
    sp_rival *r = new_rival();
    for (sp_rival_strength strength = SP_RIVAL_EASY; strength < SP_RIVAL_STRENGTHS; strength++) {
        sp_snake_game *game = game_with_list(config, &food, 1);
        while (sp_snake_get_info(game, 0).score == 0) {
            require(sp_snake_move(game, sp_rival_choose(r, game, 0, strength)) >= 0);
            require(sp_snake_get_tick(game) < 500);
        }
        sp_snake_destroy(game);
    }
    sp_rival_destroy(r);
}
END_TEST

START_TEST(survives_any_failed_allocation_and_chooses_without_one)
{
    sp_snake_game *game = game_with_switches(COUNT_OF(SWITCHES) - 1, 0, 1);
    const long blocks = heap_blocks();
    sp_rival *r = NULL;
    for (long successes = 0; r == NULL; successes++) {
        sp_error error = {0};
        heap_fail_after(successes);
        r = sp_rival_create(&error);
        ck_assert(heap_recover() == (r == NULL));
        ck_assert(r != NULL || (error.status == SP_ERR_MEMORY && heap_blocks() == blocks));
    }
    heap_fail_after(0);
    sp_rival_choose(r, game, 1, SP_RIVAL_HARD);
    ck_assert(!heap_recover());
    sp_rival_destroy(r);
    ck_assert_int_eq(heap_blocks(), blocks);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(has_no_move_for_a_crashed_snake_or_an_ended_game)
{
    const sp_snake_config config = {.width = 24, .height = 16, .snakes = 3, .keep_start = true};
    sp_snake_game *game = game_with_seed(config, 1);
    sp_rival *r = new_rival();
    const sp_dir commands[] = {SP_DIR_UP, SP_DIR_NONE, SP_DIR_NONE};
    require(sp_snake_step(game, commands, NULL) == SP_OK && !sp_snake_get_info(game, 0).alive);
    sp_dir plan[1];
    ck_assert_int_ne(sp_rival_choose(r, game, 1, SP_RIVAL_HARD), SP_DIR_NONE);
    ck_assert_int_eq(sp_rival_choose(r, game, 0, SP_RIVAL_HARD), SP_DIR_NONE);
    ck_assert_uint_eq(sp_rival_plan(r, plan, COUNT_OF(plan)), 0);
    sp_snake_end(game, false);
    ck_assert_int_eq(sp_rival_choose(r, game, 1, SP_RIVAL_HARD), SP_DIR_NONE);
    sp_rival_destroy(r);
    sp_snake_destroy(game);
}
END_TEST

SUITE(has_no_move_for_a_crashed_snake_or_an_ended_game, hard_reaches_the_quota_of_every_maze,
      every_strength_lives_and_eats_under_every_switch, the_same_position_gets_the_same_move,
      each_strength_beats_the_one_below, puts_off_a_fatal_meal_but_not_for_ever,
      finds_far_food_across_the_seam_of_a_huge_board,
      survives_any_failed_allocation_and_chooses_without_one)
