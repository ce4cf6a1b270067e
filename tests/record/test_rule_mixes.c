/* Under any rules that combine, every way of arriving at a tick gives the same game. */
#include <stdio.h>

#include "options/rule_set.h"
#include "options/snake_choices.h"
#include "store/record_file.h"
#include "support/matches.h"
#include "support/scratch.h"

enum {
    HALF = 120, /* The steps before a game is copied and saved, and the steps after. */
    TAKEN_BACK = 25,
    LARGER_SETS = 60,
    MOST_RULES = 8
};

typedef struct trial {
    sp_rng rng;
    sp_rival *brain;
    folder scratch;
    int mazes, contests, comebacks;
    int64_t apples;
} trial;

static trial trial_start(uint64_t seed)
{
    const trial t = {.rng = {seed}, .brain = sp_rival_create(NULL), .scratch = scratch_folder()};
    require(t.brain != NULL);
    return t;
}

/* Checks that the games were varied, and got somewhere. */
static void trial_end(trial *t, int games)
{
    sp_rival_destroy(t->brain);
    scratch_remove(&t->scratch);
    ck_assert(t->mazes > 0 && t->contests > 0 && t->comebacks > 0);
    ck_assert_int_gt(t->apples, games);
}

static bool one_in(trial *t, uint32_t count)
{
    return sp_rng_below(&t->rng, count) == 0;
}

static void choose_seats(trial *t, snake_setup *setup)
{
    if ((setup->rules.rules & sp_snake_rules_with(SP_RULE_ADDS_TWIN)) == 0) {
        setup->players = 1 + (int)sp_rng_below(&t->rng, SP_SNAKE_MAX_SNAKES);
    }
    if (snake_setup_forbids(setup, "first-to") == NULL && one_in(t, 2)) {
        *(one_in(t, 2) ? &setup->first_to : &setup->time_seconds) = 10;
        t->comebacks++;
    }
    t->contests += setup->players > 1;
}

static snake_match start(trial *t, sp_snake_rules rules)
{
    snake_setup setup = snake_setup_default();
    setup.rules.rules = rules;
    setup.rules.width = 12;
    setup.rules.height = 9;
    setup.rules.wrap = one_in(t, 2);
    setup.rules.foods = 1 + (int)sp_rng_below(&t->rng, 3);
    setup.rules.length = 1 + (int)sp_rng_below(&t->rng, 4);
    setup.seed = sp_rng_next(&t->rng);
    setup.has_seed = true;
    choose_seats(t, &setup);
    if (one_in(t, 4)) {
        const uint32_t maze = sp_rng_below(&t->rng, (uint32_t)snake_campaign_length());
        snprintf(setup.level, sizeof setup.level, "%s", sp_snake_level_name(maze));
        t->mazes++;
    }
    sp_error error = {0};
    snake_match m = {0};
    ck_assert_msg(levels_prepare(&setup, &error) == SP_OK &&
                      match_start(&m, &setup, &error) == SP_OK,
                  "%s in '%s': %s", rule_set_format(rules).text, setup.level, error.message);
    snake_setup_release(&setup);
    return m;
}

/* The first match decides the commands, and all are given them. */
static void play(trial *t, snake_match *matches, size_t count)
{
    for (int step = 0; step < HALF && !match_is_finished(matches); step++) {
        for (size_t i = 0; i < count; i++) {
            require(match_next_round(&matches[i], NULL) == SP_OK);
        }
        sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
        for (size_t seat = 0; seat < sp_snake_count(matches->game); seat++) {
            commands[seat] = match_rival_command(matches, t->brain, seat);
        }
        for (size_t i = 0; i < count; i++) {
            require(match_step(&matches[i], commands, NULL, NULL) == SP_OK);
        }
        t->apples += matches->events[0].ate;
    }
}

