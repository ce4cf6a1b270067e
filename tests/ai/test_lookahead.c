/* The computer snakes under every rule, and in rounds that are won by score. */
#include "ai/forage_map.h"
#include "ai/lookahead.h"
#include "support/heap.h"
#include "support/snake_games.h"
#include <serpentine/snake_pilot.h>
#include <serpentine/snake_rival.h>

enum {
    TICKS = 600
};

static sp_snake_game *small_game(sp_snake_config config, uint64_t seed)
{
    config.width = 20;
    config.height = 14;
    config.seed = seed;
    return game_with_seed(config, seed);
}

/* Hard rivals play every seat, to the end, or until the first has so many apples. */
static void play(sp_snake_game *game, int64_t apples)
{
    sp_rival *r = sp_rival_create(NULL);
    require(r != NULL);
    while (sp_snake_get_state(game) == SP_SNAKE_PLAYING && sp_snake_get_tick(game) < TICKS &&
           sp_snake_get_info(game, 0).score < apples) {
        sp_dir moves[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
        for (size_t i = 0; i < sp_snake_count(game); i++) {
            if (sp_snake_get_info(game, i).alive) {
                moves[i] = sp_rival_choose(r, game, i, SP_RIVAL_HARD);
            }
        }
        require(sp_snake_step(game, moves, NULL) == SP_OK);
    }
    sp_rival_destroy(r);
}

START_TEST(hard_eats_under_every_rule)
{
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        const sp_snake_rule *rule = sp_snake_rule_at(i);
        const int64_t apples = (rule->traits & SP_RULE_KEEPS_TAIL) != 0 ? 5 : 15;
        int successes = 0;
        for (uint64_t seed = 1; seed <= 3; seed++) {
            sp_snake_game *game = small_game((sp_snake_config){.rules = 1U << i}, seed);
            play(game, apples);
            successes += sp_snake_get_info(game, 0).score >= apples ? 1 : 0;
            sp_snake_destroy(game);
        }
        ck_assert_msg(successes >= 2, "%s: %d of 3", rule->name, successes);
    }
}
END_TEST

START_TEST(hard_keeps_out_of_blasts_beside_paired_apples)
{
    const sp_snake_config config = {.width = 16,
                                    .height = 10,
                                    .pairs = true,
                                    .rules = sp_snake_rules_named("mines"),
                                    .length = 6,
                                    .seed = 3};
    sp_snake_game *game = game_with_seed(config, 3);
    play(game, 30);
    ck_assert_int_eq(sp_snake_get_info(game, 0).score, 30);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(the_autopilot_outlives_the_mines)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        sp_snake_game *game =
            small_game((sp_snake_config){.rules = sp_snake_rules_named("mines")}, seed);
        sp_pilot *p = sp_pilot_create(game, NULL);
        require(p != NULL);
        for (int i = 0; i < TICKS; i++) {
            sp_snake_move(game, sp_pilot_choose(p));
        }
        ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_PLAYING);
        ck_assert_int_ge(sp_snake_get_info(game, 0).score, 15);
        sp_pilot_destroy(p);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(hard_rivals_race_for_apples_when_the_score_decides)
{
    const sp_snake_config rounds[] = {{.snakes = 2, .comeback = 16, .goal = 100},
                                      {.snakes = 2, .comeback = 16, .time_limit = TICKS}};
    for (uint64_t i = 0; i < 2; i++) {
        sp_snake_game *game = small_game(rounds[i], i);
        play(game, INT64_MAX);
        ck_assert_int_ge(sp_snake_get_info(game, 0).score + sp_snake_get_info(game, 1).score, 50);
        sp_snake_destroy(game);
    }
}
END_TEST

START_TEST(every_rival_eats_in_a_round_with_comebacks)
{
    const sp_snake_config config = {.snakes = SP_SNAKE_MAX_SNAKES,
                                    .rules = sp_snake_rules_named("feast"),
                                    .comeback = 16,
                                    .time_limit = TICKS};
    sp_snake_game *game = small_game(config, 1);
    play(game, INT64_MAX);
    ck_assert_int_eq(sp_snake_get_state(game), SP_SNAKE_WON);
    for (size_t i = 0; i < SP_SNAKE_MAX_SNAKES; i++) {
        ck_assert_int_ge(sp_snake_get_info(game, i).score, 5);
    }
    sp_snake_destroy(game);
}
END_TEST

START_TEST(the_map_marks_more_foods_than_it_lists)
{
    sp_snake_game *game = small_game((sp_snake_config){0}, 1);
    forage_map map;
    require(sp_forage_map_init(&map, sp_forage_map_spots(sp_snake_get_board(game), FORAGE_WINDOW)));
    sp_forage_map_look(&map, game, 0, FORAGE_WINDOW);
    for (int32_t spot = 0; spot < 2 * FORAGE_MAX_FOODS; spot++) {
        sp_forage_map_add_food(&map, spot, spot);
        ck_assert((map.now.marks[spot] & FORAGE_FOOD) != 0);
    }
    ck_assert_uint_eq(map.food_count, FORAGE_MAX_FOODS);
    sp_forage_map_release(&map);
    sp_snake_destroy(game);
}
END_TEST

START_TEST(a_fatal_move_is_passed_over_and_no_copy_is_left_behind)
{
    sp_snake_game *game = small_game((sp_snake_config){0}, 1);
    const sp_dir moves[] = {SP_DIR_UP, SP_DIR_DOWN, SP_DIR_RIGHT};
    const long blocks = heap_blocks();
    ck_assert_int_eq(sp_lookahead_choose(game, 0, moves, 3, 10), SP_DIR_DOWN);
    heap_fail_after(0);
    ck_assert_int_ne(sp_lookahead_choose(game, 0, moves, 3, 10), SP_DIR_NONE);
    ck_assert(heap_recover());
    ck_assert_int_eq(heap_blocks(), blocks);
    sp_snake_destroy(game);
}
END_TEST

SUITE(hard_eats_under_every_rule, hard_keeps_out_of_blasts_beside_paired_apples,
      the_autopilot_outlives_the_mines, hard_rivals_race_for_apples_when_the_score_decides,
      every_rival_eats_in_a_round_with_comebacks, the_map_marks_more_foods_than_it_lists,
      a_fatal_move_is_passed_over_and_no_copy_is_left_behind)
