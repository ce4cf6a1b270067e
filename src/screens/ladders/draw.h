/* Drawing the board and the pieces of Snakes and Ladders. None of it changes any state. */
#ifndef SCREENS_LADDERS_DRAW_H
#define SCREENS_LADDERS_DRAW_H

#include "screens/ladders/grid.h"
#include "ui/ui.h"

/* Draws the frame, squares, jumps and numbers. */
void ladders_draw_board(canvas *c, const ui_context *ui, const viewport *view);

void ladders_draw_jumps(canvas *c, const theme *colors, const viewport *view);

/* Draws a player's token, which has the seat's colour and number. */
void ladders_draw_token(canvas *c, const theme *colors, vec at, float radius, int seat);

/* Draws a throw in `area`. `tumble` is the share of its tumbling that is left, or 0 at rest. */
void ladders_draw_dice(canvas *c, const theme *colors, rect area, sp_dice_shape shape,
                       const int *faces, float tumble);

#endif
