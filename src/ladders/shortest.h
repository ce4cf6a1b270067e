/* A game of the fewest turns. */
#ifndef LADDERS_SHORTEST_H
#define LADDERS_SHORTEST_H

#include "ladders/chain.h"

/* Writes its rolls and returns their number. Each turn needs room for SP_LADDERS_MAX_ROLLS. */
size_t sp_shortest_game(const sp_ladders_course *course, const sp_chain *chain,
                        sp_ladders_roll *rolls);

#endif
