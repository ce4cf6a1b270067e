/* A game of Snakes and Ladders in real time: whose go it is, its show and its log. No drawing. */
#ifndef SCREENS_LADDERS_LADDERS_PLAY_H
#define SCREENS_LADDERS_LADDERS_PLAY_H

#include "app/app.h"
#include "report/ladders_story.h"
#include "screens/ladders/forecast.h"
#include "screens/ladders/roll_animation.h"
#include "trophies/watch.h"
#include "ui/world.h"

enum {
    LADDERS_LOG_LINES = 8
};

typedef struct log_line {
    int seat;
    char text[LADDERS_STORY_SIZE];
} log_line;

/* Whose dice are thrown without being asked. */
typedef enum ladders_play_rolling {
    ROLL_FOR_COMPUTERS,
    ROLL_FOR_ALL,
    ROLL_FOR_NOBODY
} ladders_play_rolling;

/* Start from zero. */
typedef struct ladders_play {
    ladders_match match;
    ladders_play_rolling rolling;
    roll_animation view;
    forecast odds;
    trophy_watch trophies;
    float bars[SP_LADDERS_MAX_PLAYERS]; /* The chances as drawn, which glide to the latest. */
    log_line log[LADDERS_LOG_LINES];    /* The newest first. */
    size_t log_count;
    bool untold;   /* A roll is being shown, and has yet to reach the log. */
    bool changed;  /* Since it was last saved. */
    float at_rest; /* Seconds since the last roll was shown. */
    bool traced;
} ladders_play;

/* Starts a game, or starts again. */
sp_status ladders_play_start(ladders_play *t, const ladders_setup *setup,
                             const sp_ladders_course *course, sp_error *error);

/* Starts a record's game, and plays its first `throws` at once. Its later ones are still to come.
 */
sp_status ladders_play_seek(ladders_play *t, const record *game, size_t throws, sp_error *error);

void ladders_play_release(ladders_play *t);

/* Returns whether the winning move has been shown. */
bool ladders_play_has_ended(const ladders_play *t);

bool ladders_play_is_computer(const ladders_play *t, int seat);

/* Returns the world that a set-up's game stands in. If it is automatic, the board decides. */
const world *ladders_world(const ui_context *ui, const ladders_setup *setup);

/* Returns the world's music, which builds as the leader nears the finish. */
music ladders_play_music(const ladders_play *t, const ui_context *ui);

/* Skips the roll that is being shown, or else rolls for whoever is next. */
sp_status ladders_play_press(ladders_play *t, sp_error *error);

/* Lets time pass, in which computers roll. `*moving` says if there is more to come. */
sp_status ladders_play_update(ladders_play *t, app_context *app, float seconds, bool *moving);

#endif
