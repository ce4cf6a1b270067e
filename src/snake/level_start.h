/* A start for a maze that has none. */
#ifndef SNAKE_LEVEL_START_H
#define SNAKE_LEVEL_START_H

#include "snake/level_grid.h"

/*
 * Puts start 1 in the largest area of floor, at the head of its longest straight run, and warns
 * that it did. A picture that has a start, or no room for one, is left alone.
 */
sp_status sp_level_supply_start(const level_reader *reader, const level_grid *grid);

#endif
