#include "app/loop.h"

#include <stdlib.h>
#include <string.h>

#include "app/graphics.h"
#include "app/script.h"
#include "app/timing.h"
#include "base/fail.h"
#include "platform/window.h"
#include "report/output.h"
#include "ui/art.h"

_Static_assert((int)WINDOW_LEAST_WIDTH == (int)SETTINGS_LEAST_WIDTH &&
                   (int)WINDOW_LEAST_HEIGHT == (int)SETTINGS_LEAST_HEIGHT,
               "any size that the window can have is a setting that reads back");

/* How long the trace's reader may take over its last lines. */
static const int64_t LAST_LINES_PATIENCE = NS_PER_SECOND;

static app_context *running; /* For finish_on_exit(). */

typedef struct devices {
    window *w;
    canvas *c;
    speaker *s;
    script *reader;
    bool trace_was_full;
    window_shape asked; /* What the settings said at the latest frame. */
    window_shape seen;  /* What the window was then. */
    char keys[KEY_SETS][4][SETTINGS_KEY_SIZE];
} devices;

static window_shape shape_of(const settings *prefs)
{
    return (window_shape){prefs->fullscreen, prefs->width, prefs->height};
}

static bool same_shape(window_shape a, window_shape b)
{
    return a.fullscreen == b.fullscreen && a.width == b.width && a.height == b.height;
}

/* The window follows the settings, and the settings follow a window that is dragged. */
static void keep_in_step(devices *d, settings *prefs)
{
    const window_shape now = window_get_shape(d->w);
    if (!same_shape(d->asked, shape_of(prefs))) {
        window_set_shape(d->w, shape_of(prefs));
    } else if (!same_shape(d->seen, now)) {
        prefs->fullscreen = now.fullscreen;
        prefs->width = now.width;
        prefs->height = now.height;
    }
    d->asked = shape_of(prefs);
    d->seen = window_get_shape(d->w);
    if (memcmp(d->keys, prefs->keys, sizeof d->keys) != 0) {
        memcpy(d->keys, prefs->keys, sizeof d->keys);
        for (int i = 0; i < KEY_SETS * 4; i++) {
            window_bind(d->w, i / 4, (arrow)(i % 4), d->keys[i / 4][i % 4]);
        }
    }
}

/* It waits until the first frame is up. The game does well enough without one. */
static void set_icon(window *w)
{
    canvas *c = canvas_create(NULL);
    picture icon;
    if (c != NULL) {
        art_icon(c);
        if (canvas_finish(c, &icon, NULL) == SP_OK) {
            window_set_icon(w, &icon);
        }
    }
    canvas_destroy(c);
}

static void paste(void *app, const char *text)
{
    app_handle(app, &(action){.kind = ACTION_PASTE, .pasted = text});
}

static void serve_text_box(app_context *app, window *w)
{
    const widget *box = app_text_box(app);
    window_set_text_box(w, box != NULL ? &box->area : NULL);
    if (app->copied != NULL) {
        window_set_clipboard(app->copied);
        free(app->copied);
        app->copied = NULL;
    }
    if (app->wants_paste) {
        app->wants_paste = false;
        window_read_clipboard(paste, app);
    }
}

/* Returns how long a screen on which nothing moves may sleep: until its message is due to go. */
static int idle_wait_ms(const app_context *app)
{
    const int64_t left = toasts_time_left(&app->messages, os_now());
    return left < 0 ? WINDOW_WAIT_FOREVER : (int)(left / NS_PER_MS) + 1;
}

static void take_actions(app_context *app, window *w, int wait_ms)
{
    action act;
    for (; app_running(app) && window_next_action(w, wait_ms, &act); wait_ms = 0) {
        app_handle(app, &act);
        serve_text_box(app, w);
    }
}

/* Returns whether any of it has yet to be read. */
static bool send_trace(app_context *app, bool *was_full)
{
    if (app->trace == NULL) {
        return false;
    }
    outbox_send(app->trace, 0, &app->error);
    if (outbox_is_full(app->trace) && !*was_full) {
        *was_full = true;
        notes_add(&app->store.warnings, "The game waits until its trace is read.");
    }
    return app->trace->size > 0;
}

static void finish(app_context *app)
{
    app_close(app);
    if (app->trace == NULL) {
        return;
    }
    outbox_send(app->trace, LAST_LINES_PATIENCE, app->error.status == SP_OK ? &app->error : NULL);
    if (app->trace->size > 0) {
        output_say("the end of the trace was not read");
    }
}

/* When the X server ends, Xlib calls exit() from inside SDL, where no screen is in mid-change. */
static void finish_on_exit(void)
{
    if (running != NULL) {
        finish(running);
        app_release(running);
    }
}

static void run_frames(app_context *app, devices *d)
{
    int64_t due = os_now();
    d->asked = shape_of(&app->prefs);
    d->seen = window_get_shape(d->w);
    while (app_running(app)) {
        int width = 0;
        int height = 0;
        keep_in_step(d, &app->prefs);
        window_size(d->w, &width, &height);
        app->layout = *window_keyboard(d->w);
        app_resize(app, width, height);

        bool moving = app_advance(app, os_now());
        speaker_play(d->s, app->sounds, app->tune,
                     app->prefs.muted ? (volumes){0}
                                      : (volumes){app->prefs.volume, app->prefs.music});
        app->sounds = (cues){0};
        window_keep_screen_on(d->w, app->in_play);
        serve_text_box(app, d->w);
        canvas_borrow(d->c, window_framebuffer(d->w));
        picture frame;
        if (!app_running(app) || app_draw(app, d->c, &frame) != SP_OK ||
            window_show(d->w, &frame, &app->error) != SP_OK ||
            (d->reader != NULL && script_check(d->reader, &app->error) != SP_OK)) {
            return;
        }
        moving |= send_trace(app, &d->trace_was_full);
        if (!app->shown) {
            app->shown = true;
            set_icon(d->w);
            continue;
        }
        /* Keys are read after the sleep, so that each frame shows the latest. */
        due = timing_next_frame(due, os_now(), window_refresh_rate(d->w));
        os_sleep(due - os_now());
        take_actions(app, d->w, moving ? 0 : idle_wait_ms(app));
    }
}

static window *open_window(app_context *app)
{
    const os_machine machine = os_machine_describe();
    window *w =
        graphics_open_window(shape_of(&app->prefs), &app->prefs, &machine, os_today(), &app->error);
    app->prefs_touched |= w != NULL && window_found_no_card(w);
    return w;
}

void loop_run(app_context *app, bool steer_from_stdin)
{
    devices d = {0};
    d.w = app_running(app) ? open_window(app) : NULL;
    d.c = d.w != NULL ? canvas_create(&app->error) : NULL;
    d.s = d.c != NULL ? speaker_create() : NULL;
    if (d.c != NULL && d.s == NULL) {
        sp_fail_memory(&app->error);
    }
    if (d.s != NULL && steer_from_stdin) {
        d.reader = script_start(window_wake, &app->error);
        app->script = d.reader != NULL ? script_queue(d.reader) : NULL;
    }
    if (d.s != NULL) {
        canvas_share_work(d.c, os_run_on_cores);
        running = app;
        atexit(finish_on_exit);
        run_frames(app, &d);
        running = NULL;
    }
    /* While the window is open a second signal cannot end the program, so the game is saved now. */
    finish(app);
    if (d.reader != NULL) {
        app->script = NULL;
        script_stop(d.reader);
    }
    speaker_destroy(d.s);
    canvas_destroy(d.c);
    window_close(d.w);
}
