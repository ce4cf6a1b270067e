/* The bar of a stage: its goal, and how each of its other stars stands. */
#ifndef SCREENS_SNAKE_STAGE_BAR_H
#define SCREENS_SNAKE_STAGE_BAR_H

#include "screens/snake/play.h"

/* Shares `row` among the objectives. If there is a `second_row`, the goal has all of the first. */
void stage_bar_draw(canvas *c, const ui_context *ui, const play *live, rect row,
                    const rect *second_row);

#endif
