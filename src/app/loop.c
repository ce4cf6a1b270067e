#include "app/loop.h"

#include <stdlib.h>
#include <string.h>

#include "app/script.h"
#include "app/timing.h"
#include "base/fail.h"
#include "platform/window.h"
#include "ui/art.h"

_Static_assert((int)WINDOW_LEAST_WIDTH == (int)SETTINGS_LEAST_WIDTH &&
                   (int)WINDOW_LEAST_HEIGHT == (int)SETTINGS_LEAST_HEIGHT,
               "any size that the window can have is a setting that reads back");

/* How long the trace's reader may take over its last lines. */
static const int64_t LAST_LINES_PATIENCE = NS_PER_SECOND;

static app *running; /* For finish_on_exit(). */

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

static void serve_text_box(app *host, window *w)
{
    const widget *box = app_text_box(host);
    window_set_text_box(w, box != NULL ? &box->area : NULL);
    if (host->copied[0] != '\0') {
        window_set_clipboard(host->copied);
        host->copied[0] = '\0';
    }
}

static void take_actions(app *host, window *w, bool wait)
{
    action act;
    for (; app_running(host) && window_next_action(w, wait, &act); wait = false) {
        app_handle(host, &act);
        serve_text_box(host, w);
    }
}

/* Returns whether any of it has yet to be read. */
static bool send_trace(app *host, bool *was_full)
{
    if (host->trace == NULL) {
        return false;
    }
    outbox_send(host->trace, 0, &host->error);
    if (outbox_is_full(host->trace) && !*was_full) {
        *was_full = true;
        notes_add(&host->store.warnings, "The game waits until its trace is read.");
    }
    return host->trace->size > 0;
}

static void finish(app *host)
{
    app_close(host);
    if (host->trace == NULL) {
        return;
    }
    outbox_send(host->trace, LAST_LINES_PATIENCE,
                host->error.status == SP_OK ? &host->error : NULL);
    if (host->trace->size > 0) {
        fprintf(stderr, "serpentine: the end of the trace was not read\n");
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

static void run_frames(app *host, devices *d)
{
    int64_t due = os_now();
    d->asked = shape_of(&host->prefs);
    d->seen = window_get_shape(d->w);
    while (app_running(host)) {
        int width = 0;
        int height = 0;
        keep_in_step(d, &host->prefs);
        window_size(d->w, &width, &height);
        host->layout = *window_keyboard(d->w);
        app_resize(host, width, height);

        bool moving = app_advance(host, os_now());
        speaker_play(d->s, host->sounds, host->prefs.muted ? 0 : host->prefs.volume);
        host->sounds = (cues){0};
        window_keep_screen_on(d->w, host->in_play);
        serve_text_box(host, d->w);
        picture frame;
        if (!app_running(host) || app_draw(host, d->c, &frame) != SP_OK ||
            window_show(d->w, &frame, &host->error) != SP_OK ||
            (d->reader != NULL && script_check(d->reader, &host->error) != SP_OK)) {
            return;
        }
        moving |= send_trace(host, &d->trace_was_full);
        if (!host->shown) {
            host->shown = true;
            set_icon(d->w);
            continue;
        }
        /* Keys are read after the sleep, so that each frame shows the latest. */
        due = timing_next_frame(due, os_now(), window_refresh_rate(d->w));
        os_sleep(due - os_now());
        take_actions(host, d->w, !moving);
    }
}

void loop_run(app *host, bool steer_from_stdin)
{
    devices d = {0};
    d.w = app_running(host) ? window_open(shape_of(&host->prefs), &host->error) : NULL;
    d.c = d.w != NULL ? canvas_create(&host->error) : NULL;
    d.s = d.c != NULL ? speaker_create() : NULL;
    if (d.c != NULL && d.s == NULL) {
        sp_fail_memory(&host->error);
    }
    if (d.s != NULL && steer_from_stdin) {
        d.reader = script_start(window_wake, &host->error);
        host->script = d.reader != NULL ? script_queue(d.reader) : NULL;
    }
    if (d.s != NULL) {
        running = host;
        atexit(finish_on_exit);
        run_frames(host, &d);
        running = NULL;
    }
    /* While the window is open a second signal cannot end the program, so the game is saved now. */
    finish(host);
    if (d.reader != NULL) {
        host->script = NULL;
        script_stop(d.reader);
    }
    speaker_destroy(d.s);
    canvas_destroy(d.c);
    window_close(d.w);
}
