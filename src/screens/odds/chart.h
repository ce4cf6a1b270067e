/* The chart of how long games take. In a long game each bar stands for several lengths. */
#ifndef SCREENS_ODDS_CHART_H
#define SCREENS_ODDS_CHART_H

#include <serpentine/ladders_odds.h>

#include "ui/ui.h"

enum {
    CHART_MAX_BARS = 160
};

typedef struct chart {
    size_t start; /* Bar i begins with games of start + i * span + 1 turns. */
    size_t span;
    int bars;
    double exact[CHART_MAX_BARS]; /* The chance of each. */
    double tallest;
} chart;

/* Chooses bars that hold all but the rarest lengths. */
chart chart_of(const sp_ladders_lengths *lengths);

/* Returns the bar of a length, or -1 if it is off the chart. */
int chart_bar_of(const chart *ch, size_t turns);

/* A chart on a card. */
typedef struct chart_view {
    const chart *data;
    rect card, plot;
    double top; /* The share of games at the top of the plot. */
} chart_view;

chart_view chart_view_of(const chart *ch, const ui_context *ui, rect card, double tallest);

/* Returns the bar whose column holds a point, or -1. */
int chart_bar_at(const chart_view *view, vec point);

/* Returns the area of a bar that is `share` high. */
rect chart_bar_area(const chart_view *view, int bar, double share);

void chart_draw_axes(canvas *c, const ui_context *ui, const chart_view *view);

/* Draws a bar for each share. `pointed` stands out, unless it is -1. */
void chart_draw_bars(canvas *c, const ui_context *ui, const chart_view *view, const double *shares,
                     int pointed);

/* Draws the exact chances as a line, and the key that tells it from the bars. */
void chart_draw_exact_line(canvas *c, const ui_context *ui, const chart_view *view);

/* Marks a length with a flag, whose label is on one side of its pole. */
void chart_draw_flag(canvas *c, const ui_context *ui, const chart_view *view, double turns,
                     const char *label, bool on_left);

#endif
