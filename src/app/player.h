/* The current profile. A change takes effect at once, and is stored in the background. */
#ifndef APP_PLAYER_H
#define APP_PLAYER_H

#include "app/app.h"
#include "store/progress.h"

/* There always is one. The pointer lasts until the next change or frame, so do not keep it. */
const profile *app_profile(const app_context *app);

/* Returns 0 for a mark that has not been earned. */
int64_t app_mark(const app_context *app, progress_section section, const char *key);

/* Merges a mark in its section's way. The caller sees to it that the game counts. */
void app_earn(app_context *app, progress_section section, const char *key, int64_t value);

/* Puts on a skin, hat or fruit by its lasting name, or the usual one for "". */
void app_set_look(app_context *app, look_part part, const char *name);

/* Returns the run of daily games up to today or yesterday. Posting a game keeps it going. */
int app_streak(const app_context *app);

/* Returns how many of the campaign's mazes the profile has cleared. */
int app_mazes_cleared(const app_context *app);

/* A name must have passed progress_check_name(). A new profile becomes the current one. */
void app_add_profile(app_context *app, const char *name);
void app_rename_profile(app_context *app, int64_t id, const char *name);
void app_switch_profile(app_context *app, int64_t id);

/* The last one cannot be deleted. */
void app_delete_profile(app_context *app, int64_t id);

/* Gives the settings the current profile's name, which another copy may have changed. */
void app_follow_profile(app_context *app);

#endif
