/* The label of whatever is pointed at. */
#ifndef SCREENS_ODDS_BUBBLE_H
#define SCREENS_ODDS_BUBBLE_H

#include "ui/ui.h"

typedef struct bubble {
    char heading[48];
    char detail[96];
} bubble;

/* Draws it over `target`, or under that if there is no room, and inside `bounds`. */
void bubble_draw(canvas *c, const ui_context *ui, const bubble *words, rect target, rect bounds);

#endif
