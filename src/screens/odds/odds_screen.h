/* The state of the odds screen, which its topics read. */
#ifndef SCREENS_ODDS_ODDS_SCREEN_H
#define SCREENS_ODDS_ODDS_SCREEN_H

#include "app/app.h"
#include "report/ladders_title.h"
#include "screens/odds/experiment.h"
#include "screens/odds/export.h"
#include "screens/odds/layout.h"
#include "screens/odds/study.h"

typedef enum odds_topic_id {
    ODDS_LENGTH,
    ODDS_EXPERIMENT,
    ODDS_VISITS,
    ODDS_TO_GO,
    ODDS_SHORTEST,
    ODDS_JUMPS,
    ODDS_TOPIC_COUNT
} odds_topic_id;

/* The ids of its widgets. */
enum {
    ODDS_TAB = 1, /* And one more for each topic after the first. */
    ODDS_PICTURE = ODDS_TAB + ODDS_TOPIC_COUNT,
    ODDS_PLAY_10,
    ODDS_PLAY_100,
    ODDS_PLAY_10000,
    ODDS_CLEAR,
    ODDS_PREVIOUS,
    ODDS_NEXT,
    ODDS_BACK,
    ODDS_SAVE_TABLES,
    ODDS_SAVE_PAGE
};

typedef struct odds_screen {
    screen base;
    ladders_setup setup;
    ladders_title title;
    sp_ladders_course *course;
    study exact;
    experiment trial;
    odds_export files;

    odds_layout layout;
    form widgets;
    odds_topic_id topic;
    int pointed;  /* The topic's bar, square, turn or jump, counted from 0. Or -1. */
    int page;     /* Of the topic's list. */
    bool leaving; /* It goes once its jobs have ended, so that no frame waits for them. */

} odds_screen;

#endif
