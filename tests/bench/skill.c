/* How well the hard rival plays each rule, and its slowest move under any three. */
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "bench/bench.h"
#include <serpentine/snake_rival.h>

enum {
    TICKS = 600,
    GAMES = 21,
    LEAST_APPLES = 15,
    LEAST_WITH_TAIL_KEPT = 5,
    BUDGET_US = 2000,
    RETRIES = 2
};

/* A move that seems the slowest yet is timed again, to rule out noise. */
static sp_dir timed_move(sp_rival *r, const sp_snake_game *game, double *worst)
{
    sp_dir dir = SP_DIR_NONE;
    double least = 0;
    for (int i = 0; i == 0 || (i <= RETRIES && least > *worst); i++) {
        const double began = bench_now();
        dir = sp_rival_choose(r, game, 0, SP_RIVAL_HARD);
        const double taken = bench_now() - began;
        least = i == 0 ? taken : MIN(least, taken);
    }
    *worst = MAX(*worst, least);
    return dir;
}

/* Returns the apples eaten. */
static int play(sp_rival *r, sp_snake_rules rules, uint64_t seed, double *worst)
{
    const sp_snake_config config = {
        .width = 20, .height = 14, .start = {7, 4}, .rules = rules, .seed = seed};
    sp_food_source food;
    bench_require(sp_food_random(&food, seed, NULL) == SP_OK, "making food");
    sp_snake_game *game = sp_snake_create(&config, food, NULL);
    bench_require(game != NULL, "making a game");
    for (int i = 0; i < TICKS && sp_snake_get_state(game) == SP_SNAKE_PLAYING; i++) {
        sp_snake_move(game, timed_move(r, game, worst));
    }
    const int apples = (int)sp_snake_get_info(game, 0).score;
    sp_snake_destroy(game);
    return apples;
}

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void report_apples(sp_rival *r, size_t index, double *worst)
{
    int apples[GAMES];
    for (int i = 0; i < GAMES; i++) {
        apples[i] = play(r, 1U << index, (uint64_t)i + 1, worst);
    }
    qsort(apples, GAMES, sizeof *apples, compare);
    const sp_snake_rule *rule = sp_snake_rule_at(index);
    const int median = apples[GAMES / 2];
    const int least =
        (rule->traits & SP_RULE_KEEPS_TAIL) != 0 ? LEAST_WITH_TAIL_KEPT : LEAST_APPLES;
    char work[96];
    snprintf(work, sizeof work, "%s: the median in %d ticks (%d to %d)", rule->name, TICKS,
             apples[0], apples[GAMES - 1]);
    bench_report((bench_row){work, median, least, "apples", .at_least = 1});
}

void bench_skill(void)
{
    sp_rival *r = sp_rival_create(NULL);
    bench_require(r != NULL, "making a rival");
    double worst = 0;
    for (size_t a = 0; sp_snake_rule_at(a) != NULL; a++) {
        report_apples(r, a, &worst);
        for (size_t b = 0; b < a; b++) {
            for (size_t c = 0; c < b; c++) {
                const sp_snake_rules rules = 1U << a | 1U << b | 1U << c;
                if (sp_snake_rules_clash(rules, rules) == NULL) {
                    play(r, rules, rules, &worst);
                }
            }
        }
    }
    bench_report((bench_row){"the slowest move, with any three rules", worst / 1e3, BUDGET_US, "us",
                             .at_most = 1});
    sp_rival_destroy(r);
}
