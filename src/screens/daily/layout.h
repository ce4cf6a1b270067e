/* Where the parts of the Daily screen lie. */
#ifndef SCREENS_DAILY_LAYOUT_H
#define SCREENS_DAILY_LAYOUT_H

#include "ui/ui.h"

typedef struct daily_layout {
    rect heading, back;
    rect challenge; /* A card, which holds the next five. */
    rect title, picture, rules, medals, play;
    rect calendar; /* A card, which holds the rest. */
    rect earlier, month_title, later, weekdays, days, footer;
} daily_layout;

/* The picture has whatever room the day's `rules` leave. */
daily_layout daily_layout_of(const ui_context *ui, int rules);

/* Returns a day's square, in the page of its own month. */
rect daily_layout_day(const daily_layout *l, const ui_context *ui, int day);

#endif
