/* The part of the app that follows the player's settings. */
#include <string.h>

#include "app/player.h"
#include "platform/keys.h"

/* Dragging a slider or the window changes a setting in every frame. */
static const int64_t STORE_INTERVAL = 250 * NS_PER_MS;

_Static_assert((int)THEME_COUNT == (int)SETTINGS_THEMES, "each theme has a name");

static void name_keys(const app_context *app, const settings *usual, size_t seat, char *name)
{
    /* The other two sets go by their letters. */
    static const char *const USUAL_NAMES[KEY_SETS] = {"Arrows", NULL, NULL, "Keypad"};
    bool as_usual = true;
    key_label keys[4];
    for (arrow way = ARROW_UP; way <= ARROW_LEFT; way++) {
        as_usual &= strcmp(app->prefs.keys[seat][way], usual->keys[seat][way]) == 0;
        keys[way] = keys_label(&app->layout, app->prefs.keys[seat][way]);
    }
    if (app->prefs.two_keys) {
        snprintf(name, UI_KEY_NAMES_SIZE, "%s / %s", keys[ARROW_LEFT].text, keys[ARROW_RIGHT].text);
    } else if (as_usual && USUAL_NAMES[seat] != NULL) {
        snprintf(name, UI_KEY_NAMES_SIZE, "%s", USUAL_NAMES[seat]);
    } else {
        snprintf(name, UI_KEY_NAMES_SIZE, as_usual ? "%s%s%s%s" : "%s %s %s %s",
                 keys[ARROW_UP].text, keys[ARROW_LEFT].text, keys[ARROW_DOWN].text,
                 keys[ARROW_RIGHT].text);
    }
}

static void list_steering_letters(const app_context *app, char *letters)
{
    for (int i = 0; i < KEY_SETS * 4; i++) {
        *letters = keys_letter(&app->layout, app->prefs.keys[i / 4][i % 4]);
        letters += *letters != '\0';
    }
    *letters = '\0';
}

void app_resize(app_context *app, int width, int height)
{
    const settings usual = settings_default();
    const bool by_pad = app->ui.by_pad;
    const outfit worn = app->ui.outfit;
    app->ui = ui_make(theme_at(app->prefs.theme), width, height);
    app->ui.outfit = worn;
    app->ui.by_pad = by_pad;
    app->ui.reduced_motion = app->prefs.reduced_motion;
    app->ui.muted = app->prefs.muted;
    for (size_t seat = 0; seat < KEY_SETS; seat++) {
        name_keys(app, &usual, seat, app->ui.key_names[seat]);
    }
    list_steering_letters(app, app->ui.steering_letters);
    app->ui.lacks_question_mark = !keyboard_has_question_mark(&app->layout);
}

/*
 * settings.ini repeats the current profile's name. Where there is just one profile, a name that was
 * typed into the file renames it. Otherwise the file is put right.
 */
static void reconcile_name(app_context *app)
{
    const profile *player = app_profile(app);
    if (strcmp(player->name, app->prefs.name) == 0) {
        return;
    }
    if (app->store.people.count == 1 && strcmp(app->prefs.name, settings_default().name) != 0) {
        app_rename_profile(app, player->id, app->prefs.name);
    }
    app_follow_profile(app);
    autosave_post_settings(&app->store, &app->prefs);
    autosave_flush(&app->store);
}

void app_load(app_context *app, folder data)
{
    autosave *store = &app->store;
    store->data = data;
    if (folder_is_known(&data, &store->warnings)) {
        app->prefs = store->stored = settings_load(&data, keys_check, &store->warnings);
        app->snake = app->prefs.snake;
        app->ladders = app->prefs.ladders;
        scores_load(&store->best, &data, &store->warnings);
        autosave_load_people(store);
        reconcile_name(app);
    }
}

bool app_store_settings(app_context *app, int64_t now)
{
    if (app->prefs_touched && now >= app->prefs_due) {
        app->prefs_touched = false;
        if (autosave_post_settings(&app->store, &app->prefs)) {
            app->prefs_due = now + STORE_INTERVAL;
        }
    }
    return app->prefs_touched;
}
