/* Breadth-first searches of a snake's map that know when each body moves on. */
#ifndef AI_FORAGE_SEARCH_H
#define AI_FORAGE_SEARCH_H

#include "ai/forage_map.h"

/*
 * A prospect says how safe a position is, and higher is safer. A snake that is shut in has the
 * number of cells that it can reach. One that has a way out has one of these.
 */
enum {
    /* Its body clears the way just in time. Each apple that it could eat on the way adds one. */
    FORAGE_NARROW = INT32_MAX - 4,
    /* The way out stays open unless the snake is forced to eat several apples in a row. */
    FORAGE_AMPLE = INT32_MAX - 1,
    /* Empty cells lead to its tail, which no food can spoil, or out of the window. */
    FORAGE_SAFE = INT32_MAX
};

/* The part of the board nearby that a snake can reach before any other. */
typedef struct forage_territory {
    int32_t cells;
    bool lasting; /* It holds a way to the snake's own trail, or on out of sight. */
} forage_territory;

/*
 * Writes a shortest way to the nearest food but `skip`, or else the first part of a way towards
 * food outside the window. `moves` has room for a move to each spot. Returns how many it wrote.
 */
size_t sp_forage_search_route(forage_map *map, int skip, sp_dir *moves);

/* The same for the nearest open exit. Returns 0 if there is no way to one. */
size_t sp_forage_search_exit(forage_map *map, sp_dir *moves);

/* Returns the snake's prospect after moves that are legal, and stay in the window. */
int32_t sp_forage_search_prospect(forage_map *map, const sp_dir *moves, size_t count);

/* Writes for each spot the first move, up to `depth`, on which another snake can enter it, or 0. */
void sp_forage_search_threats(forage_map *map, int32_t depth, int32_t *threats);

/* Returns the territory within `depth` moves after a legal one, given threats of that depth. */
forage_territory sp_forage_search_territory(forage_map *map, sp_dir dir, int32_t depth,
                                            const int32_t *threats);

#endif
