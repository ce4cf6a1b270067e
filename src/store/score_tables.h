/* Ranking a claim among the scores in memory. */
#ifndef STORE_SCORE_TABLES_H
#define STORE_SCORE_TABLES_H

#include "store/score_claim.h"

/* Returns the table with that key, or NULL. */
const score_table *score_tables_find(const scores *s, const char *key);

/* Returns whether the claim's row would enter its table. */
bool score_tables_admit(const scores *s, const score_claim *claim);

/* Returns whether the claim would change anything at all. */
bool score_tables_gain(const scores *s, const score_claim *claim);

/* Enters a claim, and gives the rows that it pushed out. It fails only for lack of memory. */
bool score_tables_enter(scores *s, const score_claim *claim, score_table *fallen);

/* Returns whether a day's daily table has a score that was made on that day. */
bool score_tables_played_on(const scores *s, int day);

#endif
