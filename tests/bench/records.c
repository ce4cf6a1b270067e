/* How long a record takes to read and check, and to seek in. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/rng.h"
#include "bench/bench.h"
#include "screens/snake/play.h"
#include "store/record_file.h"

enum {
    MILLION = 1000000,
    ROUNDS = 3,
    FILLED_SIDE = 100,
    SEEKS = 300,
    SEEK_BUDGET_MS = 16
};

static void write_and_release(char *path, snake_match *m)
{
    record r = {0};
    bench_require(close(mkstemp(path)) == 0 && record_of_snake(&r, m, true, NULL) == SP_OK &&
                      record_write(&r, path, NULL) == SP_OK,
                  "writing a record");
    record_release(&r);
    match_release(m);
}

/* Writes a game of `moves`, in which the snake tours a board and eats whatever it meets. */
static void write_tour(char *path, size_t moves)
{
    enum {
        SIDE = 200
    };
    snake_setup setup = snake_setup_default();
    setup.rules.width = setup.rules.height = SIDE;
    setup.rules.wrap = true;
    snake_match m = {0};
    sp_status status = match_start(&m, &setup, NULL);
    for (size_t i = 1; status == SP_OK && i <= moves; i++) {
        const sp_dir command = i % SIDE == 0 ? SP_DIR_DOWN : SP_DIR_RIGHT;
        status = match_step(&m, &command, NULL, NULL);
    }
    bench_require(status == SP_OK && m.journal.count == moves, "playing a tour");
    write_and_release(path, &m);
}

/* Writes the game in which the autopilot fills its largest board. */
static void write_filling(char *path)
{
    snake_setup setup = snake_setup_default();
    setup.rules.width = setup.rules.height = FILLED_SIDE;
    sp_pilot *brain = NULL;
    const controller seat = controller_autopilot(&brain);
    snake_match m = {0};
    sp_status status = match_start(&m, &setup, NULL);
    for (bool held = false; status == SP_OK && m.state == MATCH_PLAYING;) {
        status = match_tick(&m, &seat, &held, NULL);
    }
    sp_pilot_destroy(brain);
    bench_require(status == SP_OK && m.state == MATCH_WON, "filling a board");
    write_and_release(path, &m);
}

static void load(void *path)
{
    record r = {0};
    bench_require(record_read(&r, path, NULL) == FILE_GOOD, "reading a record");
    record_release(&r);
}

/* Returns the milliseconds that the replay viewer takes to show `step`. */
static double time_seek(play *viewer, size_t step)
{
    sp_error error = {0};
    const double start = bench_now();
    bench_require(play_seek(viewer, step, &error) == SP_OK && viewer->match.journal.count == step,
                  "seeking");
    return (bench_now() - start) / 1e6;
}

/* The slowest seeks end at a checkpoint, since they are played from the one before it. */
static double slowest_seek(play *viewer)
{
    const checkpoint_list *list = &viewer->match.checkpoints;
    sp_rng rng = {1};
    double slowest = 0;
    for (size_t i = 0; i < list->count + SEEKS; i++) {
        const size_t step = i < list->count
                                ? list->items[i].step
                                : sp_rng_below(&rng, (uint32_t)viewer->match.journal.length);
        const double taken = time_seek(viewer, step);
        slowest = MAX(slowest, taken);
    }
    return slowest;
}

static void bench_seeking(void)
{
    char path[] = "/tmp/serpentine-bench-XXXXXX";
    write_filling(path);
    record r = {0};
    bench_require(record_read(&r, path, NULL) == FILE_GOOD, "reading a record");
    unlink(path);
    play viewer = {0};
    play_take_replay(&viewer, &r.replayed);
    char work[64];
    snprintf(work, sizeof work, "A step back from move %zu", r.count);
    bench_report(
        (bench_row){work, time_seek(&viewer, r.count - 1), SEEK_BUDGET_MS, "ms", .at_most = 1});
    bench_report((bench_row){"The slowest seek in those", slowest_seek(&viewer), SEEK_BUDGET_MS,
                             "ms", .at_most = 1});
    bench_report((bench_row){"Their checkpoints", (double)viewer.match.checkpoints.bytes / 1e6,
                             CHECKPOINTS_MAX_BYTES / 1e6, "MB", .at_most = 1});
    play_release(&viewer);
    record_release(&r);
}

void bench_records(void)
{
    char shorter[] = "/tmp/serpentine-bench-XXXXXX";
    char longer[] = "/tmp/serpentine-bench-XXXXXX";
    write_tour(shorter, MILLION);
    write_tour(longer, 10 * (size_t)MILLION);
    bench_rival loads[] = {{.run = load, .context = shorter}, {.run = load, .context = longer}};
    bench_race(loads, 2, ROUNDS);
    unlink(shorter);
    unlink(longer);
    const double first = loads[0].best / 1e6;
    bench_report((bench_row){"1,000,000, against a second", first, 1000, "ms", .at_most = 1});
    bench_report(
        (bench_row){"10,000,000, against those", loads[1].best / 1e6, first, "ms", .at_most = 12});
    bench_seeking();
}