static snake_match through_a_file(const trial *t, const snake_match *m)
{
    char path[FOLDER_PATH_SIZE];
    record r = {0};
    snake_match resumed = {0};
    sp_error error = {0};
    require(folder_path(&t->scratch, "game.json", path));
    require(record_of_snake(&r, m, false, NULL) == SP_OK && record_write(&r, path, NULL) == SP_OK);
    ck_assert_msg(record_read(&r, path, &error) == FILE_GOOD, "%s", error.message);
    require(match_copy(&resumed, &r.replayed, NULL) == SP_OK);
    record_release(&r);
    return resumed;
}

static void assert_same(const snake_match *m, const snake_match *other, const char *way)
{
    ck_assert_msg(sp_snake_hash(m->game) == sp_snake_hash(other->game) &&
                      m->state == other->state && memcmp(m->wins, other->wins, sizeof m->wins) == 0,
                  "%s differs under %s", way, rule_set_format(sp_snake_get_rules(m->game)).text);
}

static void check_replay(const snake_match *m)
{
    record r = {0};
    require(record_of_snake(&r, m, false, NULL) == SP_OK && record_verify(&r, NULL) == SP_OK);
    assert_same(m, &r.replayed, "a replay");
    record_release(&r);
}

/* Takes back some of `other`, which stands where `m` does, and makes the same moves again. */
static void check_rewind(const snake_match *m, snake_match *other)
{
    require(match_rewind(other, TAKEN_BACK, NULL) == SP_OK);
    require(other->journal.count < m->journal.count || sp_snake_get_tick(m->game) == 0);
    while (other->journal.count < m->journal.count) {
        sp_dir commands[SP_SNAKE_MAX_SNAKES];
        for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
            commands[seat] = match_unpack(m->journal.ticks[other->journal.count], seat);
        }
        require(other->state == MATCH_PLAYING && match_step(other, commands, NULL, NULL) == SP_OK);
    }
    assert_same(m, other, "a rewind");
}

static void check_rules(trial *t, sp_snake_rules rules)
{
    enum {
        STEADY,
        COPIED,
        RESUMED,
        WAYS
    };
    snake_match matches[WAYS] = {[STEADY] = start(t, rules)};
    play(t, matches, 1);
    require(match_copy(&matches[COPIED], &matches[STEADY], NULL) == SP_OK);
    matches[RESUMED] = through_a_file(t, &matches[STEADY]);
    play(t, matches, WAYS);
    assert_same(&matches[STEADY], &matches[COPIED], "a copy");
    assert_same(&matches[STEADY], &matches[RESUMED], "a resumed game");
    check_replay(&matches[STEADY]);
    check_rewind(&matches[STEADY], &matches[COPIED]);
    for (size_t i = 0; i < WAYS; i++) {
        match_release(&matches[i]);
    }
}

START_TEST(nine_pairs_in_ten_are_allowed_and_each_is_one_game)
{
    trial t = trial_start(1);
    int pairs = 0;
    int allowed = 0;
    for (int one = 0; one < snake_choices_rule_count(); one++) {
        for (int other = 0; other < one; other++, pairs++) {
            if (sp_snake_rules_clash(1U << one, 1U << other) == NULL) {
                check_rules(&t, 1U << one | 1U << other);
                allowed++;
            }
        }
    }
    trial_end(&t, allowed);
    ck_assert_int_ge(allowed, pairs - pairs / 10);
}
END_TEST

START_TEST(each_larger_set_is_one_game)
{
    trial t = trial_start(2);
    for (int set = 0; set < LARGER_SETS; set++) {
        sp_snake_rules rules = 0;
        for (uint32_t left = 3 + sp_rng_below(&t.rng, MOST_RULES - 2); left > 0;) {
            const sp_snake_rules one =
                1U << sp_rng_below(&t.rng, (uint32_t)snake_choices_rule_count());
            if ((rules & one) == 0 && sp_snake_rules_clash(one, rules) == NULL) {
                rules |= one;
                left--;
            }
        }
        check_rules(&t, rules);
    }
    trial_end(&t, LARGER_SETS);
}
END_TEST

SUITE(nine_pairs_in_ten_are_allowed_and_each_is_one_game, each_larger_set_is_one_game)
