/* Finished games whose scores are not yet in the tables. They wait in a folder of their own. */
#ifndef STORE_UNSCORED_H
#define STORE_UNSCORED_H

#include "store/scores.h"

typedef enum score_fate {
    SCORE_STORED,
    SCORE_WAITING, /* The game is on disk, for unscored_retry(). */
    SCORE_UNWRITTEN
} score_fate;

/* Submits a record with its credit, and keeps it on disk until its score is stored. */
score_fate unscored_submit(scores *s, const folder *f, const record *r, notes *n);

/* Returns whether any game waits. */
bool unscored_any(const folder *f);

/* Submits each game that waits, until one fails. */
void unscored_retry(scores *s, const folder *f, notes *n);

#endif
