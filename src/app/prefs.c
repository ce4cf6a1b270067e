/* The part of the host that follows the player's settings. */
#include <string.h>

#include "app/app.h"
#include "platform/keys.h"

/* Dragging a slider or the window changes a setting in every frame. */
static const int64_t STORE_INTERVAL = 250 * NS_PER_MS;

_Static_assert((int)THEME_COUNT == (int)SETTINGS_THEMES, "each theme has a name");

static void name_keys(const app *host, const settings *usual, size_t seat, char *name)
{
    /* The other two sets go by their letters. */
    static const char *const USUAL_NAMES[KEY_SETS] = {"Arrows", NULL, NULL, "Keypad"};
    bool as_usual = true;
    key_label keys[4];
    for (arrow way = ARROW_UP; way <= ARROW_LEFT; way++) {
        as_usual &= strcmp(host->prefs.keys[seat][way], usual->keys[seat][way]) == 0;
        keys[way] = keys_label(&host->layout, host->prefs.keys[seat][way]);
    }
    if (host->prefs.two_keys) {
        snprintf(name, UI_KEY_NAMES_SIZE, "%s / %s", keys[ARROW_LEFT].text, keys[ARROW_RIGHT].text);
    } else if (as_usual && USUAL_NAMES[seat] != NULL) {
        snprintf(name, UI_KEY_NAMES_SIZE, "%s", USUAL_NAMES[seat]);
    } else {
        snprintf(name, UI_KEY_NAMES_SIZE, as_usual ? "%s%s%s%s" : "%s %s %s %s",
                 keys[ARROW_UP].text, keys[ARROW_LEFT].text, keys[ARROW_DOWN].text,
                 keys[ARROW_RIGHT].text);
    }
}

static void list_steering_letters(const app *host, char *letters)
{
    for (int i = 0; i < KEY_SETS * 4; i++) {
        *letters = keys_letter(&host->layout, host->prefs.keys[i / 4][i % 4]);
        letters += *letters != '\0';
    }
    *letters = '\0';
}

void app_resize(app *host, int width, int height)
{
    const settings usual = settings_default();
    const bool by_pad = host->look.by_pad;
    host->look = ui_make(theme_at(host->prefs.theme), width, height);
    host->look.by_pad = by_pad;
    host->look.calm = host->prefs.reduced_motion;
    host->look.muted = host->prefs.muted;
    for (size_t seat = 0; seat < KEY_SETS; seat++) {
        name_keys(host, &usual, seat, host->look.key_names[seat]);
    }
    list_steering_letters(host, host->look.steering_letters);
    host->look.lacks_question_mark = !keyboard_has_question_mark(&host->layout);
}

void app_load(app *host, folder data)
{
    keeper *k = &host->store;
    k->data = data;
    if (folder_is_known(&data, &k->warnings)) {
        host->prefs = k->stored = settings_load(&data, keys_check, &k->warnings);
        host->snake = host->prefs.snake;
        host->ladders = host->prefs.ladders;
        scores_load(&k->best, &data, &k->warnings);
    }
}

bool app_store_settings(app *host, int64_t now)
{
    if (host->prefs_touched && now >= host->prefs_due) {
        host->prefs_touched = false;
        if (keeper_post_settings(&host->store, &host->prefs)) {
            host->prefs_due = now + STORE_INTERVAL;
        }
    }
    return host->prefs_touched;
}
