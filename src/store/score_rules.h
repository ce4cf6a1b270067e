/* Which rule set a game belongs to. Keys are stored, so they are fixed. */
#ifndef STORE_SCORE_RULES_H
#define STORE_SCORE_RULES_H

#include "store/scores.h"

/* Returns an empty table for a prepared set-up. */
score_table score_rules_of_snake(const snake_setup *setup);
score_table score_rules_of_ladders(const ladders_setup *setup, const sp_ladders_course *course);

bool score_rules_are_daily(const score_table *table);

/* Returns whether a table's key says that its figures are points. */
bool score_rules_rank_points(const score_table *table);

/* Returns whether it is the daily table of `day`, with a row of that date. */
bool score_rules_were_played_on(const score_table *table, int day);

#endif
