/* Choosing a fair cell for something that a snake must go round. */
#ifndef SNAKE_OBSTACLES_H
#define SNAKE_OBSTACLES_H

#include "base/rng.h"
#include "snake/board.h"

typedef struct sp_obstacles {
    sp_rng rng;            /* Shared by the two released rules that draw on it. */
    uint8_t *marks;        /* For each cell, for any one search to use. It leaves them all 0. */
    struct sp_site *sites; /* Working space, one for each cell. */
} sp_obstacles;

/* Prepares for a board that has terrain. Release it even if this fails. */
bool sp_obstacles_init(sp_obstacles *obstacles, const sp_snake_board *board, uint64_t seed);
void sp_obstacles_release(sp_obstacles *obstacles);

/* Release the copy even if this fails. */
bool sp_obstacles_copy(sp_obstacles *copy, const sp_obstacles *obstacles, size_t area);

/* Returns the bytes of working space that it takes for each cell. */
size_t sp_obstacles_cell_size(void);

/* Narrows a choice of cell. */
typedef struct sp_cell_filter {
    bool (*accepts)(const sp_snake_board *board, sp_cell cell, const void *context); /* Or NULL. */
    const void *context;
} sp_cell_filter;

/*
 * Picks a free cell that is over two moves from every head, is not beside an item that kills or is
 * slippery, and does not cut the open cells in two. It makes a dead end only if every such cell
 * would. Returns false if there is none. It takes time in proportion to the area.
 */
bool sp_obstacles_choose(sp_obstacles *obstacles, sp_snake_board *board, sp_rng *rng,
                         sp_cell_filter filter, sp_cell *cell);

#endif
