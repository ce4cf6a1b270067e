/*
 * The layout of a screen of options: a title, a column of rows, a picture,
 * a line about the focused widget, and buttons at the foot. In a tall window the picture is under
 * the rows.
 */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/dialog.h"

typedef struct page {
    form widgets;
    rect heading;
    rect rows;     /* What is left of the main column. */
    rect picture;  /* The screen's own. */
    rect cards[2]; /* Under the rows and the picture. */
    rect note;
    rect foot;
    float pitch; /* From one row to the next. */
    float gap;
} page;

/* Empties the page, and makes room for `rows` rows, which fill one card beside the picture's. */
void page_begin_on_cards(page *p, const ui_context *ui, int rows);

/* Adds a widget, and gives it its area. */
widget *page_add_row(page *p, widget added);

/* Adds a row that shows `value` between two arrows. */
widget *page_add_choice(page *p, int id, const char *label, const char *value, const char *hint);

widget *page_add_toggle(page *p, int id, const char *label, bool on, const char *hint);

/* Disables a row for that reason, unless it is NULL. */
void page_forbid(widget *row, const char *why_not);

/* Adds the buttons at the foot, from the right. Returns the first, which is the primary one. */
widget *page_add_buttons(page *p, const ui_context *ui, const dialog_button *buttons, size_t count);

/* Draws the backdrop and the cards of a page that was begun on them. Call it first. */
void page_draw_cards(canvas *c, const ui_context *ui, const page *p);

/* A `problem`, unless NULL, takes the place of the focused widget's hint. */
void page_draw(canvas *c, const ui_context *ui, const page *p, const char *title,
               const char *problem);

#endif
