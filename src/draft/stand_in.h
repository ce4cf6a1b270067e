/* The valid level that is nearest to a draft, so that even one with faults can be drawn. */
#ifndef DRAFT_STAND_IN_H
#define DRAFT_STAND_IN_H

#include <serpentine/snake.h>

#include "draft/draft.h"

/*
 * Returns a level with the draft's cells, title, world and wrapping, and no other setting, so no
 * random food. It leaves out lone portals, repeated starts and pieces past the limit, numbers the
 * starts without a gap, and makes up a start if there is none. It is NULL only if memory runs out.
 */
sp_snake_level *draft_stand_in(const draft *d);

/* Returns a game of that level, with a snake on each of its starts. */
sp_snake_game *draft_stand_in_game(const draft *d);

#endif
