/* The best earlier game under the same rules, which a game of Snake is measured against. */
#ifndef SCREENS_SNAKE_BEST_RUN_H
#define SCREENS_SNAKE_BEST_RUN_H

#include "app/autosave.h"
#include "screens/snake/play.h"

/* Start from zero. */
typedef struct best_run {
    char key[sizeof((score_table *)0)->key]; /* Of its table. */
    int64_t figure;                          /* 0 if there is none. */
    uint64_t splits[MATCH_SPLITS];
    int split_count; /* 0 if its replay is gone. */
} best_run;

/* Looks in the scores, and keeps a better run that it already knows for the same rules. */
void best_run_find(best_run *best, const autosave *store, const snake_match *m);

/* Returns whether a game counts, and has a better figure that no later round can take away. */
bool best_run_is_beaten(const best_run *best, const play *live);

/* Becomes that game, if it is beaten by it. */
void best_run_offer(best_run *best, const play *live);

/* Gives how many seconds later than the best a match reached a split, if both reached it. */
bool best_run_gap(const best_run *best, const snake_match *m, int split, double *seconds);

/* Returns the seconds by which `ticks` is more than `other`, once each is rounded to be shown. */
double shown_time_gap(const snake_match *m, int64_t ticks, int64_t other);

#endif
