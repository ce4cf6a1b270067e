/* A game of Snake that stands still, as a picture on another screen. */
#ifndef SCREENS_SNAKE_PREVIEW_H
#define SCREENS_SNAKE_PREVIEW_H

#include "options/snake_setup.h"
#include "screens/snake/camera.h"

/* Start from zero. */
typedef struct preview {
    sp_snake_game *game;
    snake_view view;
} preview;

/* Starts a game, or starts again, and plays `moves`, which are letters. */
sp_status preview_pose(preview *s, const snake_setup *setup, const char *moves, sp_error *error);
void preview_release(preview *s);

/* Draws the board, with its frame inside `area`. */
void preview_draw(canvas *c, const ui_context *ui, rect area, const preview *s);

#endif
