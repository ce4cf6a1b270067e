/* Every screen. Each function returns NULL, with the cause in the host, if it cannot make one. */
#ifndef SCENES_SCREENS_H
#define SCENES_SCREENS_H

#include "scenes/app.h"

scene *home_scene(app *host);

/* The set-up screens edit the host's choices. */
scene *snake_setup_scene(app *host);
scene *ladders_setup_scene(app *host, bool start_at_once);

/* Starts Snake with the host's choices, or, if they cannot be played, shows why. */
scene *snake_start_scene(app *host);

scene *snake_game_scene(app *host, const snake_setup *setup);
scene *ladders_game_scene(app *host, const ladders_setup *setup, const sp_ladders_course *course);

#endif
