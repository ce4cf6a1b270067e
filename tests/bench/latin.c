/*
 * What a launch with only Latin text pays for the other scripts: loading their libraries, and
 * finding that no letter of a screenful of lines needs them.
 */
#include <stdlib.h>

#include "bench/bench.h"
#include "gfx/text_runs.h"
#include "os/os.h"
#include "support/process.h"

enum {
    ROUNDS = 100,
    LINES = 100,
    BUDGET_MS = 2
};

static void run_program(void *path)
{
    process child;
    process_start(&child, path, WORDS(NULL), WORDS(NULL));
    bench_require(process_finish(&child).status == 0, "running an empty program");
}

static void split_lines(void *context)
{
    const font_sources *sources = context;
    for (int i = 0; i < LINES; i++) {
        free(text_runs_split(*sources, "Snakes and Ladders · 2 players", (font_style){.size = 20})
                 .runs);
    }
}

void bench_latin_launch(void)
{
    char with[] = EMPTY_WITH_TEXT;
    char without[] = EMPTY_WITHOUT_TEXT;
    font_sources sources = {bundled_fonts_create(NULL), system_fonts_create()};
    bench_require(sources.bundled != NULL && sources.system != NULL, "starting the fonts");
    bench_rival parts[] = {
        {run_program, with, 0}, {run_program, without, 0}, {split_lines, &sources, 0}};
    bench_race(parts, sizeof parts / sizeof *parts, ROUNDS);
    const double cost = (parts[0].best - parts[1].best + parts[2].best) / NS_PER_MS;
    bench_report(
        (bench_row){"Other scripts' cost to a Latin launch", cost, BUDGET_MS, "ms", .at_most = 1});
    bundled_fonts_destroy(sources.bundled);
    system_fonts_destroy(sources.system);
}
