/*
 * The worst frame of a scene, through the real screens and a real window. A scene is played several
 * times from cold caches, and each frame counts at its quickest, so other programs' turns drop out.
 */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/bench.h"
#include "bench/display.h"
#include "cli/commands.h"
#include "os/os.h"
#include "platform/window.h"
#include "screens/screens.h"
#include "support/scratch.h"

enum {
    FRAME_RATE = 60,
    FRAMES = 60,
    ROUNDS = 5,
    MOST_WORDS = 32,
    BUDGET_MS = 12
};

typedef struct scene {
    const char *name;
    screen *(*open)(app_context *app); /* A screen to open over Home, or NULL. */
    const char *game;                  /* Or else the flags of a game of Snake. */
    int lead_in;                       /* Seconds of it that are played before the timing. */
    int doublings;                     /* Of its speed. */
} scene;

static screen *open_scores(app_context *app)
{
    return scores_screen_create(app, NULL);
}

static screen *open_ladders(app_context *app)
{
    return ladders_setup_screen_create(app, false);
}

static screen *open_map(app_context *app)
{
    return map_screen_create(app, -1);
}

static const scene SCENES[] = {
    {"Opening the map", .open = open_map},
    {"Opening Snake's set-up", .open = snake_setup_screen_create},
    {"Opening Snakes and Ladders", .open = open_ladders},
    {"Opening Scores", .open = open_scores},
    {"Opening Settings", .open = settings_screen_create},
    {"Opening Help", .open = help_screen_create},
    {"Scrolling with a long snake",
     .game = "--autopilot --size=256x256 --wrap --length=2000 --speed=60", .lead_in = 35},
    {"Four rivals, ten apples and walls",
     .game = "--players=0 --rivals=4 --size=40x24 --food=10 --length=30 --speed=30 --rules=walls",
     .lead_in = 1},
};

static const scene HURRIED_RIVALS = {
    "Four hurried hard rivals on 256x256", .doublings = 6,
    .game = "--players=0 --rivals=4 --strength=hard --size=256x256 --rules=walls", .lead_in = 1};

typedef struct stage {
    app_context app;
    window *w;
    canvas *c;
    folder data;
    int64_t now;
} stage;

/* In milliseconds. */
typedef struct frame_cost {
    double whole;     /* By the wall clock, so that the X server's share counts. */
    double showing;   /* The part of that spent in waiting for the X server. */
    double processor; /* The game's own, on all its threads. */
} frame_cost;

static double processor_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void advance(stage *s)
{
    s->now += NS_PER_SECOND / FRAME_RATE;
    app_advance(&s->app, s->now);
    bench_require(app_running(&s->app), "playing a scene");
}

static frame_cost run_frame(stage *s)
{
    action ignored;
    while (window_next_action(s->w, 0, &ignored)) {
    }
    const double used = processor_ms();
    const int64_t start = os_now();
    advance(s);
    canvas_borrow(s->c, window_framebuffer(s->w));
    picture frame;
    bench_require(app_draw(&s->app, s->c, &frame) == SP_OK, "drawing a frame");
    const int64_t drawn = os_now();
    bench_require(window_show(s->w, &frame, NULL) == SP_OK, "showing a frame");
    const int64_t shown = os_now();
    return (frame_cost){(double)(shown - start) / NS_PER_MS, (double)(shown - drawn) / NS_PER_MS,
                        processor_ms() - used};
}

static screen *open_game(app_context *app, const char *flags)
{
    char line[256];
    snprintf(line, sizeof line, "serpentine snake --seed=1 %s", flags);
    char *words[MOST_WORDS] = {0};
    int count = 0;
    for (char *word = strtok(line, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    options given;
    snake_setup setup;
    bench_require(options_parse(&given, count, words, &app->error) == SP_OK &&
                      command_prepare_snake(&setup, &given, &app->error) == EXIT_SUCCESS,
                  app->error.message);
    screen *game = snake_game_screen_create(app, &setup);
    snake_setup_release(&setup);
    options_release(&given);
    return game;
}

static void begin_scene(stage *s, const scene *played)
{
    int width = 0;
    int height = 0;
    window_size(s->w, &width, &height);
    app_init(&s->app, width, height);
    s->data = scratch_folder();
    app_load(&s->app, s->data);
    s->app.shown = true;
    s->c = canvas_create(NULL);
    bench_require(s->c != NULL, "making a canvas");
    canvas_share_work(s->c, os_run_on_cores);
    if (played->open != NULL) {
        app_push(&s->app, home_screen_create(&s->app));
        run_frame(s);
        app_push(&s->app, played->open(&s->app));
        return;
    }
    app_push(&s->app, open_game(&s->app, played->game));
    for (int i = 0; i < played->lead_in * FRAME_RATE; i++) {
        advance(s);
    }
    for (int i = 0; i < played->doublings; i++) {
        app_handle(&s->app, &(action){.kind = ACTION_LETTER, .letter = '+'});
    }
    run_frame(s);
    bench_require(s->app.in_play, "keeping a game going");
}

static frame_cost least_of(frame_cost a, frame_cost b)
{
    return (frame_cost){fmin(a.whole, b.whole), fmin(a.showing, b.showing),
                        fmin(a.processor, b.processor)};
}

static void time_scene(stage *s, const scene *played, double budget_ms)
{
    frame_cost best[FRAMES] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        begin_scene(s, played);
        for (int i = 0; i < FRAMES; i++) {
            const frame_cost cost = run_frame(s);
            best[i] = round == 0 ? cost : least_of(best[i], cost);
        }
        app_release(&s->app);
        canvas_destroy(s->c);
        scratch_remove(&s->data);
    }
    frame_cost worst = best[0];
    double total = 0;
    for (int i = 0; i < FRAMES; i++) {
        worst = (frame_cost){fmax(worst.whole, best[i].whole), fmax(worst.showing, best[i].showing),
                             fmax(worst.processor, best[i].processor)};
        total += best[i].whole;
    }
    bench_report((bench_row){played->name, worst.whole, budget_ms, "ms", .at_most = 1});
    printf("    mean %.1f ms; at worst %.1f waiting for the X server, and %.1f of processor time\n",
           total / FRAMES, worst.showing, worst.processor);
}

static void time_scenes(const scene *scenes, size_t count, window_shape shape, double budget_ms)
{
    display server;
    display_open(&server, shape.width, shape.height);
    stage *s = bench_alloc(1, sizeof *s);
    s->w = window_open(shape, false, NULL);
    bench_require(s->w != NULL, "opening a window");
    int width = 0;
    int height = 0;
    window_size(s->w, &width, &height);
    bench_require(width >= shape.width, "opening a large enough window: unset DISPLAY");
    for (size_t i = 0; i < count; i++) {
        time_scene(s, &scenes[i], budget_ms);
    }
    window_close(s->w);
    free(s);
    display_close(&server);
}

void bench_scenes(void)
{
    time_scenes(SCENES, COUNT_OF(SCENES), (window_shape){false, 3840, 2160}, BUDGET_MS);
}

void bench_hurry(void)
{
    time_scenes(&HURRIED_RIVALS, 1, (window_shape){false, 1280, 720}, 1000.0 / FRAME_RATE);
}
