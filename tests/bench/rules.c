/* The cost of a tick and of a copy, on the usual board, under each rule and under many at once. */
#include <math.h>
#include <stdio.h>

#include "base/macros.h"
#include "bench/bench.h"
#include <serpentine/snake_rival.h>

enum {
    TICKS = 600,
    GAMES = 3,
    COPIES = 5000,
    ROUNDS = 9,
    COMEBACK = 16,
    TICK_BUDGET_US = 50,
    COPY_BUDGET_US = 2
};

typedef struct sample {
    sp_snake_game *start, *end;
    sp_dir moves[TICKS][SP_SNAKE_MAX_SNAKES];
    size_t count;
    double quickest[TICKS]; /* Each tick's least time in any round, in nanoseconds. */
} sample;

/* What some games cost, in nanoseconds. */
typedef struct costs {
    double all_ticks, slowest_tick, slowest_copy;
    size_t ticks;
} costs;

static sp_snake_game *copy_of(const sp_snake_game *game)
{
    sp_snake_game *copy = sp_snake_copy(game, NULL);
    bench_require(copy != NULL, "copying a game");
    return copy;
}

/* Hard rivals play, so that there are meals, walls and bodies of some length. */
static void record_sample(sample *s, sp_snake_config config, sp_rival *brain)
{
    sp_food_source food;
    bench_require(sp_food_random(&food, config.seed, NULL) == SP_OK, "making food");
    s->start = sp_snake_create(&config, food, NULL);
    bench_require(s->start != NULL, "making a game");
    s->end = copy_of(s->start);
    for (; s->count < TICKS && sp_snake_get_state(s->end) == SP_SNAKE_PLAYING; s->count++) {
        for (size_t seat = 0; seat < sp_snake_count(s->end); seat++) {
            if (sp_snake_get_info(s->end, seat).alive) {
                s->moves[s->count][seat] = sp_rival_choose(brain, s->end, seat, SP_RIVAL_HARD);
            }
        }
        bench_require(sp_snake_step(s->end, s->moves[s->count], NULL) == SP_OK, "a tick");
        s->quickest[s->count] = INFINITY;
    }
}

static void replay(void *context)
{
    const sample *s = context;
    sp_snake_game *game = copy_of(s->start);
    for (size_t i = 0; i < s->count; i++) {
        sp_snake_step(game, s->moves[i], NULL);
    }
    bench_require(sp_snake_get_tick(game) == s->count, "replaying a game");
    sp_snake_destroy(game);
}

/* Reading the clock costs more than most ticks do, so this serves only to find the slowest. */
static void time_each_tick(void *context)
{
    sample *s = context;
    sp_snake_game *game = copy_of(s->start);
    for (size_t i = 0; i < s->count; i++) {
        const double began = bench_now();
        sp_snake_step(game, s->moves[i], NULL);
        s->quickest[i] = fmin(s->quickest[i], bench_now() - began);
    }
    sp_snake_destroy(game);
}

static void copy_often(void *context)
{
    const sample *s = context;
    for (int i = 0; i < COPIES; i++) {
        sp_snake_destroy(copy_of(s->end));
    }
}

static void add_games(costs *c, sp_snake_rules rules, int snakes, sp_rival *brain)
{
    sp_snake_config config = {.width = 24,
                              .height = 16,
                              .start = {8, 12},
                              .rules = rules,
                              .snakes = snakes,
                              .comeback = snakes > 1 ? COMEBACK : 0};
    for (config.seed = 1; config.seed <= GAMES; config.seed++) {
        sample s = {0};
        record_sample(&s, config, brain);
        bench_rival rivals[] = {
            {replay, .context = &s}, {copy_often, .context = &s}, {time_each_tick, .context = &s}};
        bench_race(rivals, COUNT_OF(rivals), ROUNDS);
        c->ticks += s.count;
        c->all_ticks += rivals[0].best;
        c->slowest_copy = fmax(c->slowest_copy, rivals[1].best / COPIES);
        for (size_t i = 0; i < s.count; i++) {
            c->slowest_tick = fmax(c->slowest_tick, s.quickest[i]);
        }
        sp_snake_destroy(s.start);
        sp_snake_destroy(s.end);
    }
}

static void report(const char *name, const char *what, double nanoseconds, int budget)
{
    char work[96];
    snprintf(work, sizeof work, "%s: %s", name, what);
    bench_report((bench_row){work, nanoseconds / 1e3, budget, "us", .at_most = 1});
}

static void report_ticks(const char *name, costs c)
{
    report(name, "the mean tick", c.all_ticks / (double)c.ticks, TICK_BUDGET_US);
    report(name, "the slowest tick", c.slowest_tick, TICK_BUDGET_US);
}

static void measure_alone(const char *name, sp_snake_rules rules, sp_rival *brain)
{
    costs c = {0};
    add_games(&c, rules, 1, brain);
    report_ticks(name, c);
    report(name, "a copy", c.slowest_copy, COPY_BUDGET_US);
}

/* Returns rule `first`, and each other that goes with those before it. */
static sp_snake_rules fullest_set(size_t first, sp_snake_rules barred)
{
    sp_snake_rules set = 1U << first & ~barred;
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        set |= sp_snake_rules_clash(set, 1U << i) == NULL ? 1U << i & ~barred : 0;
    }
    return set;
}

/* Some rules clash, so it takes several sets to play each of them among all the rest. */
static void measure_together(const char *name, int snakes, sp_rival *brain)
{
    const sp_snake_rules barred = snakes > 1 ? sp_snake_rules_with(SP_RULE_ADDS_TWIN) : 0;
    sp_snake_rules covered = barred;
    costs c = {0};
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        if ((covered & 1U << i) == 0) {
            add_games(&c, fullest_set(i, barred), snakes, brain);
            covered |= fullest_set(i, barred);
        }
    }
    report_ticks(name, c);
}

void bench_rules(void)
{
    sp_rival *brain = sp_rival_create(NULL);
    bench_require(brain != NULL, "making a rival");
    measure_alone("no rule", 0, brain);
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        measure_alone(sp_snake_rule_at(i)->name, 1U << i, brain);
    }
    measure_together("all that combine", 1, brain);
    measure_together("all that combine, four snakes", SP_SNAKE_MAX_SNAKES, brain);
    sp_rival_destroy(brain);
}
