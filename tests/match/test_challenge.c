/* The day's challenge: what a date picks, its medals, and the reference player that sets them. */
#include "match/medals.h"
#include "match/reference.h"
#include "options/rule_set.h"
#include "options/snake_challenge.h"
#include "options/worlds.h"
#include "store/digest.h"
#include "support/matches.h"

enum {
    FIRST_DAY = 20788, /* 2026-12-01 */
    DAYS = 800,
    SAMPLED = 7
};

static snake_setup prepared(int day)
{
    snake_setup setup = challenge_setup(day);
    sp_error error = {0};
    ck_assert_msg(levels_prepare(&setup, &error) == SP_OK, "day %d: %s", day, error.message);
    return setup;
}

static reference_run run_of(const snake_setup *setup)
{
    reference_run run;
    sp_snake_game *game = snake_setup_start(setup, NULL);
    require(game != NULL && reference_play(game, &run, NULL) == SP_OK);
    sp_snake_destroy(game);
    return run;
}

static int64_t apples_of_replay(const snake_setup *setup, const reference_run *run)
{
    sp_snake_game *game = snake_setup_start(setup, NULL);
    for (int tick = 0; tick < run->ticks; tick++) {
        require(sp_snake_get_state(game) == SP_SNAKE_PLAYING);
        require(sp_snake_step(game, &run->moves[tick], NULL) == SP_OK);
    }
    const int64_t apples = sp_snake_get_info(game, 0).score;
    sp_snake_destroy(game);
    return apples;
}

static uint64_t digest_text(uint64_t digest, const char *text)
{
    return digest_bytes(digest, text, strlen(text) + 1);
}

START_TEST(a_day_has_two_or_three_rules_and_none_of_the_day_before)
{
    for (int day = 1; day < FIRST_DAY + 10 * DAYS; day += day < DAYS || day >= FIRST_DAY ? 1 : 97) {
        const snake_setup today = challenge_setup(day);
        const snake_setup before = challenge_setup(day - 1);
        sp_snake_rules rules = snake_setup_rules(&today);
        require((rules & snake_setup_rules(&before)) == 0 && today.world != before.world);
        require(sp_snake_rules_clash(rules, rules) == NULL && today.world != WORLD_AUTO);
        int count = 0;
        while (rule_set_take(&rules) != NULL) {
            count++;
        }
        require(count == 2 || count == 3);
    }
}

/* If either digest changes, so have days that people have played: put the code back. */
START_TEST(every_day_has_three_medals_that_never_move_and_a_run_that_earns_gold)
{
    uint64_t picks = DIGEST_START;
    uint64_t medals = DIGEST_START;
    for (int day = FIRST_DAY; day < FIRST_DAY + DAYS; day++) {
        snake_setup setup = prepared(day);
        const reference_run run = run_of(&setup);
        const medal_targets targets = medal_targets_for(run.score);
        const int *apples = targets.apples;
        char title[256];
        snake_setup_describe(&setup, title, sizeof title);
        ck_assert_msg(apples[MEDAL_BRONZE] >= 3 && apples[MEDAL_BRONZE] <= 10 &&
                          apples[MEDAL_SILVER] >= 2 * apples[MEDAL_BRONZE] &&
                          apples[MEDAL_GOLD] >= apples[MEDAL_SILVER] + 5,
                      "day %d, %s, scores only %d", day, title, run.score);
        require(medal_earned(&targets, apples_of_replay(&setup, &run)) == MEDAL_GOLD);

        picks = digest_text(picks, rule_set_format(snake_setup_rules(&setup)).text);
        picks = digest_text(digest_text(picks, setup.level), WORLD_WORDS[setup.world].name);
        const int numbers[] = {setup.rules.width, setup.rules.height, setup.rules.wrap,
                               setup.rules.foods, setup.rules.length};
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            picks = digest_number(picks, (uint64_t)numbers[i]);
        }
        picks = digest_number(picks, setup.seed);
        for (medal m = MEDAL_BRONZE; m < MEDAL_COUNT; m++) {
            medals = digest_number(medals, (uint64_t)apples[m]);
        }
        snake_setup_release(&setup);
    }
    ck_assert_uint_eq(picks, UINT64_C(7723165425847174559));
    ck_assert_uint_eq(medals, UINT64_C(17306740867753640552));
}

