/* What the card says at the end of a game, a round or a life. */
#ifndef SCREENS_SNAKE_RESULT_H
#define SCREENS_SNAKE_RESULT_H

#include "screens/snake/attempts.h"
#include "ui/dialog.h"

/* Writes the card's title and detail. Returns the units of height that result_draw() needs. */
float result_describe(dialog *box, const attempts *a);

/*
 * Writes the line that sums up a result, or "" if there is none. Returns whether it is good news.
 */
bool result_remark(const attempts *a, char *text, size_t size);

/*
 * Says why a person is out of a round that goes on: the latest, if several are. Fails if none is.
 */
bool result_knockout(const play *live, char *text, size_t size);

void result_draw(canvas *c, const ui_context *ui, rect area, const attempts *a);

#endif
