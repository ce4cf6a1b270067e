/* A game of Snakes and Ladders in real time: whose go it is, its show and its log. No drawing. */
#ifndef SCENES_LADDERS_TABLE_H
#define SCENES_LADDERS_TABLE_H

#include <stdio.h>

#include "record/ladders_setup.h"
#include "record/ladders_story.h"
#include "scenes/ladders/forecast.h"
#include "scenes/ladders/show.h"

enum {
    TABLE_LOG_LINES = 8
};

typedef struct log_line {
    int seat;
    char text[LADDERS_STORY_SIZE];
} log_line;

/* Start from zero. */
typedef struct table {
    ladders_setup setup;
    sp_ladders_game *game;
    show view;
    forecast odds;
    float bars[SP_LADDERS_MAX_PLAYERS]; /* The chances as drawn, which glide to the latest. */
    log_line log[TABLE_LOG_LINES];      /* The newest first. */
    size_t log_count;
    bool untold;   /* A roll is being shown, and has yet to reach the log. */
    float at_rest; /* Seconds since the last roll was shown. */
    FILE *trace;
    bool traced;
} table;

/* Starts a game, or starts again. */
sp_status table_start(table *t, const sp_ladders_course *course, sp_error *error);
void table_release(table *t);

/* Returns whether the winning move has been shown. */
bool table_has_ended(const table *t);

bool table_is_computer(const table *t, int seat);

/* Skips the roll that is being shown, or else rolls for whoever is next. */
void table_press(table *t);

/* Lets time pass, in which computers roll. `*moving` says if there is more to come. */
sp_status table_update(table *t, float seconds, bool *moving, sp_error *error);

#endif
