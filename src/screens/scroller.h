/* A list or grid of widgets that scrolls a row at a time. Only the rows in view are in the form. */
#ifndef SCREENS_SCROLLER_H
#define SCREENS_SCROLLER_H

#include "ui/form.h"

typedef struct scroller_shape {
    int count;      /* Of cells. */
    int columns;    /* Of cells in a row. */
    int first_id;   /* The cells' widgets have the ids from here up, and no others do. */
    int ids;        /* How many each cell takes. */
    int most_cells; /* In view at once. */
    float pitch;    /* The least from one row to the next, in pixels. Rows stretch a little. */
} scroller_shape;

/* Start from zero. */
typedef struct scroller {
    scroller_shape shape;
    int top, shown, rows;
    rect area, bar;
    float pitch, gap;
    bool dragging;
} scroller;

/*
 * Fits the rows in `area`, and keeps the place and the focus in view. The bar is just to its right.
 */
void scroller_arrange(scroller *s, const ui_context *ui, rect area, scroller_shape shape,
                      const form *f);

/* The cells in view are from the first of these, up to but not including the second. */
int scroller_first(const scroller *s);
int scroller_end(const scroller *s);

rect scroller_cell(const scroller *s, int index);

/*
 * Adds a WIDGET_TILE for each cell in view, where each cell is one widget. `corner` is in pixels.
 */
void scroller_add_tiles(const scroller *s, form *f, float corner);

/* Returns the cell that the widget `id` belongs to, or -1. */
int scroller_index(const scroller *s, int id);

/* Takes the wheel, the bar, and a key that moves the focus out of view. Returns whether it did. */
bool scroller_handle(scroller *s, form *f, const action *act);

void scroller_draw(canvas *c, const ui_context *ui, const scroller *s);

#endif
