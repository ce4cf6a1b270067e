/* The cost of a tick and of a copy, on the usual board, under each rule. */
#include <stdio.h>

#include "ai/rival.h"
#include "base/macros.h"
#include "bench/bench.h"

enum {
    TICKS = 600,
    COPIES = 20000,
    ROUNDS = 9
};

typedef struct sample {
    sp_snake_game *start, *end;
    sp_dir moves[TICKS];
    size_t count;
} sample;

static sp_snake_game *copy_of(const sp_snake_game *game)
{
    sp_snake_game *copy = sp_snake_copy(game, NULL);
    bench_require(copy != NULL, "copying a game");
    return copy;
}

/* A hard rival plays, so that there are meals, walls and a body of some length. */
static void record_sample(sample *s, sp_snake_rules rules, rival *brain)
{
    const sp_snake_config config = {
        .width = 24, .height = 16, .start = {8, 12}, .rules = rules, .seed = 1};
    sp_food_source food;
    bench_require(sp_food_random(&food, 1, NULL) == SP_OK, "making food");
    s->start = sp_snake_create(&config, food, NULL);
    bench_require(s->start != NULL, "making a game");
    s->end = copy_of(s->start);
    for (s->count = 0; s->count < TICKS && sp_snake_get_state(s->end) == SP_SNAKE_PLAYING;) {
        s->moves[s->count] = rival_choose(brain, s->end, 0, RIVAL_HARD);
        sp_snake_move(s->end, s->moves[s->count++]);
    }
}

static void replay(void *context)
{
    const sample *s = context;
    sp_snake_game *game = copy_of(s->start);
    for (size_t i = 0; i < s->count; i++) {
        sp_snake_move(game, s->moves[i]);
    }
    bench_require(sp_snake_get_tick(game) == s->count, "replaying a game");
    sp_snake_destroy(game);
}

static void copy_often(void *context)
{
    const sample *s = context;
    for (int i = 0; i < COPIES; i++) {
        sp_snake_destroy(copy_of(s->end));
    }
}

static void measure(const char *name, sp_snake_rules rules, rival *brain)
{
    sample s;
    record_sample(&s, rules, brain);
    bench_rival rivals[] = {{replay, .context = &s}, {copy_often, .context = &s}};
    bench_race(rivals, COUNT_OF(rivals), ROUNDS);
    char work[64];
    snprintf(work, sizeof work, "%s: a tick", name);
    bench_report((bench_row){work, rivals[0].best / 1e3 / (double)s.count, 50, "us", .at_most = 1});
    snprintf(work, sizeof work, "%s: a copy", name);
    bench_report((bench_row){work, rivals[1].best / 1e3 / COPIES, 2, "us", .at_most = 1});
    sp_snake_destroy(s.start);
    sp_snake_destroy(s.end);
}

void bench_rules(void)
{
    rival *brain = rival_create(NULL);
    bench_require(brain != NULL, "making a rival");
    sp_snake_rules most = 0;
    measure("no rule", 0, brain);
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        measure(sp_snake_rule_at(i)->name, 1U << i, brain);
        most |= sp_snake_rules_clash(most, 1U << i) == NULL ? 1U << i : 0;
    }
    measure("all that combine", most, brain);
    rival_destroy(brain);
}
