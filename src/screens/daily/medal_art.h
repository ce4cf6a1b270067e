/* Medals as the Daily screen, the bar and the result card draw them. */
#ifndef SCREENS_DAILY_MEDAL_ART_H
#define SCREENS_DAILY_MEDAL_ART_H

#include "match/medals.h"
#include "ui/ui.h"

/* Draws a medal that is `side` pixels across. For MEDAL_NONE it draws nothing. */
void medal_draw(canvas *c, const ui_context *ui, vec centre, float side, medal which, float scale);

/* Draws the three side by side with their apples, and marks those up to `earned`. */
void medal_draw_targets(canvas *c, const ui_context *ui, rect area, const medal_targets *targets,
                        medal earned);

#endif
