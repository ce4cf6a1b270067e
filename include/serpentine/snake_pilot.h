/*
 * The autopilot. It sees only what a player sees, and its moves go through the ordinary rules. The
 * same game always gets the same moves. It steers the first snake, as the hard rival if there are
 * others, or a maze, or a rule that changes the board or the snake.
 */
#ifndef SP_SNAKE_PILOT_H
#define SP_SNAKE_PILOT_H

#include <serpentine/snake.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SP_PILOT_MAX_SIDE = 100 /* On a larger board it forages, in bounded memory, and may crash. */
};

typedef struct sp_pilot sp_pilot;

/* Makes a pilot for one game, which must outlive it. It allocates to choose only as a rival does.
 */
sp_pilot *sp_pilot_create(const sp_snake_game *game, sp_error *error);
void sp_pilot_destroy(sp_pilot *p);

/* Returns whether it is sure to fill such a board from length 1. */
bool sp_pilot_can_fill(int32_t width, int32_t height);

/* Returns the next move. The game may have been moved by somebody else since the last call. */
sp_dir sp_pilot_choose(sp_pilot *p);

/* Returns whether, at the latest choice, its invariant held, so that it cannot lose. */
bool sp_pilot_is_sure(const sp_pilot *p);

/* Writes the moves that it means to make, the latest choice first. Returns how many it wrote. */
size_t sp_pilot_plan(const sp_pilot *p, sp_dir *moves, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
