/* Games of one player alone, played on another thread at a pace that can be watched. */
#ifndef SCREENS_ODDS_EXPERIMENT_H
#define SCREENS_ODDS_EXPERIMENT_H

#include <serpentine/ladders_experiment.h>

#include "app/job.h"
#include "screens/odds/chart.h"

/* The results so far. */
typedef struct tally {
    size_t games;
    double mean;
    size_t fewest, median, likeliest;
    size_t counts[CHART_MAX_BARS];
    double shares[CHART_MAX_BARS];
    double tallest;
} tally;

/* Start from zero. */
typedef struct experiment {
    tally results;
    size_t first, goal; /* The numbers of games at which the latest run began, and will end. */
    int64_t time;       /* Since it began. */

    job worker;
    sp_ladders_experiment played; /* This and the rest belong to a busy worker. */
    size_t due;
    sp_status status;
} experiment;

/* Adds games to those played so far. The course must outlive the experiment. */
void experiment_add(experiment *e, const sp_ladders_course *course, size_t games);

/* Counts the games into the bars of `ch`. Returns whether any are still to be played. */
bool experiment_update(experiment *e, const chart *ch, int64_t elapsed);

/* Forgets every game, and leaves it as if from zero. */
void experiment_clear(experiment *e);

#endif
