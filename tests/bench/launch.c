/*
 * The real program against a bare one that opens the same window and renderer: the time from
 * starting each to its first frame, and the memory that it holds. Reading memory needs Linux.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "bench/display.h"
#include "os/os.h"

enum {
    LAUNCHES = 25,
    TICKS_OF_PLAY = 120
};

/* The board is too large for the window, so the view scrolls and every pixel is repainted. */
#define GAME_IN_PLAY WORDS("--trace", "--stdin", "--size=100x100", "--wrap", "--speed=60")

/* Returns once the first frame is up, which each program marks with a line. */
static void launch(process *p, const char *program, const char *const *args, const char *renderer)
{
    const char *name = getenv("DISPLAY");
    /* For the default renderer, the list ends before it names one. */
    process_start(p, program, args,
                  WORDS("DISPLAY", name, renderer != NULL ? "SDL_RENDER_DRIVER" : NULL, renderer));
    process_read_line(p);
}

static void quit(process *p)
{
    bench_require(process_terminate(p).status == 0, "quitting a launched program");
}

static double launch_ms(const char *program, const char *renderer)
{
    process child;
    const int64_t start = os_now();
    launch(&child, program, WORDS("snake", "--trace"), renderer);
    const int64_t elapsed = os_now() - start;
    quit(&child);
    return (double)elapsed / NS_PER_MS;
}

static void compare_launches(const char *work, const char *renderer)
{
    double game = launch_ms(PROGRAM, renderer);
    double bare = launch_ms(BARE_PROGRAM, renderer);
    for (int i = 1; i < LAUNCHES; i++) {
        game = fmin(game, launch_ms(PROGRAM, renderer));
        bare = fmin(bare, launch_ms(BARE_PROGRAM, renderer));
    }
    bench_report((bench_row){work, game, bare, "ms", .at_most = 1.3});
}

static double resident_mb(const process *p)
{
    static const char LABEL[] = "VmRSS:";
    char text[256];
    snprintf(text, sizeof text, "/proc/%ld/status", (long)p->pid);
    FILE *status = fopen(text, "r");
    bench_require(status != NULL, "reading /proc");
    double kibibytes = 0;
    while (fgets(text, sizeof text, status) != NULL) {
        if (strncmp(text, LABEL, strlen(LABEL)) == 0) {
            kibibytes = strtod(text + strlen(LABEL), NULL);
        }
    }
    fclose(status);
    bench_require(kibibytes > 0, "finding resident memory");
    return kibibytes * 1024 / 1e6;
}

static void compare_memory(const char *work, const char *renderer)
{
    const double allowance_mb = 15;
    process child;
    launch(&child, BARE_PROGRAM, WORDS(NULL), renderer);
    const double bare = resident_mb(&child);
    quit(&child);

    launch(&child, PROGRAM, GAME_IN_PLAY, renderer);
    for (int tick = 0; tick < TICKS_OF_PLAY; tick++) {
        process_write(&child, tick % 2 == 0 ? "R" : "D");
    }
    for (int tick = 0; tick < TICKS_OF_PLAY; tick++) {
        process_read_line(&child);
    }
    const double game = resident_mb(&child);
    quit(&child);
    bench_report((bench_row){work, game, bare, "MB", .at_most = (bare + allowance_mb) / bare});
}

void bench_launch(void)
{
    display screen;
    display_open(&screen);
    compare_launches("Launch to first frame, default renderer", NULL);
    compare_launches("Launch to first frame, software renderer", "software");
    compare_memory("Memory in play (+15 MB), default renderer", NULL);
    compare_memory("Memory in play (+15 MB), software renderer", "software");
    display_close(&screen);
}
