/* Which games count, under which rule set, and how tables fill. None of it touches a file. */
#include "store/data_folder.h"
#include "store/score_tables.h"

enum {
    DAY = 20454, /* 2026-01-01. */
    TO_THE_END = 1000000
};

static score_claim claim_of(record r)
{
    const score_claim claim = score_claim_of(&r, "Ada", DAY);
    record_release(&r);
    return claim;
}

static score_table rules_of(const char *const *options)
{
    record r = data_snake(options, 0, false);
    const score_table rules = score_rules_of_snake(&r.snake);
    record_release(&r);
    return rules;
}

static bool differ(score_table a, score_table b)
{
    return strcmp(a.key, b.key) != 0;
}

START_TEST(all_that_affects_difficulty_makes_a_rule_set)
{
    const char *const *const choices[] = {NULL,
                                          WORDS("mode", "walls"),
                                          WORDS("size", "16x24"),
                                          WORDS("speed", "9"),
                                          WORDS("rising", "on"),
                                          WORDS("wrap", "on"),
                                          WORDS("reverse", "crash"),
                                          WORDS("food", "2"),
                                          WORDS("level", "meadow"),
                                          WORDS("level", "orchard"),
                                          WORDS("mode", "sprint"),
                                          WORDS("mode", "sprint", "goal", "50"),
                                          WORDS("rivals", "1"),
                                          WORDS("rivals", "2"),
                                          WORDS("rivals", "1", "strength", "hard"),
                                          WORDS("mode", "campaign"),
                                          WORDS("mode", "campaign", "stage", "2"),
                                          WORDS("mode", "daily", "date", "2026-01-01"),
                                          WORDS("mode", "daily", "date", "2026-01-05")};
    score_table rules[COUNT_OF(choices)];
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        rules[i] = rules_of(choices[i]);
        for (size_t j = 0; j < i; j++) {
            require(differ(rules[i], rules[j]) && strcmp(rules[i].title, rules[j].title) != 0);
        }
    }
    ck_assert(!differ(rules[0], rules_of(WORDS("seed", "2"))));
}

START_TEST(a_maze_is_known_by_its_picture)
{
    const folder f = data_create();
    data_put(&f, "a.txt", "title: One\n1...\n..#.\n....\n");
    data_put(&f, "b.txt", "title: Two\n1...\n..#.\n....\n");
    const score_table first = rules_of(WORDS("level", data_path_of(&f, "a.txt").text));
    ck_assert(!differ(first, rules_of(WORDS("level", data_path_of(&f, "b.txt").text))));
    data_put(&f, "a.txt", "title: One\n1...\n.#..\n....\n");
    ck_assert(differ(first, rules_of(WORDS("level", data_path_of(&f, "a.txt").text))));
    data_destroy(f);
}

START_TEST(only_one_persons_own_finished_game_counts)
{
    record r = data_snake(NULL, 3, true);
    ck_assert_int_eq(score_claim_of(&r, "Ada", DAY).row.figure, r.result.scores[0]);
    sp_cell cell = {0, 0};
    record spoilt[] = {r, r, r, r, r, r, r};
    spoilt[0].assisted = true;
    spoilt[1].rewound = true;
    spoilt[2].snake.autopilot = true;
    spoilt[3].snake.food = &cell;
    spoilt[4].snake.players = 2;
    spoilt[5].result.finished = false;
    spoilt[6].result.scores[0] = 0;
    for (size_t i = 0; i < COUNT_OF(spoilt); i++) {
        const score_claim claim = score_claim_of(&spoilt[i], "Ada", DAY);
        ck_assert_msg(!score_tables_gain(&(scores){0}, &claim), "game %zu counts", i);
    }
    record_release(&r);
}

START_TEST(a_sprint_ranks_by_ticks_if_it_reaches_its_goal)
{
    ck_assert_int_eq(claim_of(data_snake(WORDS("mode", "sprint"), 3, true)).row.figure, 0);
    const record r = data_snake(WORDS("mode", "sprint"), SNAKE_GOAL_SHORT, true);
    const int64_t ticks = (int64_t)r.count;
    const score_claim claim = claim_of(r);
    ck_assert_int_eq(claim.row.figure, ticks);
    ck_assert(score_beats(claim.rules.unit, 1, 2));
}

