/* Prices a route by its length and by the board that it leaves for the next food. */
#ifndef AI_TREE_JUDGE_H
#define AI_TREE_JUDGE_H

#include "ai/tree_grid.h"

typedef struct tree_judge {
    const tree_grid *grid;
    int64_t best_price;
    bool best_is_tight; /* It ends right behind the tail, where listed food could block it. */
    tree_spot *queue;
    /* The grid's times, but TREE_NEVER plus its distance for a spot that has been reached. */
    uint16_t *marks, *best_marks;
} tree_judge;

/* Returns false without memory. The judge must start zeroed, and be freed either way. */
bool tree_judge_init(tree_judge *judge, const tree_grid *grid);
void tree_judge_free(tree_judge *judge);

/* Forgets the best route, so that the next one wins. */
void tree_judge_reset(tree_judge *judge);

/*
 * Returns whether a route to the food, laid on the grid, is the best so far. It adds the number of
 * spots that it looked at to `*work`.
 */
bool tree_judge_prefers(tree_judge *judge, const tree_route *route, int *work);

/* Returns how many moves a spot that the best route leaves free is from that route's end. */
static inline int tree_judge_distance(const tree_judge *judge, tree_spot spot)
{
    return judge->best_marks[spot] > TREE_NEVER ? judge->best_marks[spot] - TREE_NEVER : 0;
}

#endif
