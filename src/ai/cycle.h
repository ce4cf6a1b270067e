/*
 * The strategy for any open board with both sides 2 or more: a fixed loop, with shortcuts.
 *
 * Every cell has a place on the loop. The invariant is that the body's places rise from tail to
 * head within one lap. The next place is then empty or holds the tail, so there is always a move.
 *
 * An odd-by-odd board has no loop through every cell, so two cells, the twins, share a place. The
 * body holds at most one of them, until the last move of the game eats the food on the other.
 */
#ifndef AI_CYCLE_H
#define AI_CYCLE_H

#include <serpentine/snake.h>

typedef struct cycle cycle;

/* Returns NULL without memory. Nothing after this allocates. */
cycle *sp_cycle_create(int32_t width, int32_t height);
void sp_cycle_destroy(cycle *c);

/*
 * Forgets any plan, and takes up the game as it stands, if the invariant holds there, either way
 * round the loop. It always holds at length 1. It takes time in proportion to the snake's length at
 * most.
 */
bool sp_cycle_adopt(cycle *c, const sp_snake_game *game);

/* Returns the next move of an adopted game that has made every move returned so far. */
sp_dir sp_cycle_choose(cycle *c, const sp_snake_game *game);

/* Writes the planned moves, the latest choice first. Returns how many it wrote. */
size_t sp_cycle_plan(const cycle *c, sp_dir *moves, size_t capacity);

/*
 * Returns how many places a move advances: 1 along the loop, and INT32_MAX off the board. On an
 * even-by-even board, the forward loop keeps to the lanes of tree.h.
 */
int32_t sp_cycle_stride(const cycle *c, sp_cell from, sp_dir dir, bool backward);

#endif