START_TEST(a_campaign_makes_progress_before_it_ends)
{
    const char *const *campaign = WORDS("mode", "campaign");
    record start = data_snake(campaign, 0, false);
    const int quota = sp_snake_level_get_info(start.snake.levels[0]).quota;
    record_release(&start);
    ck_assert_int_eq(claim_of(data_snake(campaign, quota - 1, false)).stages_cleared, 0);
    ck_assert_int_eq(claim_of(data_snake(campaign, quota, false)).stages_cleared, 1);
    ck_assert_int_eq(claim_of(data_snake(campaign, quota + 1, false)).stages_cleared, 1);
}

START_TEST(ladders_ranks_the_winning_persons_own_turns)
{
    record r = data_ladders(WORDS("players", "Ada,Ben"), TO_THE_END);
    r.result.time = 21;
    r.result.winner = 0;
    ck_assert_int_eq(score_claim_of(&r, "", DAY).row.figure, 11);
    r.result.time = 22;
    r.result.winner = 1;
    const score_claim claim = score_claim_of(&r, "", DAY);
    ck_assert(claim.row.figure == 11 && strcmp(claim.row.name, "Ben") == 0);
    r.ladders.people = r.ladders.computers = 1;
    ck_assert_int_eq(claim_of(r).row.figure, 0);
}

static score_table ladders_rules(const char *const *options)
{
    return claim_of(data_ladders(options, TO_THE_END)).rules;
}

START_TEST(ladders_has_a_table_for_each_board_and_rules)
{
    const score_table random = ladders_rules(WORDS("board", "random"));
    ck_assert(!differ(random, ladders_rules(WORDS("board", "random", "seed", "2"))));
    ck_assert(differ(random, ladders_rules(WORDS("board", "random", "squares", "50"))));
    ck_assert(differ(ladders_rules(NULL), ladders_rules(WORDS("board", "river"))));
    ck_assert(differ(ladders_rules(NULL), ladders_rules(WORDS("bump", "on"))));
}

static int streak_after(scores *s, int day)
{
    score_table fallen;
    require(score_tables_enter(s, &(score_claim){.daily = true, .day = day, .today = DAY + 100},
                               &fallen));
    return s->daily_streak;
}

START_TEST(the_streak_counts_days_played_on_the_day)
{
    record r = data_snake(WORDS("mode", "daily", "date", "2026-01-01"), 1, false);
    ck_assert(!score_claim_of(&r, "Ada", DAY).daily);
    r.result.finished = true;
    ck_assert(score_claim_of(&r, "Ada", DAY).daily && !score_claim_of(&r, "Ada", DAY + 1).daily);
    record_release(&r);

    scores s = {0};
    ck_assert(streak_after(&s, DAY) == 1 && streak_after(&s, DAY + 1) == 2);
    ck_assert(streak_after(&s, DAY + 1) == 2 && streak_after(&s, DAY + 3) == 1);
}

START_TEST(past_the_limit_the_stalest_daily_table_goes)
{
    scores s = {.tables = calloc(SCORES_MAX_TABLES, sizeof *s.tables), .count = SCORES_MAX_TABLES};
    require(s.tables != NULL);
    s.tables[5] = rules_of(WORDS("mode", "daily", "date", "2026-01-02"));
    s.tables[9] = rules_of(WORDS("mode", "daily", "date", "2026-01-01"));
    const score_claim claim = claim_of(data_snake(NULL, 1, true));
    score_table fallen;
    ck_assert(score_tables_enter(&s, &claim, &fallen) && s.count == SCORES_MAX_TABLES);
    assert_contains(fallen.key, "2026-01-01");
    ck_assert(!differ(s.tables[0], claim.rules));
    scores_release(&s);
}

SUITE(all_that_affects_difficulty_makes_a_rule_set, a_maze_is_known_by_its_picture,
      only_one_persons_own_finished_game_counts, a_sprint_ranks_by_ticks_if_it_reaches_its_goal,
      a_campaign_makes_progress_before_it_ends, ladders_ranks_the_winning_persons_own_turns,
      ladders_has_a_table_for_each_board_and_rules, the_streak_counts_days_played_on_the_day,
      past_the_limit_the_stalest_daily_table_goes)