/* The easy rival stands in for a casual player: it heads for food, and is easily caught out. */
START_TEST(the_easy_rival_earns_bronze_on_nearly_every_day)
{
    sp_rival *brain = sp_rival_create(NULL);
    int missed = 0;
    for (int day = FIRST_DAY; day < FIRST_DAY + DAYS; day += SAMPLED) {
        snake_setup setup = prepared(day);
        sp_snake_game *game = snake_setup_start(&setup, NULL);
        const int most = medal_targets_for(INT16_MAX).apples[MEDAL_BRONZE];
        while (sp_snake_get_state(game) == SP_SNAKE_PLAYING &&
               sp_snake_get_info(game, 0).score < most) {
            sp_snake_move(game, sp_rival_choose(brain, game, 0, SP_RIVAL_EASY));
        }
        const int64_t apples = sp_snake_get_info(game, 0).score;
        missed +=
            apples < most && apples < medal_targets_for(run_of(&setup).score).apples[MEDAL_BRONZE];
        sp_snake_destroy(game);
        snake_setup_release(&setup);
    }
    sp_rival_destroy(brain);
    ck_assert_int_le(missed, DAYS / SAMPLED / 20);
}

START_TEST(a_medal_takes_its_apples_and_a_slow_game_earns_only_bronze)
{
    snake_setup setup = prepared(FIRST_DAY);
    medal_targets usual;
    medal_targets slow;
    ck_assert_int_eq(medal_targets_of(&setup, &usual, NULL), SP_OK);
    setup.speed = SNAKE_SPEED_SLOW;
    ck_assert_int_eq(medal_targets_of(&setup, &slow, NULL), SP_OK);
    ck_assert_int_eq(usual.apples[MEDAL_GOLD],
                     medal_targets_for(run_of(&setup).score).apples[MEDAL_GOLD]);
    for (medal m = MEDAL_BRONZE; m < MEDAL_COUNT; m++) {
        ck_assert_int_eq(medal_earned(&usual, usual.apples[m]), m);
        ck_assert_int_eq(medal_earned(&usual, usual.apples[m] - 1), m - 1);
        ck_assert_int_eq(medal_next(&usual, usual.apples[m] - 1), m);
        ck_assert_int_eq(medal_earned(&slow, usual.apples[m]), MEDAL_BRONZE);
        ck_assert_int_eq(medal_next(&slow, usual.apples[m]), MEDAL_NONE);
    }
    ck_assert_int_eq(medal_next(&usual, usual.apples[MEDAL_GOLD]), MEDAL_NONE);
    snake_setup_release(&setup);
}

START_TEST(other_games_have_no_medals)
{
    snake_match m = match_of(0, (const char *[]){"mode", "daily", NULL});
    medal_targets targets;
    ck_assert_int_eq(medal_targets_of(&m.setup, &targets, NULL), SP_OK);
    ck_assert_int_eq(medal_earned(&targets, 1000), MEDAL_NONE);
    ck_assert_int_eq(medal_next(&targets, 0), MEDAL_NONE);
    match_release(&m);
}

START_TEST(the_date_picks_the_game_and_the_clock_ends_it)
{
    snake_match m = match_of(0, (const char *[]){"mode", "challenge", "date", "2026-12-04", "world",
                                                 "cave", "speed", "fast", NULL});
    const snake_setup picked = challenge_setup(FIRST_DAY + 3);
    ck_assert_uint_eq(m.setup.seed, picked.seed);
    ck_assert_uint_eq(sp_snake_get_rules(m.game), snake_setup_rules(&picked));
    ck_assert_str_eq(WORLD_WORDS[m.setup.world].name, "cave");
    const reference_run run = run_of(&m.setup);
    for (int tick = 0; tick < run.ticks; tick++) {
        require(match_step(&m, &run.moves[tick], NULL, NULL) == SP_OK);
    }
    ck_assert_uint_eq(sp_snake_get_tick(m.game), CHALLENGE_TICKS);
    ck_assert_int_eq(m.state, MATCH_WON);
    match_release(&m);
}

START_TEST(what_the_date_picks_cannot_be_chosen)
{
    static const char *const CHOICES[][2] = {{"rules", "ice"}, {"seed", "1"},   {"size", "9x9"},
                                             {"length", "5"},  {"rivals", "1"}, {"level", "wells"}};
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        snake_setup setup = snake_setup_default();
        sp_error error = {0};
        setup.mode = MODE_CHALLENGE;
        ck_assert_int_eq(snake_setup_set(&setup, CHOICES[i][0], CHOICES[i][1], NULL), SP_OK);
        ck_assert_int_eq(snake_setup_check(&setup, &error), SP_ERR_INVALID);
        assert_contains(error.message, "with --mode challenge");
    }
}

SUITE(a_day_has_two_or_three_rules_and_none_of_the_day_before,
      every_day_has_three_medals_that_never_move_and_a_run_that_earns_gold,
      the_easy_rival_earns_bronze_on_nearly_every_day,
      a_medal_takes_its_apples_and_a_slow_game_earns_only_bronze, other_games_have_no_medals,
      the_date_picks_the_game_and_the_clock_ends_it, what_the_date_picks_cannot_be_chosen)
