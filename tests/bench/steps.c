/* The cost of a step, for the body alone and for the whole move, on several paths. */
#include <stdio.h>

#include "base/macros.h"
#include "bench/bench.h"
#include "bench/contender.h"

enum {
    COLUMNS = 1000,
    ROWS = 2000,
    LAP = COLUMNS * ROWS,
    LAPS = 7,
    STRETCHES = 10, /* A round is this part of a lap: short enough to fit into a quiet spell. */
    LENGTH_COUNT = 4,
    MAX_CONTENDERS = 3,
    WORK_SIZE = 64
};

static const size_t LENGTHS[LENGTH_COUNT] = {10, 1000, 100000, 1000000};

typedef struct runner {
    const contender *kind;
    const route *r;
    size_t length;
    void *snake;
    size_t stretch; /* The next to run. */
} runner;

/* Nanoseconds a step, by length and contender. */
typedef struct costs {
    double ns[LENGTH_COUNT][MAX_CONTENDERS];
} costs;

static void run_stretch(void *context)
{
    runner *run = context;
    const size_t first = run->r->count * run->stretch / STRETCHES;
    const size_t steps = run->r->count * (run->stretch + 1) / STRETCHES - first;
    bench_require(run->kind->follow(run->snake, run->r, first, steps) == steps, "a stretch");
    run->stretch = (run->stretch + 1) % STRETCHES;
}

/* Goes part of the way round, and checks that the snake lies on just the cells that it should. */
static void verify(const runner *run)
{
    const route *r = run->r;
    const size_t steps = r->count / 3;
    bench_require(run->kind->follow(run->snake, r, 0, steps) == steps, "part of a lap");
    for (size_t i = 0; i < r->count; i++) {
        const size_t behind_head = (steps - 1 + r->count - i) % r->count;
        bench_require(run->kind->holds(run->snake, r->cells[i]) == (behind_head < run->length),
                      "checking where a snake lies");
    }
}

/* Every length is in the one race, so that lengths can be compared as well as contenders. */
static costs race(const route *r, const contender *const *kinds, size_t kind_count)
{
    runner runners[LENGTH_COUNT * MAX_CONTENDERS];
    bench_rival rivals[LENGTH_COUNT * MAX_CONTENDERS];
    const size_t count = LENGTH_COUNT * kind_count;
    for (size_t i = 0; i < count; i++) {
        const contender *kind = kinds[i % kind_count];
        const size_t length = LENGTHS[i / kind_count];
        runners[i] = (runner){kind, r, length, .snake = kind->create(r, length)};
        rivals[i] = (bench_rival){.run = run_stretch, .context = &runners[i]};
    }
    bench_race(rivals, count, LAPS * STRETCHES);
    costs result = {0};
    for (size_t i = 0; i < count; i++) {
        result.ns[i / kind_count][i % kind_count] = rivals[i].best * STRETCHES / (double)r->count;
        verify(&runners[i]);
        runners[i].kind->destroy(runners[i].snake);
    }
    return result;
}

/* Reports contender `over` against contender `under` at each length, with the target of `row`. */
static void report(const costs *c, size_t over, size_t under, bench_row row)
{
    for (size_t i = 0; i < LENGTH_COUNT; i++) {
        char work[WORK_SIZE];
        snprintf(work, sizeof work, "%s, length %zu", row.work, LENGTHS[i]);
        bench_report(
            (bench_row){work, c->ns[i][over], c->ns[i][under], "ns", row.at_most, row.at_least});
    }
}

void bench_body(void)
{
    const contender *const kinds[] = {&OUR_BODY, &BASELINE_BODY, &BITMAP_BODY};
    route r = route_back_and_forth(COLUMNS, ROWS, 1);
    const costs c = race(&r, kinds, COUNT_OF(kinds));
    report(&c, 1, 0, (bench_row){"baseline / ours", .at_least = 3});
    report(&c, 0, 2, (bench_row){"ours / bitmap", .at_most = 1.6});
    route_release(&r);
}

/* Takes over the route. */
static costs race_games(const char *work, route r, double at_least)
{
    const contender *const kinds[] = {&OUR_GAME, &BASELINE_GAME};
    const costs c = race(&r, kinds, COUNT_OF(kinds));
    report(&c, 1, 0, (bench_row){work, .at_least = at_least});
    route_release(&r);
    return c;
}

void bench_move(void)
{
    const costs c = race_games("baseline / ours", route_back_and_forth(COLUMNS, ROWS, 1), 2);
    bench_report((bench_row){"ours, longest / shortest", c.ns[LENGTH_COUNT - 1][0], c.ns[0][0],
                             "ns", .at_most = 1.3});
}

void bench_paths(void)
{
    race_games("straight: baseline / ours", route_straight(LAP), 1);
    race_games("weaving: baseline / ours", route_weaving(LAP), 1);
    race_games("random: baseline / ours", route_random(LAP), 1);
}
