/* The adventure's stars, as the map and the home screen show them. */
#ifndef SCREENS_ADVENTURE_STARS_H
#define SCREENS_ADVENTURE_STARS_H

#include "screens/adventure/journey.h"
#include "ui/ui.h"

enum {
    STARS_COUNT_WIDTH = 136, /* In units. */
    STARS_COUNT_HEIGHT = 46
};

/* Draws a star that is `side` units across. One that is not earned is hollow. */
void stars_draw_one(canvas *c, const ui_context *ui, vec at, float side, bool earned);

/* The same over `area`, for a star that grows or shrinks. */
void stars_draw_scaled(canvas *c, const ui_context *ui, rect area, bool earned, float scale);

/* Draws a pill such as "23/120", with the middle of its right end at `end`. */
void stars_draw_count(canvas *c, const ui_context *ui, vec end, const journey *j);

#endif
