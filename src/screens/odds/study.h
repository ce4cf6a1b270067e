/* Everything that the odds screen shows of a course, worked out on another thread. */
#ifndef SCREENS_ODDS_STUDY_H
#define SCREENS_ODDS_STUDY_H

#include "app/job.h"
#include "screens/odds/chart.h"
#include "screens/odds/heat_map.h"

typedef struct jump_worth {
    sp_ladders_jump jump;
    double mean_without; /* NaN if that game could not be played. */
} jump_worth;

/* A turn of the shortest game. */
typedef struct short_turn {
    const sp_ladders_roll *rolls;
    size_t count;
} short_turn;

/* Start from zero. The seats' chances come second, since simulating them can be slow. */
typedef struct study {
    const sp_ladders_course *course;
    job worker;
    bool has_figures, has_chances; /* Each says that its part below may be read. */

    sp_error problem; /* If there is one, there are no figures. */
    sp_ladders_figures figures;
    chart lengths;
    heat_map visits, to_go;
    short_turn *shortest; /* As many as the fewest turns. */
    jump_worth *jumps;    /* The one that changes the mean most is first. */
    size_t jump_count;    /* 0 on a board that is too large to weigh them. */

    sp_ladders_position start;
    sp_status chances_status;
    sp_ladders_chances chances;
} study;

/* The course must outlive the study. */
void study_start(study *s, const sp_ladders_course *course, sp_ladders_position start);

/* Returns whether there is work still to do. */
bool study_update(study *s);

/* Returns why there will be no figures, or NULL. */
const char *study_problem(const study *s);

void study_release(study *s);

#endif
