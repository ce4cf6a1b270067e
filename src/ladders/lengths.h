/* The chance of finishing on each turn, for a caller that has the chain already. */
#ifndef LADDERS_LENGTHS_H
#define LADDERS_LENGTHS_H

#include <serpentine/ladders_odds.h>

#include "ladders/chain.h"

/* Release the lengths if this succeeds. `watch` may be NULL. */
sp_status sp_lengths_solve(const sp_ladders_course *course, const sp_chain *chain,
                           const sp_ladders_watch *watch, sp_ladders_lengths *lengths,
                           sp_error *error);

#endif
