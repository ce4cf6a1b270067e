/* What each tab of the odds screen shows. None of it may be called before there are figures. */
#ifndef SCREENS_ODDS_TOPICS_H
#define SCREENS_ODDS_TOPICS_H

#include "screens/odds/odds_screen.h"

typedef void odds_painter(canvas *c, const ui_context *ui, const odds_screen *s);

/* A topic has items that can be pointed at, in its picture and in its list if it has one. */
typedef struct odds_topic {
    const char *tab, *heading, *meaning;
    int (*count)(const odds_screen *s);
    int (*item_at)(const odds_screen *s, const ui_context *ui, vec point); /* Or -1. */
    odds_painter *draw_picture;
    odds_painter *draw_detail; /* It may be NULL. */
    /* With this, the detail is a list of the items. */
    void (*draw_row)(canvas *c, const ui_context *ui, const odds_screen *s, int item, rect row);
    bool items_are_squares;
} odds_topic;

extern const odds_topic LENGTH_TOPIC, EXPERIMENT_TOPIC, VISITS_TOPIC, TO_GO_TOPIC, SHORTEST_TOPIC,
    JUMPS_TOPIC;

#endif
