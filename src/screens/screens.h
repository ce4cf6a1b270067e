/* Every screen. Each function returns NULL, with the cause in the host, if it cannot make one. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "app/app.h"

scene *home_scene(app *host);
scene *saves_scene(app *host);

/* These are pushed over another screen, and pop themselves. */
scene *help_scene(app *host);
scene *settings_scene(app *host);
scene *scores_scene(app *host);
scene *replay_scene(app *host, const record *game, bool last_seconds);

/* The set-up screens edit the host's choices. */
scene *snake_setup_scene(app *host);
scene *ladders_setup_scene(app *host, bool start_at_once);

/* Starts Snake with the host's choices, or, if they cannot be played, shows why. */
scene *snake_start_scene(app *host);

scene *snake_game_scene(app *host, const snake_setup *setup);
scene *ladders_game_scene(app *host, const ladders_setup *setup, const sp_ladders_course *course);

/* Each goes on with a record that has been verified, and saves it as `id`. The first takes either.
 */
scene *resumed_scene(app *host, record *game, save_id id);
scene *snake_resumed_scene(app *host, record *game, save_id id);
scene *ladders_resumed_scene(app *host, const record *game, save_id id);

#endif
