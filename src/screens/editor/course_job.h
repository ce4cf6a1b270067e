/* A board's course, and so its mean length, worked out on another thread as the board changes. */
#ifndef SCREENS_EDITOR_COURSE_JOB_H
#define SCREENS_EDITOR_COURSE_JOB_H

#include <serpentine/ladders_course.h>

#include "app/job.h"

/* Start from zero, with the rules set. */
typedef struct course_job {
    sp_ladders_rules rules;
    bool is_asked; /* The latest board has gone to the worker. Clear it when the board changes. */
    double mean;   /* Of the last board to be worked out, or 0 if that was refused. */

    job worker;
    sp_ladders_board *question;
    sp_ladders_course *course; /* NULL if the board was refused. Read it only when up to date. */
} course_job;

/*
 * Returns whether the course is up to date. It never waits, and passes over boards that it missed.
 */
bool course_job_poll(course_job *j, const sp_ladders_board *board);

void course_job_release(course_job *j);

#endif
