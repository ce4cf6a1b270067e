/* The two cards of the Daily screen. */
#ifndef SCREENS_DAILY_DRAW_H
#define SCREENS_DAILY_DRAW_H

#include "app/app.h"
#include "match/medals.h"
#include "screens/daily/layout.h"
#include "screens/snake/preview.h"

/* What the screen shows. Start from zero. */
typedef struct daily_page {
    daily_layout layout;
    int today;
    int month_day;     /* Any day of the month that is open. */
    snake_setup setup; /* Of the chosen day, prepared. */
    medal_targets targets;
    preview picture;
} daily_page;

void daily_draw_challenge(canvas *c, const app_context *app, const daily_page *page);
void daily_draw_calendar(canvas *c, const app_context *app, const daily_page *page);

/* Draws a button that turns the month, by a `step` of 1 or -1. */
void daily_draw_step(canvas *c, const ui_context *ui, const widget *button, int step);

#endif
