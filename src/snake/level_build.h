/* Making a level from a picture in the game's own alphabet. */
#ifndef SNAKE_LEVEL_BUILD_H
#define SNAKE_LEVEL_BUILD_H

#include "snake/level_grid.h"

/* Checks the starts, portals and quota, and fills in the rest of the reader's level. */
sp_status sp_level_build(const level_reader *reader, const level_header *header,
                         const level_grid *grid);

#endif
