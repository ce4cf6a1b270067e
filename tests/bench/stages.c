/* How often the model player clears each of the adventure's stages. */
#include <stdio.h>

#include "base/macros.h"
#include "bench/bench.h"
#include "match/objectives.h"
#include "options/adventure.h"
#include "support/stage_runs.h"

enum {
    RUNS = 200,
    STEEPEST_FALL = 25 /* In points, from one stage to the next. Any more is a cliff. */
};

/* Returns the percentage of runs that reach the goal. */
static double report_stage(int stage, sp_rival *brain)
{
    snake_match m = {0};
    int cleared = 0;
    double seconds = 0;
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        stage_start(&m, stage);
        stage_play_model(&m, brain, seed);
        cleared += objective_stars(&m) != 0;
        seconds += objective_stars(&m) != 0 ? match_seconds(&m) : 0;
    }
    match_release(&m);
    char work[96];
    snprintf(work, sizeof work, "%d %s, in %.0f s", stage + 1, adventure_stage_id(stage),
             seconds / MAX(cleared, 1));
    const double rate = 100.0 * cleared / RUNS;
    bench_report((bench_row){work, rate, 100, "%", .at_least = 0});
    return rate;
}

static void report_world(int world, double rate)
{
    const bool last = (world + 1) * ADVENTURE_WORLD_STAGES == adventure_stage_count();
    char work[96];
    snprintf(work, sizeof work, "the mean of world %d", world + 1);
    bench_row row = {work, rate, 100, "%", .at_least = 0};
    if (world == 0 || last) {
        row.at_least = last ? 0.2 : 0.9;
        row.at_most = last ? 0.5 : 1;
    }
    bench_report(row);
}

void bench_stages(void)
{
    sp_rival *brain = sp_rival_create(NULL);
    bench_require(brain != NULL, "making a rival");
    double total = 0;
    double previous = 100;
    double fall = 0;
    for (int stage = 0; stage < adventure_stage_count(); stage++) {
        const double rate = report_stage(stage, brain);
        fall = MAX(fall, previous - rate);
        previous = rate;
        total += rate;
        if ((stage + 1) % ADVENTURE_WORLD_STAGES == 0) {
            report_world(stage / ADVENTURE_WORLD_STAGES, total / ADVENTURE_WORLD_STAGES);
            total = 0;
        }
    }
    bench_report((bench_row){"the steepest fall from a stage to the next", fall, STEEPEST_FALL, "%",
                             .at_most = 1});
    sp_rival_destroy(brain);
}
