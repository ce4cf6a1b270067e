/* Finds a short way along the lanes that avoids cutting the free space in two. */
#ifndef AI_TREE_SEARCH_H
#define AI_TREE_SEARCH_H

#include "ai/tree_grid.h"

typedef struct tree_search tree_search;

typedef struct tree_goal {
    /* Unless NULL, the move on which another route visits each spot, or 0. The search then also
     * stops where it meets that route at move `rejoin_from` or later. */
    const uint16_t *visited_at;
    int rejoin_from;
    int expected_moves; /* A guess at the whole route's length, or 0. */
} tree_goal;

/* Returns NULL without memory. The grid must outlive the search. */
tree_search *sp_tree_search_create(const tree_grid *grid);
void sp_tree_search_destroy(tree_search *search);

/*
 * Extends a route that is laid on the grid to the food or the goal, and adds the number of spots
 * that it looked at to `*work`. Returns false, with the route unchanged, if it finds no way. From
 * the head of a body that follows the lanes, it always finds food that is on a free cell.
 */
bool sp_tree_search_extend(tree_search *search, tree_route *route, tree_goal goal, int *work);

#endif
