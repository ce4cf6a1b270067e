/* Reads into a snake's map what the items on the board do, from their traits, sides and timers. */
#ifndef AI_FORAGE_ITEMS_H
#define AI_FORAGE_ITEMS_H

#include "ai/forage_map.h"

/*
 * Call it after sp_forage_map_look(). `ground` has room for each spot, and the map keeps it until
 * the next look. A prize in reach counts as food. So does an item to push, which is shut on every
 * side but those from which a push brings it nearer to a target.
 */
void sp_forage_items_read(forage_map *map, forage_ground *ground, const sp_snake_game *game,
                          size_t snake);

#endif
