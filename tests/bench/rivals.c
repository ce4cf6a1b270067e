/* The computer snakes against each other: who wins, and what a move costs. */
#include <stdio.h>

#include "bench/bench.h"
#include <serpentine/snake_rival.h>

enum {
    ROUNDS = 1000,
    MAZE_ROUNDS = 20, /* In each maze. */
    TICK_LIMIT = 10000,
    SEATS = 2,
    TIMED_MOVES = 1000,
    BUDGET_US = 1000
};

static const double LEAST_SHARE = 0.7;
static const char *const NAMES[SP_RIVAL_STRENGTHS] = {"easy", "normal", "hard"};

typedef struct tally {
    int rounds;
    int wins; /* Of the stronger, so a draw or a stopped round counts against it. */
    int stopped;
    uint64_t ticks;
} tally;

static sp_snake_game *start(sp_snake_config config, uint64_t seed)
{
    sp_food_source food;
    bench_require(sp_food_random(&food, seed, NULL) == SP_OK, "making food");
    config.snakes = SEATS;
    sp_snake_game *game = sp_snake_create(&config, food, NULL);
    bench_require(game != NULL, "starting a round");
    return game;
}

static void play(sp_rival *r, sp_snake_game *game, const sp_rival_strength seats[SEATS],
                 uint64_t limit)
{
    while (sp_snake_get_state(game) == SP_SNAKE_PLAYING && sp_snake_get_tick(game) < limit) {
        const sp_dir moves[SEATS] = {sp_rival_choose(r, game, 0, seats[0]),
                                     sp_rival_choose(r, game, 1, seats[1])};
        bench_require(sp_snake_step(game, moves, NULL) == SP_OK, "a step");
    }
}

static void duel(sp_rival *r, sp_snake_config config, sp_rival_strength stronger, int rounds,
                 tally *t)
{
    for (int round = 0; round < rounds; round++) {
        const int seat = round % SEATS;
        sp_rival_strength seats[SEATS];
        seats[seat] = stronger;
        seats[1 - seat] = (sp_rival_strength)(stronger - 1);
        sp_snake_game *game = start(config, (uint64_t)round);
        play(r, game, seats, TICK_LIMIT);
        t->rounds++;
        t->wins += sp_snake_get_winner(game) == seat ? 1 : 0;
        t->stopped += sp_snake_get_state(game) == SP_SNAKE_PLAYING ? 1 : 0;
        t->ticks += sp_snake_get_tick(game);
        sp_snake_destroy(game);
    }
}

static void report(sp_rival_strength stronger, const char *place, tally t, double at_least)
{
    char work[96];
    snprintf(work, sizeof work, "%s beats %s, %s (%.0f ticks, %d stopped)", NAMES[stronger],
             NAMES[stronger - 1], place, (double)t.ticks / t.rounds, t.stopped);
    bench_report((bench_row){work, t.wins, t.rounds, "wins", .at_least = at_least});
}

static tally duel_in_mazes(sp_rival *r, sp_rival_strength stronger)
{
    tally t = {0};
    for (size_t i = 0; sp_snake_level_name(i) != NULL; i++) {
        sp_snake_level *level = sp_snake_level_named(sp_snake_level_name(i), NULL);
        bench_require(level != NULL, "loading a maze");
        if (sp_snake_level_get_info(level).starts >= SEATS) {
            duel(r, (sp_snake_config){.level = level}, stronger, MAZE_ROUNDS, &t);
        }
        sp_snake_level_destroy(level);
    }
    return t;
}

static void time_moves(sp_rival *r, const char *work, sp_snake_config config)
{
    sp_snake_game *game = start(config, 1);
    const double began = bench_now();
    play(r, game, (const sp_rival_strength[]){SP_RIVAL_HARD, SP_RIVAL_HARD}, TIMED_MOVES);
    const double each = (bench_now() - began) / (double)(SEATS * sp_snake_get_tick(game));
    bench_report((bench_row){work, each / 1e3, BUDGET_US, "us", .at_most = 1});
    sp_snake_destroy(game);
}

void bench_rivals(void)
{
    sp_rival *r = sp_rival_create(NULL);
    bench_require(r != NULL, "making a rival");
    const sp_snake_config open = {.width = 24, .height = 16};
    for (sp_rival_strength stronger = SP_RIVAL_NORMAL; stronger < SP_RIVAL_STRENGTHS; stronger++) {
        tally t = {0};
        duel(r, open, stronger, ROUNDS, &t);
        report(stronger, "24x16", t, LEAST_SHARE);
        report(stronger, "mazes", duel_in_mazes(r, stronger), 0);
    }
    time_moves(r, "a hard move, 24x16", open);
    time_moves(r, "a hard move, 256x256 with added walls",
               (sp_snake_config){.width = 256, .height = 256, .walls = true});
    time_moves(r, "a hard move, on the largest board",
               (sp_snake_config){.width = INT32_MAX, .height = INT32_MAX});
    sp_rival_destroy(r);
}
