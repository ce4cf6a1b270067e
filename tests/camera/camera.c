/*
 * Takes the manual's pictures for docs/images/make. It is the game's own main() and screens, with
 * this file in place of app/loop.c. There is no window, and the clock, the date and the seeds are
 * fixed, so a scene looks the same on every run. It reads steps from standard input:
 *
 *   size=WxH      The size of the window.
 *   key=NAME      Presses a key, as SDL names it.
 *   click=XxY     Clicks on a pixel.
 *   moves=URDL    Steers Snake from its start, with a letter for each tick.
 *   wait=SECONDS  Lets time pass.
 *   until=TEXT    Lets time pass until a line of the trace contains the text.
 *   shoot=COUNT   Writes frames, a twentieth of a second apart, to standard output as PPM.
 */
#include <stdlib.h>
#include <string.h>

#include "app/loop.h"
#include "base/fail.h"
#include "base/macros.h"
#include "base/rng.h"
#include "platform/input.h"

static const int64_t FRAME = NS_PER_SECOND / 60;
static const int64_t LONGEST_WAIT = 600 * NS_PER_SECOND;
static const int64_t TODAY = 20805; /* 2026-12-18. */

typedef struct camera {
    app_context *app;
    canvas *surface;
    outbox trace;
    int64_t now;
} camera;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
int64_t __wrap_os_wall_clock(void);
uint64_t __wrap_os_fresh_seed(void);
os_thread *__wrap_os_thread_start(void (*run)(void *context), void *context);

int64_t __wrap_os_wall_clock(void)
{
    return (TODAY * OS_SECONDS_PER_DAY + OS_SECONDS_PER_DAY / 2) * NS_PER_SECOND;
}

uint64_t __wrap_os_fresh_seed(void)
{
    static sp_rng rng;
    return sp_rng_next(&rng);
}

/* With no thread to be had, each job is done at once. */
os_thread *__wrap_os_thread_start(void (*run)(void *context), void *context)
{
    (void)run;
    (void)context;
    return NULL;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void pass(camera *c, int64_t duration)
{
    const int64_t end = c->now + duration;
    do {
        c->now = MIN(c->now + FRAME, end);
        app_advance(c->app, c->now);
    } while (c->now < end && app_running(c->app));
}

static vec pair_of(const char *text)
{
    char *rest = NULL;
    const float x = strtof(text, &rest);
    return (vec){x, *rest == 'x' ? strtof(rest + 1, NULL) : 0};
}

/* Each step returns whether it could be carried out. */

static bool resize(camera *c, const char *text)
{
    const vec size = pair_of(text);
    if (size.x < 1 || size.y < 1) {
        return false;
    }
    app_resize(c->app, (int)size.x, (int)size.y);
    pass(c, 0);
    picture frame;
    return app_draw(c->app, c->surface, &frame) == SP_OK; /* Screens measure text on it. */
}

static bool press(camera *c, const char *name)
{
    const input in = {.steering = input_usual_bindings(), .layout = c->app->layout};
    const SDL_Event event = {.key = {.type = SDL_KEYDOWN,
                                     .keysym = {.scancode = SDL_GetScancodeFromName(name),
                                                .sym = SDL_GetKeyFromName(name)}}};
    action act;
    if (event.key.keysym.sym == SDLK_UNKNOWN || !input_translate(&in, &event, 1, &act)) {
        return false;
    }
    app_handle(c->app, &act);
    pass(c, 0);
    return true;
}

static bool click(camera *c, const char *place)
{
    app_handle(c->app, &(action){.kind = ACTION_POINTER_DOWN, .pointer = pair_of(place)});
    app_handle(c->app, &(action){.kind = ACTION_POINTER_UP, .pointer = pair_of(place)});
    pass(c, 0);
    return true;
}

static bool wait_for(camera *c, const char *seconds)
{
    pass(c, (int64_t)(strtod(seconds, NULL) * (double)NS_PER_SECOND));
    return true;
}

/* Looks through the lines that have come since it last looked. */
static bool was_traced(camera *c, const char *text)
{
    if (c->trace.size == 0) {
        return false;
    }
    c->trace.bytes[c->trace.size - 1] = '\0';
    c->trace.size = 0;
    return strstr(c->trace.bytes, text) != NULL;
}

static bool wait_until(camera *c, const char *text)
{
    const int64_t end = c->now + LONGEST_WAIT;
    while (!was_traced(c, text)) {
        if (c->now >= end || !app_running(c->app)) {
            return false;
        }
        pass(c, FRAME);
    }
    return true;
}

static bool steer(camera *c, const char *moves)
{
    static const char LETTERS[] = "URDL";
    static const char *const KEYS[] = {"Up", "Right", "Down", "Left"};
    for (int i = 0; moves[i] != '\0'; i++) {
        const char *letter = strchr(LETTERS, moves[i]);
        char tick[32];
        snprintf(tick, sizeof tick, "\"tick\":%d,", i + 1);
        if (letter == NULL || !press(c, KEYS[letter - LETTERS]) || !wait_until(c, tick)) {
            return false;
        }
    }
    return true;
}

static bool shoot(camera *c, const char *count)
{
    for (long left = strtol(count, NULL, 10); left > 0; left--) {
        picture frame;
        if (app_draw(c->app, c->surface, &frame) != SP_OK) {
            return false;
        }
        printf("P6 %d %d 255\n", frame.width, frame.height);
        for (int i = 0; i < frame.width * frame.height; i++) {
            for (int shift = 16; shift >= 0; shift -= 8) {
                putchar((int)(frame.pixels[i] >> shift & 0xFFU));
            }
        }
        pass(c, NS_PER_SECOND / 20);
    }
    return fflush(stdout) == 0;
}

static bool take_step(camera *c, const char *step)
{
    static const struct {
        const char *prefix;
        bool (*take)(camera *c, const char *value);
    } STEPS[] = {{"size=", resize},   {"key=", press},        {"click=", click}, {"moves=", steer},
                 {"wait=", wait_for}, {"until=", wait_until}, {"shoot=", shoot}};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        const size_t length = strlen(STEPS[i].prefix);
        if (strncmp(step, STEPS[i].prefix, length) == 0) {
            return STEPS[i].take(c, step + length);
        }
    }
    return false;
}

void loop_run(app_context *app, bool steer_from_stdin)
{
    (void)steer_from_stdin;
    camera c = {.app = app, .surface = canvas_create(&app->error)};
    app->shown = true;
    app->trace = &c.trace;
    char step[1024];
    while (app_running(app) && scanf("%1023s", step) == 1) {
        if (!take_step(&c, step)) {
            sp_fail(&app->error, SP_ERR_SYSTEM, "the step %s could not be carried out", step);
        }
    }
    app_close(app);
    app->trace = NULL;
    outbox_release(&c.trace);
    canvas_destroy(c.surface);
}
