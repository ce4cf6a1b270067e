/* What the card says at the end of a game, a round or a life. */
#ifndef SCREENS_SNAKE_RESULT_H
#define SCREENS_SNAKE_RESULT_H

#include "screens/snake/play.h"
#include "ui/dialog.h"

/* Writes the card's title and detail. Returns the units of height that result_draw() needs. */
float result_describe(dialog *card, const play *live);

/* Returns what a finished match scores: apples, or a sprint's ticks. It is 0 for a lost sprint. */
int64_t result_figure(const snake_match *m);

/* Returns whether one figure beats another, where 0 stands for none. */
bool result_is_better(const snake_setup *setup, int64_t figure, int64_t best);

/* Returns whether a finished match counts, and does better than `best`. */
bool result_beats(const play *live, int64_t best);

void result_draw(canvas *c, const ui_context *ui, rect area, const play *live, int64_t best);

#endif
