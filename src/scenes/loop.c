#include "scenes/loop.h"

#include "platform/window.h"
#include "scenes/script.h"
#include "scenes/timing.h"

static void take_actions(app *host, window *w, bool wait)
{
    action act;
    for (; app_running(host) && window_next_action(w, wait, &act); wait = false) {
        if (act.kind != ACTION_FULLSCREEN) {
            app_handle(host, &act);
        } else if (!act.repeat) {
            window_toggle_fullscreen(w);
        }
    }
}

static void run_frames(app *host, window *w, canvas *c, script *reader)
{
    int64_t due = os_now();
    while (app_running(host)) {
        int width = 0;
        int height = 0;
        window_size(w, &width, &height);
        app_resize(host, width, height);

        const bool moving = app_advance(host, os_now());
        picture frame;
        if (!app_running(host) || app_draw(host, c, &frame) != SP_OK ||
            window_show(w, &frame, &host->error) != SP_OK ||
            (reader != NULL && script_check(reader, &host->error) != SP_OK)) {
            return;
        }
        if (!host->shown) {
            host->shown = true;
            continue;
        }
        /* Keys are read after the sleep, so that each frame shows the latest. */
        due = timing_next_frame(due, os_now(), window_refresh_rate(w));
        os_sleep(due - os_now());
        take_actions(host, w, !moving);
    }
}

void loop_run(app *host, loop_options choices)
{
    window *w = app_running(host) ? window_open(choices.fullscreen, &host->error) : NULL;
    canvas *c = w != NULL ? canvas_create(&host->error) : NULL;
    script *reader = NULL;
    if (c != NULL && choices.steer_from_stdin) {
        reader = script_start(window_wake, &host->error);
        host->script = reader != NULL ? script_queue(reader) : NULL;
    }
    run_frames(host, w, c, reader);
    if (reader != NULL) {
        host->script = NULL;
        script_stop(reader);
    }
    canvas_destroy(c);
    window_close(w);
}
