/* What the arena itself spends on a tick: this thread's time, without that of the piped bot. */
#include <stdio.h>

#include "base/macros.h"
#include "bench/bench.h"
#include "bots/arena.h"
#include "os/os.h"
#include "store/levels.h"

enum {
    TICKS = 1500,
    ROUNDS = 3,
    BUDGET_US = 50
};

/* It goes round and round a wrapped board by a path that a snake of any of these lengths fits. */
static const char *const CIRCLER[] = {
    "n=0; while read -r line; do n=$((n + 1)); case $line in *'\"over\"'*) ;; "
    "*) if [ $((n % 24)) = 0 ]; then echo D; else echo R; fi;; esac; done"};

static void play(void *context)
{
    arena_result result;
    bench_require(arena_play(context, &result, NULL) == SP_OK, "an arena");
    bench_require(result.ticks == TICKS && result.bots[0].timeouts == 0, "a whole game");
}

static void time_ticks(const char *work, snake_setup *setup)
{
    bench_require(snake_setup_set(setup, "food-at", "", NULL) == SP_OK &&
                      levels_prepare(setup, NULL) == SP_OK,
                  "a set-up");
    arena_plan plan = {
        .setup = setup, .terms = {CIRCLER, 1, TICKS, NS_PER_SECOND}, .games = 1, .threads = 1};
    bench_rival arena = {.run = play, .context = &plan};
    bench_race(&arena, 1, ROUNDS);
    bench_report((bench_row){work, arena.best / TICKS / 1e3, BUDGET_US, "us", .at_most = 1});
    snake_setup_release(setup);
}

static void time_length(int length)
{
    snake_setup setup = snake_setup_default();
    setup.rules.wrap = true;
    setup.rules.length = length;
    char work[64];
    snprintf(work, sizeof work, "a tick at length %d", length);
    time_ticks(work, &setup);
}

/* It has the most walls of those that ship. In a peaceful game they cannot end the run. */
static void time_maze(void)
{
    snake_setup setup = snake_setup_default();
    setup.mode = MODE_PEACEFUL;
    bench_require(snake_setup_set(&setup, "level", "labyrinth", NULL) == SP_OK, "a maze");
    time_ticks("a tick in the labyrinth", &setup);
}

void bench_arena(void)
{
    static const int LENGTHS[] = {3, 30, 100, 300};
    for (size_t i = 0; i < COUNT_OF(LENGTHS); i++) {
        time_length(LENGTHS[i]);
    }
    time_maze();
}
