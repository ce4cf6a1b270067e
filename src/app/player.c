#include "app/player.h"

#include "base/text.h"
#include "os/os.h"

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
    profile_earn(&app->store.people.profiles[0], section, key, value);
}

void app_set_look(app_context *app, look_part part, const char *name)
{
    sp_utf8_copy(app->store.people.profiles[0].look[part], PROGRESS_KEY_SIZE, name);
}

int app_streak(const app_context *app)
{
    return profile_streak(app_profile(app), os_today());
}
