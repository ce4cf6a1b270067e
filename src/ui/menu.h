/* What the menus share: the backdrop, the title, cards and the focus ring. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/ui.h"

enum {
    MENU_CARD_CORNER = 22 /* In units. */
};

/* Draws the sky and the hills, in a theme that has scenery. Text on them needs a card. */
void menu_draw_backdrop(canvas *c, const ui_context *ui);

/* Draws a screen's title, which starts at `at.x` and has the middle of its capitals at `at.y`. */
void menu_draw_title(canvas *c, const ui_context *ui, vec at, const char *text);

/* The same, at a size in units. */
void menu_draw_sized_title(canvas *c, const ui_context *ui, vec at, float size, const char *text);

/* Draws a panel with round corners and a shadow under it. */
void menu_draw_card(canvas *c, const ui_context *ui, rect area);

/* Draws the focus ring just outside a rectangle whose corners have a radius of `corner` pixels. */
void menu_draw_focus(canvas *c, const ui_context *ui, rect area, float corner);

/* Draws the badge of a tile that is chosen. */
void menu_draw_tick(canvas *c, const ui_context *ui, vec at);

/* Draws the icon of the rule of Snake with that name. */
void menu_draw_rule(canvas *c, const ui_context *ui, rect area, const char *name);

#endif
