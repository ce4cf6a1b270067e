/* The screen on which Snake is played. */
#ifndef SCENES_SNAKE_GAME_SCENE_H
#define SCENES_SNAKE_GAME_SCENE_H

#include "record/snake_setup.h"
#include "scenes/app.h"

scene *snake_game_scene(app *host, const snake_setup *setup);

#endif
