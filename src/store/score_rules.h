/* Which rule set a game belongs to, and what it has earned. Keys are stored, so they are fixed. */
#ifndef STORE_SCORE_RULES_H
#define STORE_SCORE_RULES_H

#include "store/scores.h"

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

/* Returns an empty table for a prepared set-up. */
score_table score_rules_of_snake(const snake_setup *setup);

bool score_rules_are_daily(const score_table *table);

/* Returns whether it is the daily table of `day`, with a row of that date. */
bool score_rules_were_played_on(const score_table *table, int day);

/* `name` is for Snake, and `today` is in days since 1970-01-01, in UTC. */
score_claim score_claim_of(const record *r, const char *name, int today);

#endif
