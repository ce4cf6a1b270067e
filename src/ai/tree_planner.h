/* Plans the route to one food: finds a way, then tries detours and keeps those that pay. */
#ifndef AI_TREE_PLANNER_H
#define AI_TREE_PLANNER_H

#include "ai/tree_grid.h"

typedef struct tree_planner tree_planner;

/* Returns NULL without memory. The grid must outlive the planner. */
tree_planner *sp_tree_planner_create(tree_grid *grid);
void sp_tree_planner_destroy(tree_planner *planner);

/*
 * Returns a route from the head to the food of a loaded grid, which lasts until the next call, or
 * NULL if it finds none. The food must exist, and not be under the head.
 */
const tree_route *sp_tree_planner_run(tree_planner *planner);

#endif
