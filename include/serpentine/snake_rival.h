/*
 * Computer snakes for any rules. A rival keeps nothing from one move to the next: its choice
 * follows from what a player can see, so a game that is saved and resumed goes on just the same.
 */
#ifndef SP_SNAKE_RIVAL_H
#define SP_SNAKE_RIVAL_H

#include <serpentine/snake.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How well a rival plays. */
typedef enum sp_rival_strength {
    SP_RIVAL_EASY,
    SP_RIVAL_NORMAL,
    SP_RIVAL_HARD,
    SP_RIVAL_STRENGTHS /**< How many there are. It is not a strength. */
} sp_rival_strength;

/** Room to think in, of a bounded size. One serves every snake of any game, on one thread. */
typedef struct sp_rival sp_rival;

/** Makes a rival. Returns NULL for lack of memory. */
sp_rival *sp_rival_create(sp_error *error);

/** Frees a rival. NULL is allowed. */
void sp_rival_destroy(sp_rival *r);

/**
 * Returns a move for seat `snake`, which must be below sp_snake_count(), or SP_DIR_NONE if that
 * snake has crashed or the game has ended. It allocates nothing, unless the game has pieces or
 * `rules`: then it looks ahead on copies, or does without if the game cannot be copied.
 */
sp_dir sp_rival_choose(sp_rival *r, const sp_snake_game *game, size_t snake,
                       sp_rival_strength strength);

/**
 * Writes up to `capacity` moves: the latest choice, and the rest of its way to food if it has one.
 * Returns how many it wrote.
 */
size_t sp_rival_plan(const sp_rival *r, sp_dir *moves, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
