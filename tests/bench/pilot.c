/* How long the autopilot thinks: on average, and at worst. */
#include <serpentine/snake_pilot.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "bench/bench.h"

enum {
    ROUNDS = 3,
    CELLS_A_ROUND = 3000,       /* Smaller boards get more games. */
    SEARCHED_A_ROUND = 4000000, /* Cells. */
    WATCHED_MOVES = 300000
};

static const double FRAME_MS = 1000.0 / 60;

typedef struct flight {
    sp_snake_game *game;
    sp_pilot *captain;
} flight;

static flight take_off(int side, uint64_t seed)
{
    const sp_snake_config config = {.width = side, .height = side};
    sp_food_source food;
    bench_require(sp_food_random(&food, seed, NULL) == SP_OK, "making food");
    flight f = {.game = sp_snake_create(&config, food, NULL)};
    bench_require(f.game != NULL, "making a game");
    f.captain = sp_pilot_create(f.game, NULL);
    bench_require(f.captain != NULL, "making a pilot");
    return f;
}

static void land(flight f)
{
    sp_pilot_destroy(f.captain);
    sp_snake_destroy(f.game);
}

typedef struct series {
    int side;
    uint64_t moves;
} series;

/* Setting up and moving are timed along with the thinking, which errs against the pilot. */
static void play_games(void *context)
{
    series *s = context;
    s->moves = 0;
    for (int seed = 0; seed < CELLS_A_ROUND / (s->side * s->side); seed++) {
        const flight f = take_off(s->side, (uint64_t)seed);
        while (sp_snake_get_state(f.game) == SP_SNAKE_PLAYING) {
            bench_require(sp_snake_move(f.game, sp_pilot_choose(f.captain)) >= 0, "a pilot's move");
        }
        s->moves += sp_snake_get_tick(f.game);
        land(f);
    }
}

typedef struct search {
    int side;
    int repeats;
    int *distances;
    sp_cell *queue;
} search;

/* A plain breadth-first search of the whole empty board. */
static void search_from(const search *s, sp_cell start)
{
    static const sp_cell STEPS[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    const int side = s->side;
    for (int i = 0; i < side * side; i++) {
        s->distances[i] = -1;
    }
    s->distances[start.row * side + start.col] = 0;
    s->queue[0] = start;
    for (int next = 0, count = 1; next < count; next++) {
        const sp_cell from = s->queue[next];
        const int distance = s->distances[from.row * side + from.col] + 1;
        for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
            const sp_cell to = {from.row + STEPS[i].row, from.col + STEPS[i].col};
            if (to.row >= 0 && to.row < side && to.col >= 0 && to.col < side &&
                s->distances[to.row * side + to.col] < 0) {
                s->distances[to.row * side + to.col] = distance;
                s->queue[count++] = to;
            }
        }
    }
}

static void run_searches(void *context)
{
    const search *s = context;
    for (int i = 0; i < s->repeats; i++) {
        const sp_cell start = {i / s->side % s->side, i % s->side};
        search_from(s, start);
        bench_require(s->distances[0] == start.row + start.col, "a search");
    }
}

static void measure_mean(int side)
{
    const int area = side * side;
    series games = {.side = side};
    search plain = {side, SEARCHED_A_ROUND / area, bench_alloc((size_t)area, sizeof(int)),
                    bench_alloc((size_t)area, sizeof(sp_cell))};
    bench_rival rivals[] = {{play_games, .context = &games}, {run_searches, .context = &plain}};
    bench_race(rivals, COUNT_OF(rivals), ROUNDS);
    char work[64];
    snprintf(work, sizeof work, "%dx%d, mean move / one search", side, side);
    bench_report((bench_row){work, rivals[0].best / 1e3 / (double)games.moves,
                             rivals[1].best / 1e3 / plain.repeats, "us", .at_most = 2});
    free(plain.distances);
    free(plain.queue);
}

/* The game is played twice and each move keeps its better time, so no interrupt is blamed on it. */
static void measure_slowest(void)
{
    double *times = bench_alloc(WATCHED_MOVES, sizeof *times);
    size_t length = 0;
    for (int round = 0; round < 2; round++) {
        const flight f = take_off(SP_PILOT_MAX_SIDE, 1);
        for (size_t i = 0; i < WATCHED_MOVES; i++) {
            const double began = bench_now();
            const sp_dir dir = sp_pilot_choose(f.captain);
            const double spent = bench_now() - began;
            times[i] = round == 0 ? spent : fmin(times[i], spent);
            bench_require(sp_snake_move(f.game, dir) >= 0, "a pilot's move");
        }
        length = sp_snake_get_info(f.game, 0).length;
        land(f);
    }
    double slowest = 0;
    for (size_t i = 0; i < WATCHED_MOVES; i++) {
        slowest = fmax(slowest, times[i]);
    }
    free(times);
    char work[64];
    snprintf(work, sizeof work, "%dx%d to length %zu, slowest move / frame", SP_PILOT_MAX_SIDE,
             SP_PILOT_MAX_SIDE, length);
    bench_report((bench_row){work, slowest / 1e6, FRAME_MS, "ms", .at_most = 1});
}

void bench_pilot(void)
{
    measure_mean(9);
    measure_mean(10);
    measure_mean(15);
    measure_mean(20);
    measure_mean(30);
    measure_slowest();
}
