/*
 * The autopilot. It sees only what a player sees, and its moves go through the ordinary rules. The
 * same game always gets the same moves. It steers the first snake, as the hard rival if there are
 * others, or a maze, or a rule that changes the board or the snake.
 */
#ifndef AI_PILOT_H
#define AI_PILOT_H

#include <serpentine/snake.h>

enum {
    PILOT_MAX_SIDE = 100 /* On a larger board it forages, in bounded memory, and may crash. */
};

typedef struct pilot pilot;

/* Makes a pilot for one game, which must outlive it. It allocates to choose only as a rival does.
 */
pilot *pilot_create(const sp_snake_game *game, sp_error *error);
void pilot_destroy(pilot *p);

/* Returns whether it is sure to fill such a board from length 1. */
bool pilot_can_fill(int32_t width, int32_t height);

/* Returns the next move. The game may have been moved by somebody else since the last call. */
sp_dir pilot_choose(pilot *p);

/* Returns whether, at the latest choice, its invariant held, so that it cannot lose. */
bool pilot_is_sure(const pilot *p);

/* Writes the moves that it means to make, the latest choice first. Returns how many it wrote. */
size_t pilot_plan(const pilot *p, sp_dir *moves, size_t capacity);

#endif
