/* The board on the odds screen, and what is marked on it. */
#ifndef SCREENS_ODDS_BOARD_MARKS_H
#define SCREENS_ODDS_BOARD_MARKS_H

#include "screens/ladders/grid.h"
#include "ui/ui.h"

/* Fits the board on a card. Of one that is too long and thin, it shows the part with `square`. */
viewport odds_view_of(const sp_ladders_board *board, const ui_context *ui, rect card, int square);

/* Returns the square under a point, or 0. */
int odds_square_at(const viewport *view, vec point);

/* Draws the board as in a game, but paler, so that marks stand out. */
void board_draw_faded(canvas *c, const ui_context *ui, const viewport *view);

void board_mark_square(canvas *c, const ui_context *ui, const viewport *view, int square);
void board_mark_jump(canvas *c, const ui_context *ui, const viewport *view, sp_ladders_jump jump);

/* Draws the way that a roll takes a token: square by square, and then along any jumps. */
void board_mark_roll(canvas *c, const ui_context *ui, const viewport *view,
                     const sp_ladders_roll *roll, color paint);

/* Draws a numbered counter on a square. */
void board_mark_counter(canvas *c, const ui_context *ui, const viewport *view, int square,
                        size_t number, color paint);

#endif
