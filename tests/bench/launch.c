/*
 * The real program against a bare one that opens the same window and renderer: the time from
 * starting each to its first frame, and the memory that it holds. Then the real one against its
 * budgets, with nothing set. Reading memory needs Linux.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/bench.h"
#include "bench/display.h"
#include "os/os.h"

enum {
    LAUNCHES = 25,
    TICKS_OF_PLAY = 120,
    LAUNCH_BUDGET_MS = 60,
    PLAY_BUDGET_PERCENT = 10,
    PLAY_BUDGET_MIB = 40,
    SETTLING_SECONDS = 11, /* Decoration comes to rest within ten. */
    WATCHED_SECONDS = 5
};

/* Of a core. It is not zero, because SDL wakes now and then to look for gamepads. */
static const double IDLE_PERCENT = 0.01;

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

static void time_launch(void)
{
    double quickest = INFINITY;
    for (int i = 0; i < LAUNCHES; i++) {
        quickest = fmin(quickest, launch_ms(PROGRAM, NULL));
    }
    bench_report((bench_row){"Launch to first frame / budget", quickest, LAUNCH_BUDGET_MS, "ms",
                             .at_most = 1});
}

static double processor_seconds(const process *p)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    bench_require(clock_getcpuclockid(p->pid, &clock) == 0 && clock_gettime(clock, &used) == 0,
                  "reading a program's processor time");
    return (double)used.tv_sec + (double)used.tv_nsec / NS_PER_SECOND;
}

static double percent_of_core(const process *p)
{
    const double before = processor_seconds(p);
    os_sleep(WATCHED_SECONDS * NS_PER_SECOND);
    return 100 * (processor_seconds(p) - before) / WATCHED_SECONDS;
}

static void watch_play(void)
{
    process child;
    launch(&child, PROGRAM, WORDS("--trace", "--autopilot", "--seed=1", "--length=30"), NULL);
    bench_report((bench_row){"Play, share of a core / budget", percent_of_core(&child),
                             PLAY_BUDGET_PERCENT, "%", .at_most = 1});
    bench_report((bench_row){"Play, memory / budget", resident_mb(&child) * 1e6 / (1 << 20),
                             PLAY_BUDGET_MIB, "MiB", .at_most = 1});
    quit(&child);
}

/* `deed` is what xdotool does to its window first. */
static void watch_idle(const char *work, const char *const *args, const char *const *deed)
{
    const char *const *env = WORDS("DISPLAY", getenv("DISPLAY"));
    process child;
    process tool;
    process_start(&child, PROGRAM, args, env);
    process_start(&tool, "xdotool", deed, env);
    bench_require(process_finish(&tool).status == 0, "running xdotool");
    os_sleep(SETTLING_SECONDS * NS_PER_SECOND);
    bench_report((bench_row){work, percent_of_core(&child), IDLE_PERCENT, "%", .at_most = 1});
    quit(&child);
}

#define FOCUS "search", "--sync", "--onlyvisible", "--name", "Serpentine", "windowfocus", "--sync"
#define SLOW_GAME WORDS("snake", "--mute", "--wrap", "--speed=2")

void bench_idle(void)
{
    display screen;
    display_open(&screen, 1280, 720);
    watch_idle("A still menu", WORDS("--mute"), WORDS(FOCUS));
    watch_idle("A paused game", SLOW_GAME, WORDS(FOCUS, "key", "--window", "0", "Up", "p"));
    watch_idle("A game whose window is hidden", SLOW_GAME,
               WORDS(FOCUS, "key", "--window", "0", "Up", "windowunmap"));
    display_close(&screen);
}

void bench_launch(void)
{
    display screen;
    display_open(&screen, 1280, 720);
    compare_launches("Launch to first frame, OpenGL", "opengl");
    compare_launches("Launch to first frame, software", "software");
    compare_memory("Memory in play (+15 MB), OpenGL", "opengl");
    compare_memory("Memory in play (+15 MB), software", "software");
    time_launch();
    bench_latin_launch();
    watch_play();
    display_close(&screen);
}
