/* What the end of a stage shows: its stars, which of them are new, and why it was lost. */
#ifndef SCREENS_SNAKE_STAGE_RESULT_H
#define SCREENS_SNAKE_STAGE_RESULT_H

#include "screens/snake/attempts.h"
#include "screens/snake/stage_stars.h"
#include "ui/dialog.h"

/* Writes the card's title and detail. Returns the units of height that the drawing needs. */
float stage_result_describe(dialog *box, const attempts *a);

/* Returns the line under the stars, or "". */
const char *stage_result_remark(const attempts *a);

/* Returns the stars of a card that has been up for `age` seconds. */
star_row stage_result_stars(const play *live, float age);

void stage_result_draw(canvas *c, const ui_context *ui, rect area, const attempts *a, float age);

/* Returns those shown over the board `age` seconds after a win: none, unless it was the third. */
star_row stage_result_triumph(const play *live, float age);

#endif
