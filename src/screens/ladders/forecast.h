/* Each seat's chance to win after each turn, worked out on another thread. */
#ifndef SCREENS_LADDERS_FORECAST_H
#define SCREENS_LADDERS_FORECAST_H

#include <serpentine/ladders_odds.h>

#include "app/job.h"

typedef struct forecast_point {
    sp_ladders_position position;
    bool tried, solved;
    bool estimate;
    float win[SP_LADDERS_MAX_PLAYERS];
} forecast_point;

/* Start from zero. */
typedef struct forecast {
    const sp_ladders_course *course;
    forecast_point *points; /* One for the start, and one for each turn since. */
    size_t count, capacity;
    size_t asked; /* The point that was last handed to the worker. */
    bool is_slow; /* Points take too long to go back for those that were passed over. */

    job worker;
    sp_ladders_position question;
    sp_ladders_chances answer;
    sp_status status;
    int64_t took;
} forecast;

/* Stops the worker, and returns `f` to zero. Call it before the course is freed. */
void forecast_release(forecast *f);

/* Adds a game's position between turns. Fails without memory. */
bool forecast_add(forecast *f, const sp_ladders_game *game);

/* Forgets the points after that of `turns`, when later turns have been taken back. */
void forecast_rewind(forecast *f, size_t turns);

/* Keeps the worker on the newest point that it has yet to try. True while busy. */
bool forecast_update(forecast *f);

/* Returns the newest point that is solved, or NULL. */
const forecast_point *forecast_latest(const forecast *f);

#endif
