#include "app/app.h"

#include <assert.h>
#include <stdlib.h>

#include "app/timing.h"
#include "base/fail.h"
#include "ui/text_box.h"

void app_init(app *host, int width, int height)
{
    *host = (app){.prefs = settings_default(), .store.name = host->prefs.name};
    host->store.stored = host->prefs;
    host->layout = keyboard_us();
    host->snake = host->prefs.snake;
    host->ladders = host->prefs.ladders;
    app_resize(host, width, height);
}

static scene *top(const app *host)
{
    return host->stack[host->depth - 1];
}

/* Returns whether there was a transition to apply. */
static bool apply_transition(app *host)
{
    const bool any = host->leaving > 0 || host->arriving != NULL;
    if (any) {
        host->form_in_use = NULL;
    }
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

void app_close(app *host)
{
    if (host->closed) {
        return;
    }
    host->closed = true;
    apply_transition(host);
    app_quit(host);
    apply_transition(host);
    keeper_post_settings(&host->store, &host->prefs);
    keeper_close(&host->store);
    toasts_warn(&host->messages, &host->store.warnings);
}

void app_release(app *host)
{
    app_close(host);
    keeper_release(&host->store);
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

/* Steering by the second to fourth players does not count, or the prompts would flicker. */
static void note_device(ui *look, const action *act)
{
    const bool pressed = act->from_pad || act->key[0] != '\0' || act->kind == ACTION_POINTER_DOWN;
    if (pressed && (act->kind != ACTION_ARROW || act->key_set <= 0)) {
        look->by_pad = act->from_pad && act->kind != ACTION_UNPLUGGED;
    }
}

void app_handle(app *host, const action *act)
{
    apply_transition(host);
    note_device(&host->look, act);
    host->prefs_touched = true;
    if (act->kind == ACTION_QUIT) {
        app_quit(host);
    } else if (act->kind == ACTION_FULLSCREEN) {
        host->prefs.fullscreen ^= !act->repeat;
    } else if (app_running(host)) {
        host->key_taken = false;
        top(host)->handle(top(host), host, act);
        host->prefs.muted ^= act->letter == 'm' && !act->repeat && !host->key_taken;
    }
    update(host, 0);
}

form_event app_form(app *host, form *f, const action *act)
{
    const widget *before = form_focused(f);
    host->form_in_use = f;
    host->key_taken = form_is_typing(f, act);
    if (act->kind == ACTION_COPY || act->kind == ACTION_CUT) {
        form_copy(f, host->copied);
    }
    const form_event event = form_handle(f, act);
    if (host->surface != NULL) {
        text_box_follow(host->surface, &host->look, f, act);
    }
    const bool moved = form_focused(f) != before && act->kind != ACTION_POINTER_MOVE;
    if (moved || event.kind == FORM_PRESS || event.kind == FORM_STEP) {
        cues_add(&host->sounds, SOUND_MENU);
    }
    return event;
}

const widget *app_text_box(const app *host)
{
    return host->form_in_use != NULL ? form_text_box(host->form_in_use) : NULL;
}

bool app_advance(app *host, int64_t now)
{
    /* Time spent asleep is not play. */
    const int64_t elapsed = host->moving ? timing_cap(now - host->last_frame) : 0;
    host->last_frame = now;
    keeper_update(&host->store);
    host->in_play = false;
    host->moving = update(host, elapsed);
    const bool unstored = app_store_settings(host, now);
    toasts_warn(&host->messages, &host->store.warnings);
    toasts_update(&host->messages, now);
    return host->moving || unstored || host->store.worker.busy;
}

sp_status app_draw(app *host, canvas *c, picture *frame)
{
    host->surface = c;
    canvas_begin(c, (int)host->look.size.x, (int)host->look.size.y, host->look.theme->background);
    top(host)->draw(top(host), host, c);
    toasts_draw(c, &host->look, &host->messages);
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
