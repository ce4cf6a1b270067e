#include "app/player.h"

#include <string.h>

#include "os/os.h"
#include "store/lifetime.h"

const profile *app_profile(const app_context *app)
{
    return progress_current(&app->store.people);
}

int64_t app_mark(const app_context *app, progress_section section, const char *key)
{
    return profile_mark(app_profile(app), section, key);
}

void app_earn(app_context *app, progress_section section, const char *key, int64_t value)
{
    autosave_change(&app->store, change_of_mark(app_profile(app)->id, section, key, value));
}

void app_set_look(app_context *app, look_part part, const char *name)
{
    progress_change change = change_of(CHANGE_LOOK, app_profile(app)->id, name);
    change.part = part;
    autosave_change(&app->store, change);
}

int app_streak(const app_context *app)
{
    return profile_streak(app_profile(app), os_today());
}

int app_mazes_cleared(const app_context *app)
{
    return lifetime_mazes(app_profile(app));
}

void app_follow_profile(app_context *app)
{
    const profile *player = app_profile(app);
    if (strcmp(app->prefs.name, player->name) != 0) {
        memcpy(app->prefs.name, player->name, sizeof app->prefs.name);
        app->prefs_touched = true;
    }
}

static void change_profile(app_context *app, change_kind kind, int64_t id, const char *name)
{
    autosave_change(&app->store, change_of(kind, id, name));
    app_follow_profile(app);
}

/* The id is random, so that copies which add profiles at the same time need not agree on it. */
void app_add_profile(app_context *app, const char *name)
{
    const uint64_t choices = (uint64_t)(PROGRESS_MAX_MARK - PROGRESS_FIRST_ID);
    const int64_t id = PROGRESS_FIRST_ID + 1 + (int64_t)(os_fresh_seed() % choices);
    change_profile(app, CHANGE_ADD, id, name);
    app_switch_profile(app, id);
}

void app_rename_profile(app_context *app, int64_t id, const char *name)
{
    change_profile(app, CHANGE_RENAME, id, name);
}

void app_switch_profile(app_context *app, int64_t id)
{
    change_profile(app, CHANGE_SWITCH, id, "");
}

void app_delete_profile(app_context *app, int64_t id)
{
    change_profile(app, CHANGE_DELETE, id, "");
}
