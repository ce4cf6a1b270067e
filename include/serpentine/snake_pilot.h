/*
 * The autopilot, which steers the first snake of a game. It sees only what a player sees, and the
 * same game always gets the same moves. Alone on an open board, it sets out to fill it. It plays as
 * the hard rival if there are other snakes, a maze, or a rule that changes the board or the snake.
 */
#ifndef SP_SNAKE_PILOT_H
#define SP_SNAKE_PILOT_H

#include <serpentine/snake.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    /** On a board with a longer side it only seeks food, in bounded memory, and may crash. */
    SP_PILOT_MAX_SIDE = 100
};

/** The autopilot of one game. It reads the game, and never changes it. */
typedef struct sp_pilot sp_pilot;

/** Makes a pilot for a game, which must outlive it. Returns NULL for lack of memory. */
sp_pilot *sp_pilot_create(const sp_snake_game *game, sp_error *error);

/** Frees a pilot. NULL is allowed. */
void sp_pilot_destroy(sp_pilot *p);

/** Returns whether it is sure to fill an open board of this size from length 1. */
bool sp_pilot_can_fill(int32_t width, int32_t height);

/**
 * Returns the next move, for the caller to make. Other moves may have been made since the last
 * call. It cannot fail, and allocates only where sp_rival_choose() would.
 */
sp_dir sp_pilot_choose(sp_pilot *p);

/** Returns whether, as of its latest choice, it cannot lose so long as its moves are made. */
bool sp_pilot_is_sure(const sp_pilot *p);

/** Writes up to `capacity` planned moves, the latest choice first. Returns how many it wrote. */
size_t sp_pilot_plan(const sp_pilot *p, sp_dir *moves, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
