/* The bar above a puzzle: its title, and the moves against par. */
#ifndef SCREENS_PUZZLES_BAR_H
#define SCREENS_PUZZLES_BAR_H

#include "screens/snake/play.h"

/* Fills `row`. `par` is 0 if it is not known. */
void puzzle_bar_draw(canvas *c, const ui_context *ui, const play *live, int par, rect row);

#endif
