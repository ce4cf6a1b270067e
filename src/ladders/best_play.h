/* The best play when two dice are thrown and the player moves by either. */
#ifndef LADDERS_BEST_PLAY_H
#define LADDERS_BEST_PLAY_H

#include "ladders/chain.h"

/* Writes the chance that the better of two dice is the best face, the second best, and so on. */
void sp_best_play_chances(int sides, double *chances);

/*
 * Sorts each row of a chain, which has an end for each face, from the best to the worst, and fills
 * in its `to_go`. It fails only for lack of memory: a game that is too long is left for the mean.
 */
sp_status sp_best_play_sort(sp_chain *chain, sp_error *error);

/* Returns which of two faces, 0 or 1, leaves a player on `square` the fewest mean turns. */
int sp_best_play_die(const sp_ladders_course *course, int square, const int *faces);

#endif
