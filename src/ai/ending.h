/*
 * The strategy for the last few apples on an odd-by-odd board, which may move in any direction. The
 * invariant is that the body, at once or after its planned meal, is part of a loop through every
 * cell but one, and that the head can take in that spare cell as it passes.
 */
#ifndef AI_ENDING_H
#define AI_ENDING_H

#include <serpentine/snake.h>

typedef struct ending ending;

/* Each side is odd, from 3 to 99. Returns NULL without memory. Nothing after this allocates. */
ending *sp_ending_create(int32_t width, int32_t height);
void sp_ending_destroy(ending *e);

/*
 * Plans afresh. Returns false unless the snake has its full length, few cells are empty, at
 * most one holds food, and it can keep the invariant. Once it has returned true, it does so after
 * each move that it chooses.
 */
bool sp_ending_adopt(ending *e, const sp_snake_game *game);

/* Returns whether the latest plan has moves left to choose. */
bool sp_ending_has_move(const ending *e);

/* Returns the plan's next move, which must exist. */
sp_dir sp_ending_choose(ending *e);

/* Writes the planned moves, the latest choice first. Returns how many it wrote. */
size_t sp_ending_plan(const ending *e, sp_dir *moves, size_t capacity);

#endif
