/*
 * Compares the routes to one apple that the planner finds, and keeps the best. A route is better if
 * it is short, keeps the body packed against walls and itself, and leaves the empty cells near to
 * the head, since the next apple will be on one of them. The sum of those is its price.
 */
#ifndef AI_TREE_JUDGE_H
#define AI_TREE_JUDGE_H

#include "ai/tree_grid.h"

typedef struct tree_judge {
    const tree_grid *grid;
    int64_t best_price;
    /* After the best route, the only way on is the cell that the tail is just leaving. */
    bool best_is_tight;
    tree_spot *queue; /* Working space for the search. */
    /*
     * The result of a search outwards from the apple, for the latest route and for the best. A spot
     * that it reached holds TREE_NEVER plus its distance. Any other holds the grid's `free_at`.
     */
    uint16_t *marks, *best_marks;
} tree_judge;

/* Returns false without memory. The judge must start zeroed, and be freed either way. */
bool sp_tree_judge_init(tree_judge *judge, const tree_grid *grid);
void sp_tree_judge_free(tree_judge *judge);

/* Forgets the best route, so that the next one wins. */
void sp_tree_judge_reset(tree_judge *judge);

/*
 * Returns whether a route to the apple is the best so far. Call sp_tree_grid_lay() for it first. It
 * adds the number of spots that it looked at to `*work`.
 */
bool sp_tree_judge_prefers(tree_judge *judge, const tree_route *route, int *work);

/* Returns the moves from the apple to a spot once the best route is played, or 0 if unknown. */
static inline int tree_judge_distance(const tree_judge *judge, tree_spot spot)
{
    return judge->best_marks[spot] > TREE_NEVER ? judge->best_marks[spot] - TREE_NEVER : 0;
}

#endif
