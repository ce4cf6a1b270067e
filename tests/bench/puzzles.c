/* The solver's time and memory: on each puzzle that ships, and at its limit of states. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bench/bench.h"
#include "options/puzzles.h"
#include <serpentine/snake_solver.h>

static const double MOST_MS = 1000;
static const double MOST_MB = 200;

/* It has no solution, for want of a key, and far too many positions to prove it. */
static const char ENDLESS[] = "length 12\napple o\ngate G\n"
                              "1...........\n............\n..o......o..\n............\n"
                              "............\n..o......o..\n...........#\n..........Go\n";

typedef struct cost {
    double ms, mb;
} cost;

/* Takes over `level`. The heap is sampled between slices, and that time does not count. */
static cost measure(sp_snake_level *level, sp_solver_verdict expected, const char *name)
{
    bench_require(level != NULL, "reading a puzzle");
    const double heap = bench_heap();
    cost spent = {0};
    double began = bench_now();
    sp_snake_game *game = sp_puzzle_start(level, NULL);
    sp_solver *s = game != NULL ? sp_solver_create(game, SP_SOLVER_STATE_LIMIT, NULL) : NULL;
    bench_require(s != NULL, "starting a search");
    sp_solver_verdict verdict = SP_SOLVER_SEARCHING;
    while (verdict == SP_SOLVER_SEARCHING) {
        verdict = sp_solver_run(s, SP_SOLVER_SLICE);
        spent.ms += (bench_now() - began) / 1e6;
        spent.mb = fmax(spent.mb, (bench_heap() - heap) / 1e6);
        began = bench_now();
    }
    bench_require(verdict == expected, name);
    bench_require(verdict != SP_SOLVER_SOLVED ||
                      sp_solver_par(s) == (size_t)sp_snake_level_get_settings(level)->par,
                  "finding the par that a puzzle states");
    printf("  %-30s %8zu states %9.1f ms %7.1f MB\n", name, sp_solver_state_count(s), spent.ms,
           spent.mb);
    sp_solver_destroy(s);
    sp_snake_destroy(game);
    sp_snake_level_destroy(level);
    return spent;
}

void bench_puzzles(void)
{
    cost worst = {0};
    for (int puzzle = 0; puzzle < puzzle_count(); puzzle++) {
        const cost spent = measure(puzzle_load(puzzle, NULL), SP_SOLVER_SOLVED, puzzle_id(puzzle));
        worst = (cost){fmax(worst.ms, spent.ms), fmax(worst.mb, spent.mb)};
    }
    const cost limit = measure(sp_snake_level_parse(ENDLESS, strlen(ENDLESS), "endless", NULL),
                               SP_SOLVER_UNKNOWN, "at the limit");
    bench_report((bench_row){"the slowest that ships", worst.ms, MOST_MS, "ms", .at_most = 1});
    if (worst.mb > 0) {
        bench_report((bench_row){"the largest that ships", worst.mb, MOST_MB, "MB", .at_most = 1});
        bench_report((bench_row){"at the limit of states", limit.mb, MOST_MB, "MB", .at_most = 1});
    }
}
