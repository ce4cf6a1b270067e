/* The mean length of a game. */
#ifndef LADDERS_MEAN_H
#define LADDERS_MEAN_H

#include "ladders/chain.h"

/* Finds the mean turns from the start. Refuses a game too long from there, or from any state. */
sp_status sp_mean_solve(const sp_chain *chain, double *mean, sp_error *error);

/* The same, but it gives the mean from every state. */
sp_status sp_mean_solve_all(const sp_chain *chain, double *means, sp_error *error);

#endif
