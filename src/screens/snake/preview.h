/* A game of Snake that stands still, as a picture on another screen. */
#ifndef SCREENS_SNAKE_PREVIEW_H
#define SCREENS_SNAKE_PREVIEW_H

#include "options/snake_setup.h"
#include "screens/snake/camera.h"

/* Start from zero. */
typedef struct still {
    sp_snake_game *game;
    stage view;
} still;

/* Starts a game, or starts again, and plays `moves`, which are letters. */
sp_status still_pose(still *s, const snake_setup *setup, const char *moves, sp_error *error);
void still_release(still *s);

/* Draws the board, with its frame inside `area`. */
void still_draw(canvas *c, const ui *look, rect area, const still *s);

#endif
