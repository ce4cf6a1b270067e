/*
 * An hour of the autopilot on a fast clock, through the screens, the saves and a window. The heap
 * holds the caches of text and sprites, and the picture.
 */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "platform/window.h"
#include "screens/screens.h"
#include "support/scratch.h"

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
#include <malloc.h>

enum {
    FRAME_RATE = 10, /* The least at which the game keeps its speed. */
    MINUTES = 60,
    MINUTES_A_LINE = 5,
    DOUBLINGS = 3, /* Of the autopilot's speed, so that the hour holds many games. */
    BUDGET_KB = 1000
};

typedef struct soak {
    app_context app;
    canvas *c;
    window *w;
    int64_t now;
    int games;
} soak;

typedef struct range {
    double least, most;
} range;

static range widen(range r, range other)
{
    return (range){fmin(r.least, other.least), fmax(r.most, other.most)};
}

static double heap_kb(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1000;
}

static void press(soak *s, char letter)
{
    app_handle(&s->app, &(action){.kind = ACTION_LETTER, .letter = letter});
}

static void hurry(soak *s)
{
    for (int i = 0; i < DOUBLINGS; i++) {
        press(s, '+');
    }
}

static void run_frame(soak *s)
{
    s->now += NS_PER_SECOND / FRAME_RATE;
    app_advance(&s->app, s->now);
    autosave_flush(&s->app.store); /* On this clock the disk would fall behind, and skip saves. */
    picture frame;
    bench_require(app_running(&s->app) && app_draw(&s->app, s->c, &frame) == SP_OK &&
                      window_show(s->w, &frame, NULL) == SP_OK,
                  "showing a frame");
    action ignored;
    while (window_next_action(s->w, 0, &ignored)) {
    }
    if (!s->app.moving) { /* Only the end of a game stops the autopilot. */
        s->games++;
        press(s, 'r');
        hurry(s);
        app_advance(&s->app, s->now);
        bench_require(s->app.moving, "starting another game");
    }
}

/* Returns the heap in use, which is measured after every frame. */
static range run_minutes(soak *s, int minutes)
{
    range heap = {INFINITY, 0};
    for (int frame = 0; frame < minutes * 60 * FRAME_RATE; frame++) {
        run_frame(s);
        const double used = heap_kb();
        heap = widen(heap, (range){used, used});
    }
    return heap;
}

static void soak_open(soak *s, folder data)
{
    bench_require(setenv("SDL_VIDEODRIVER", "dummy", 1) == 0 &&
                      setenv("SDL_RENDER_DRIVER", "software", 1) == 0,
                  "choosing a window that needs no display");
    s->w = window_open((window_shape){0}, false, NULL);
    s->c = canvas_create(NULL);
    bench_require(s->w != NULL && s->c != NULL, "opening a window");
    int width = 0;
    int height = 0;
    window_size(s->w, &width, &height);
    app_init(&s->app, width, height);
    app_load(&s->app, data);
    s->app.shown = true;
    s->app.snake.autopilot = true;
    app_push(&s->app, snake_game_screen_create(&s->app, &s->app.snake));
    hurry(s);
}

static void soak_close(soak *s)
{
    app_release(&s->app);
    canvas_destroy(s->c);
    window_close(s->w);
    unsetenv("SDL_RENDER_DRIVER");
    unsetenv("SDL_VIDEODRIVER");
}

void bench_soak(void)
{
    const folder data = scratch_folder();
    soak *s = bench_alloc(1, sizeof *s);
    soak_open(s, data);
    range late = {INFINITY, 0};
    for (int minute = MINUTES_A_LINE; minute <= MINUTES; minute += MINUTES_A_LINE) {
        const range heap = run_minutes(s, MINUTES_A_LINE);
        bench_require(heap.least > 0, "measuring the heap, which a sanitizer hides");
        printf("  to minute %2d: %6.0f to %6.0f kB, after %2d games and %4u writes\n", minute,
               heap.least, heap.most, s->games, s->app.store.deliveries);
        fflush(stdout);
        late = minute > MINUTES / 2 ? widen(late, heap) : late;
    }
    bench_require(s->games > 0 && s->app.store.deliveries > 0, "finishing and saving games");
    bench_report((bench_row){"Spread over the last half hour / budget", late.most - late.least,
                             BUDGET_KB, "kB", .at_most = 1});
    soak_close(s);
    free(s);
    scratch_remove(&data);
}
#else
void bench_soak(void)
{
    puts("  not measured: this needs mallinfo2(), from glibc 2.33");
}
#endif
