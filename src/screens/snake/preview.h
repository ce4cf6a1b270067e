/* A game of Snake that stands still, as a picture on another screen. */
#ifndef SCREENS_SNAKE_PREVIEW_H
#define SCREENS_SNAKE_PREVIEW_H

#include "match/snake_match.h"
#include "screens/snake/camera.h"

/* Start from zero. */
typedef struct preview {
    sp_snake_game *game;
    snake_view view;
} preview;

/* Starts a game, or starts again, and plays `moves`, which are letters. */
sp_status preview_pose(preview *s, const snake_setup *setup, const char *moves, sp_error *error);

/* Shows a level at its start. If no game of it can start, `game` stays NULL. */
void preview_pose_level(preview *s, sp_snake_level *level, const char *path, int scenery);

/* Shows a match as it stands, with the crash that ended it. It keeps no pointer to the match. */
sp_status preview_pose_match(preview *s, const snake_match *m, sp_error *error);
void preview_release(preview *s);

typedef enum preview_border {
    PREVIEW_BORDERED,  /* The board with its edge, on the world's ground. */
    PREVIEW_ROOMY,     /* As the next, with some floor to spare all round. */
    PREVIEW_BORDERLESS /* The floor fills the picture, and the board is fitted in its middle. */
} preview_border;

/*
 * Fills `area`, whose corners have `radius` in pixels, with any view: a preview's, or a live one.
 */
void preview_draw_view(canvas *c, const ui_context *ui, rect area, float radius,
                       preview_border border, const snake_view *s);

#endif
