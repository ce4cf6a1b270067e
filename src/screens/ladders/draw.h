/* Drawing the board and the pieces of Snakes and Ladders. None of it changes any state. */
#ifndef SCREENS_LADDERS_DRAW_H
#define SCREENS_LADDERS_DRAW_H

#include "screens/ladders/roll_animation.h"
#include "ui/ui.h"

/* Draws the frame, squares, jumps and numbers, with every snake at ease. */
void ladders_draw_board(canvas *c, const ui_context *ui, const viewport *view);

/* The same in a game, where the snakes react to the tokens. */
void ladders_draw_live_board(canvas *c, const ui_context *ui, const viewport *view,
                             appetite snakes);

void ladders_draw_jumps(canvas *c, const theme *colors, const viewport *view, appetite snakes);

/* Draws the lane under the board as a cottage's yard, with a stone for each player. */
void ladders_draw_start(canvas *c, const ui_context *ui, const viewport *view, int players,
                        color ground);

/* Draws a player's token, whose animal is an index into LADDERS_TOKENS. */
void ladders_draw_token(canvas *c, const theme *colors, vec at, float radius, int animal);

/* Draws a token on the board, over its shadow. */
void ladders_draw_pose(canvas *c, const theme *colors, const viewport *view, pose token,
                       int animal);

/* Draws a throw in `area`. `tumble` is the share of its tumbling that is left, or 0 at rest. */
void ladders_draw_dice(canvas *c, const theme *colors, rect area, sp_dice_shape shape,
                       const int *faces, float tumble);

#endif
