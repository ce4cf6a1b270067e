/* What the card says at the end of a game, a round or a life. */
#ifndef SCREENS_SNAKE_RESULT_H
#define SCREENS_SNAKE_RESULT_H

#include "screens/snake/play.h"
#include "ui/dialog.h"

/* Writes the card's title and detail. Returns the units of height that result_draw() needs. */
float result_describe(dialog *card, const play *live);

/* Returns whether a finished match counts, and does better than `best`. */
bool result_beats(const play *live, int64_t best);

void result_draw(canvas *c, const ui_context *ui, rect area, const play *live, int64_t best);

#endif
