/*
 * The layout of a screen that shows off a game: a panel of choices, a card with the game's picture
 * and a caption, and buttons. In a tall window the card is above the panel, and otherwise beside
 * it.
 */
#ifndef SCREENS_SHOWCASE_H
#define SCREENS_SHOWCASE_H

#include "ui/ui.h"

typedef struct showcase {
    vec title;
    rect panel;
    rect content; /* Inside the panel, above the note. */
    rect note;
    rect card, picture, caption;
    rect minor_buttons, main_button;
} showcase;

showcase showcase_layout(const ui_context *ui, bool has_minor_buttons);

/* Draws the backdrop, the title, the keys, and the panel and the card with nothing on them. */
void showcase_draw(canvas *c, const ui_context *ui, const showcase *s, const char *title);

void showcase_draw_caption(canvas *c, const ui_context *ui, const showcase *s, const char *heading,
                           const char *detail);

/* Draws `text` at the foot of the panel. */
void showcase_draw_note(canvas *c, const ui_context *ui, const showcase *s, const char *text,
                        color paint);

/* Draws `text` in the middle of `area`, in place of what is missing from it. */
void showcase_draw_absence(canvas *c, const ui_context *ui, rect area, const char *text,
                           color paint);

#endif
