/* How long a record takes to read and check. */
#include <stdlib.h>
#include <unistd.h>

#include "bench/bench.h"
#include "store/record_file.h"

enum {
    MILLION = 1000000,
    ROUNDS = 3
};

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
        sp_snake_event event;
        status = match_step(&m, &command, &event, NULL);
    }
    record r = {0};
    bench_require(status == SP_OK && m.journal.count == moves, "playing a tour");
    bench_require(close(mkstemp(path)) == 0 && record_of_snake(&r, &m, true, NULL) == SP_OK &&
                      record_write(&r, path, NULL) == SP_OK,
                  "writing a record");
    record_release(&r);
    match_release(&m);
}

static void load(void *path)
{
    record r = {0};
    bench_require(record_read(&r, path, NULL) == FILE_GOOD, "reading a record");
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
}
