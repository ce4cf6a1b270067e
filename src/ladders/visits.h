/* How often a game's turns end on each square. */
#ifndef LADDERS_VISITS_H
#define LADDERS_VISITS_H

#include <serpentine/ladders_odds.h>

#include "ladders/chain.h"

/* Fills `visits`, which has a zero for each square, with the mean number of turns that end there.
 */
sp_status sp_visits_solve(const sp_chain *chain, const sp_ladders_watch *watch, double *visits,
                          sp_error *error);

#endif
