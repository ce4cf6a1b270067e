/*
 * The strategy for an open board: one-way lanes. The invariant is that every step of the body, from
 * tail to head, follows a lane, and that the body is not on both twins of an odd-by-odd board.
 */
#ifndef AI_TREE_H
#define AI_TREE_H

#include <serpentine/snake.h>

typedef struct tree tree;

/* Each side is from 2 to 100. Returns NULL without memory. Nothing after this allocates. */
tree *sp_tree_create(int32_t width, int32_t height);
void sp_tree_destroy(tree *t);

/*
 * Forgets any plan, and takes up the game as it stands, if the invariant holds there. It always
 * holds at length 1. It takes time in proportion to the board's area at most.
 */
bool sp_tree_adopt(tree *t, const sp_snake_game *game);

/* Returns whether a lane leads that way from a cell of the board. */
bool sp_tree_lane_allows(const tree *t, sp_cell from, sp_dir dir);

/* Returns the next move of an adopted game that has made every move returned so far. */
sp_dir sp_tree_choose(tree *t, const sp_snake_game *game);

/* Writes the planned moves, the latest choice first. Returns how many it wrote. */
size_t sp_tree_plan(const tree *t, sp_dir *moves, size_t capacity);

#endif
