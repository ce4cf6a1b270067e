/* The part of the host that follows the player's settings. */
#include <string.h>

#include "platform/keys.h"
#include "scenes/app.h"

/* Dragging a slider or the window changes a setting in every frame. */
static const int64_t STORE_INTERVAL = 250 * NS_PER_MS;

_Static_assert((int)THEME_COUNT == (int)SETTINGS_THEMES, "each theme has a name");

static void name_keys(const settings *prefs, const settings *usual, size_t seat, char *name)
{
    static const char *const USUAL_NAMES[KEY_SETS] = {"Arrows", "WASD", "IJKL", "Keypad"};
    bool as_usual = true;
    for (arrow way = ARROW_UP; way <= ARROW_LEFT; way++) {
        as_usual &= strcmp(prefs->keys[seat][way], usual->keys[seat][way]) == 0;
    }
    const char(*keys)[SETTINGS_KEY_SIZE] = prefs->keys[seat];
    if (prefs->two_keys) {
        snprintf(name, UI_KEY_NAMES_SIZE, "%s / %s", keys[ARROW_LEFT], keys[ARROW_RIGHT]);
    } else if (as_usual) {
        snprintf(name, UI_KEY_NAMES_SIZE, "%s", USUAL_NAMES[seat]);
    } else {
        snprintf(name, UI_KEY_NAMES_SIZE, "%s %s %s %s", keys[ARROW_UP], keys[ARROW_LEFT],
                 keys[ARROW_DOWN], keys[ARROW_RIGHT]);
    }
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
        name_keys(&host->prefs, &usual, seat, host->look.key_names[seat]);
    }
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
