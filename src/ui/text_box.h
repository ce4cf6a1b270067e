/* Where a text box's characters are: drawing them, scrolling them and pointing at them. */
#ifndef UI_TEXT_BOX_H
#define UI_TEXT_BOX_H

#include "ui/form.h"

/* Draws the inside of one of a form's text boxes. */
void text_box_draw(canvas *c, const ui_context *ui, const form *f, const widget *box);

/*
 * Does the part of handling an action that needs text to be measured, after form_handle(): the
 * mouse places the caret and selects, and the box with the focus scrolls to show the caret.
 */
void text_box_follow(canvas *c, const ui_context *ui, form *f, const action *act);

#endif
