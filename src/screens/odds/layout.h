/* Where the parts of the odds screen lie. */
#ifndef SCREENS_ODDS_LAYOUT_H
#define SCREENS_ODDS_LAYOUT_H

#include "ui/ui.h"

/* In units. */
enum {
    ODDS_GAP = 10,
    ODDS_PADDING = 20,
    ODDS_BUTTON_HEIGHT = 44
};

typedef struct odds_layout {
    vec title;
    rect subject; /* Names the board and the rules. */
    rect tabs;
    rect picture; /* The card of the chart or the board. */
    rect notes;   /* The card beside it, or under it in a tall window. */
    rect lead;    /* On that card: a heading and what it means, */
    rect detail;  /* the figures, */
    rect actions; /* and, over the foot of those, a row for buttons. */
    rect back, saves;
} odds_layout;

odds_layout odds_layout_of(const ui_context *ui);

#endif
