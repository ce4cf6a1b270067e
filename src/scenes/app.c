#include "scenes/app.h"

#include <assert.h>
#include <stdlib.h>

#include "base/fail.h"
#include "scenes/timing.h"

void app_init(app *host, int width, int height)
{
    *host = (app){.look = ui_make(theme_default(), width, height),
                  .snake = snake_setup_default(),
                  .ladders = ladders_setup_default()};
}

static scene *top(const app *host)
{
    return host->stack[host->depth - 1];
}

/* Returns whether there was a transition to apply. */
static bool apply_transition(app *host)
{
    const bool any = host->leaving > 0 || host->arriving != NULL;
    for (; host->leaving > 0; host->leaving--, host->depth--) {
        top(host)->destroy(top(host));
    }
    if (host->arriving != NULL) {
        assert(host->depth < APP_MAX_SCENES);
        host->stack[host->depth++] = host->arriving;
        host->arriving = NULL;
    }
    return any;
}

void app_release(app *host)
{
    apply_transition(host);
    app_quit(host);
    apply_transition(host);
    snake_setup_release(&host->snake);
}

bool app_running(const app *host)
{
    return (host->depth > 0 || host->arriving != NULL) && host->error.status == SP_OK;
}

/* Updates the top screen, and any that takes its place, so that what is drawn next is laid out. */
static bool update(app *host, int64_t elapsed)
{
    bool moving = false;
    apply_transition(host);
    do {
        moving = app_running(host) && top(host)->update(top(host), host, elapsed);
        elapsed = 0;
    } while (apply_transition(host));
    return moving;
}

void app_resize(app *host, int width, int height)
{
    host->look = ui_make(host->look.theme, width, height);
}

void app_handle(app *host, const action *act)
{
    apply_transition(host);
    if (act->kind == ACTION_QUIT) {
        app_quit(host);
    } else if (app_running(host)) {
        top(host)->handle(top(host), host, act);
    }
    update(host, 0);
}

bool app_advance(app *host, int64_t now)
{
    /* Time spent asleep is not play. */
    const int64_t elapsed = host->moving ? timing_cap(now - host->last_frame) : 0;
    host->last_frame = now;
    host->moving = update(host, elapsed);
    return host->moving;
}

sp_status app_draw(app *host, canvas *c, picture *frame)
{
    canvas_begin(c, (int)host->look.size.x, (int)host->look.size.y, host->look.theme->background);
    top(host)->draw(top(host), host, c);
    return canvas_finish(c, frame, &host->error);
}

void app_push(app *host, scene *next)
{
    assert(host->arriving == NULL && (next != NULL || host->error.status != SP_OK));
    host->arriving = next;
}

void app_replace(app *host, scene *next)
{
    app_pop(host);
    app_push(host, next);
}

void app_pop(app *host)
{
    host->leaving = MIN(host->leaving + 1, host->depth);
}

void app_quit(app *host)
{
    host->leaving = host->depth;
}

void *app_new_scene(app *host, size_t size, scene callbacks)
{
    scene *made = calloc(1, size);
    if (made == NULL) {
        sp_fail_memory(&host->error);
    } else {
        *made = callbacks;
    }
    return made;
}
