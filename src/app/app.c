#include "app/app.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "app/player.h"
#include "app/timing.h"
#include "app/wardrobe.h"
#include "base/fail.h"
#include "ui/text_box.h"

void app_init(app_context *app, int width, int height)
{
    *app = (app_context){.prefs = settings_default()};
    app->store.stored = app->prefs;
    autosave_load_people(&app->store);
    app->layout = keyboard_us();
    app->snake = app->prefs.snake;
    app->ladders = app->prefs.ladders;
    app_resize(app, width, height);
}

static screen *top(const app_context *app)
{
    return app->stack[app->depth - 1];
}

/* Returns whether there was a transition to apply. */
static bool apply_transition(app_context *app)
{
    const bool any = app->leaving > 0 || app->arriving != NULL;
    if (any) {
        app->form_in_use = NULL;
    }
    for (; app->leaving > 0; app->leaving--, app->depth--) {
        top(app)->destroy(top(app));
    }
    if (app->arriving != NULL) {
        assert(app->depth < APP_MAX_SCREENS);
        app->stack[app->depth++] = app->arriving;
        app->arriving = NULL;
    }
    return any;
}

void app_close(app_context *app)
{
    if (app->closed) {
        return;
    }
    app->closed = true;
    apply_transition(app);
    app_quit(app);
    apply_transition(app);
    autosave_post_settings(&app->store, &app->prefs);
    autosave_close(&app->store);
    toasts_warn(&app->messages, &app->store.warnings);
}

void app_release(app_context *app)
{
    app_close(app);
    job_wait(&app->bots_leaving);
    autosave_release(&app->store);
    snake_setup_release(&app->snake);
    free(app->copied);
    app->copied = NULL;
}

bool app_running(const app_context *app)
{
    return (app->depth > 0 || app->arriving != NULL) && app->error.status == SP_OK;
}

/* Updates the top screen, and any that takes its place, so that what is drawn next is laid out. */
static bool update(app_context *app, int64_t elapsed)
{
    bool moving = false;
    app->ui.outfit = wardrobe_outfit(app_profile(app));
    apply_transition(app);
    do {
        app->messages.at_foot = false;
        moving = app_running(app) && top(app)->update(top(app), app, elapsed);
        elapsed = 0;
    } while (apply_transition(app));
    return moving;
}

/* Steering by the second to fourth players does not count, or the prompts would flicker. */
static void note_device(ui_context *ui, const action *act)
{
    const bool pressed = act->from_pad || act->key[0] != '\0' || act->kind == ACTION_POINTER_DOWN;
    if (pressed && (act->kind != ACTION_ARROW || act->key_set <= 0)) {
        ui->by_pad = act->from_pad && act->kind != ACTION_UNPLUGGED;
    }
}

/* The player's attention is elsewhere, so a game pauses as it does when the focus goes. */
static void take_drop(app_context *app, const char *path)
{
    if (app_running(app) && app->open_dropped != NULL) {
        top(app)->handle(top(app), app, &(action){.kind = ACTION_FOCUS_LOST});
        app->open_dropped(app, path);
    }
}

void app_handle(app_context *app, const action *act)
{
    apply_transition(app);
    note_device(&app->ui, act);
    app->prefs_touched = true;
    if (act->kind == ACTION_QUIT) {
        app_quit(app);
    } else if (act->kind == ACTION_FULLSCREEN) {
        app->prefs.fullscreen ^= !act->repeat;
    } else if (act->kind == ACTION_DROP) {
        take_drop(app, act->text);
    } else if (app_running(app)) {
        app->key_taken = false;
        top(app)->handle(top(app), app, act);
        app->prefs.muted ^= act->letter == 'm' && !act->repeat && !app->key_taken;
    }
    update(app, 0);
}

void app_copy(app_context *app, const char *text)
{
    const size_t size = strlen(text) + 1;
    free(app->copied);
    app->copied = malloc(size);
    if (app->copied == NULL) {
        sp_fail_memory(&app->error);
    } else {
        memcpy(app->copied, text, size);
    }
}

form_event app_form(app_context *app, form *f, const action *act)
{
    const widget *before = form_focused(f);
    app->form_in_use = f;
    app->key_taken = form_is_typing(f, act);
    if (act->kind == ACTION_COPY || act->kind == ACTION_CUT) {
        char selected[TEXT_BOX_SIZE] = "";
        form_copy(f, selected);
        if (selected[0] != '\0') {
            app_copy(app, selected);
        }
    }
    const form_event event = form_handle(f, act);
    if (app->surface != NULL) {
        text_box_follow(app->surface, &app->ui, f, act);
    }
    const bool moved = form_focused(f) != before && act->kind != ACTION_POINTER_MOVE;
    if (moved || event.kind == FORM_PRESS || event.kind == FORM_STEP) {
        cues_add(&app->sounds, SOUND_MENU);
    }
    return event;
}

const widget *app_text_box(const app_context *app)
{
    return app->form_in_use != NULL ? form_text_box(app->form_in_use) : NULL;
}

bool app_advance(app_context *app, int64_t now)
{
    /* Time spent asleep is not play. */
    const int64_t elapsed = app->moving ? timing_cap(now - app->last_frame) : 0;
    app->last_frame = now;
    autosave_update(&app->store);
    app->in_play = app->trophy_news.held = app->trophy_news.displaced = false;
    app->tune = (music){.tune = "menu", .intensity = 1};
    app->moving = update(app, elapsed);
    const bool announcing = app_update_trophies(app, now);
    if (!app->in_play) {
        autosave_send(&app->store); /* In play, what is earned goes with the game's next save. */
    }
    app_follow_profile(app);
    const bool unstored = app_store_settings(app, now);
    toasts_warn(&app->messages, &app->store.warnings);
    toasts_update(&app->messages, now);
    return app->moving || announcing || unstored || app->store.worker.busy;
}

sp_status app_draw(app_context *app, canvas *c, picture *frame)
{
    app->surface = c;
    canvas_begin(c, (int)app->ui.size.x, (int)app->ui.size.y, app->ui.theme->background);
    top(app)->draw(top(app), app, c);
    trophy_toasts_draw(c, &app->ui, &app->trophy_news);
    toasts_draw(c, &app->ui, &app->messages);
    return canvas_finish(c, frame, &app->error);
}

void app_push(app_context *app, screen *next)
{
    assert(app->arriving == NULL && (next != NULL || app->error.status != SP_OK));
    app->arriving = next;
}

void app_replace(app_context *app, screen *next)
{
    app_pop(app);
    app_push(app, next);
}

void app_pop(app_context *app)
{
    app->leaving = MIN(app->leaving + 1, app->depth);
}

void app_quit(app_context *app)
{
    app->leaving = app->depth;
}

void *app_new_screen(app_context *app, size_t size, screen callbacks)
{
    screen *made = calloc(1, size);
    if (made == NULL) {
        sp_fail_memory(&app->error);
    } else {
        *made = callbacks;
    }
    return made;
}
