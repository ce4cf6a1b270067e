/* The entry that a recorded game has earned in the scores. */
#ifndef STORE_SCORE_CLAIM_H
#define STORE_SCORE_CLAIM_H

#include "store/score_rules.h"

/* What a record has earned, before it is compared with any other. */
typedef struct score_claim {
    score_table rules;  /* With no rows. */
    score_row row;      /* With a figure of 0 if it does not rank, and as yet no date or replay. */
    int stages_skipped; /* Those before a campaign's first maze. */
    int stages_cleared; /* Counted from the start of the campaign, skipped ones included. */
    bool daily;         /* It is the daily game of `day`, finished on that day. */
    int day;
    int today; /* Later than `day`, if the score had to wait. */
} score_claim;

/* `name` is for Snake, and `today` is in days since 1970-01-01, in UTC. */
score_claim score_claim_of(const record *r, const char *name, int today);

#endif
