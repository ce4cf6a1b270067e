/* A card over the game, with a title, a line or two of text and some buttons. */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "ui/form.h"

typedef struct dialog_button {
    int id;
    const char *label;
    const char *key; /* The name of a key that also presses it, or NULL. */
    char shortcut;
} dialog_button;

typedef struct dialog {
    char title[WIDGET_TEXT_SIZE];
    char detail[WIDGET_TEXT_SIZE];
    rect area;
    rect extra; /* Room under the detail, for the screen's own drawing. */
    form buttons;
} dialog;

/* Adds a button to any form. */
widget *dialog_add_button(form *f, const dialog_button *button, rect area, bool primary);

/* Adds buttons side by side, and returns the first. */
widget *dialog_add_row(form *f, const dialog_button *buttons, size_t count, rect area, float gap);

/*
 * Lays out the card with `extra_height` units of room. After the primary button, they go in pairs.
 */
void dialog_arrange(dialog *d, const ui_context *ui, const dialog_button *buttons, size_t count,
                    float extra_height, rect keep_clear);

void dialog_draw(canvas *c, const ui_context *ui, const dialog *d);

/* Dims everything that has been drawn so far. */
void dialog_draw_veil(canvas *c, const ui_context *ui);

/* Draws an empty card with an edge, which sets it apart from any board. */
void dialog_draw_card(canvas *c, const ui_context *ui, rect area);

#endif
