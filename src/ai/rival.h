/*
 * Computer snakes for any rules. A rival keeps nothing from one move to the next: its choice
 * follows from what a player can see, so a game that is saved and resumed goes on just the same.
 */
#ifndef AI_RIVAL_H
#define AI_RIVAL_H

#include <serpentine/snake.h>

typedef enum rival_strength {
    RIVAL_EASY,
    RIVAL_NORMAL,
    RIVAL_HARD,
    RIVAL_STRENGTHS
} rival_strength;

/* Room to think in, of a bounded size. One serves every snake of any game, on one thread. */
typedef struct rival rival;

rival *rival_create(sp_error *error);
void rival_destroy(rival *r);

/* Returns the move of a living snake. It allocates nothing, unless the game has pieces or
 * `rules`: then it looks ahead on copies, or does without if there is no memory for them. */
sp_dir rival_choose(rival *r, const sp_snake_game *game, size_t snake, rival_strength strength);

/* Writes the latest choice, and the rest of its way to food if it has one. Returns how many. */
size_t rival_plan(const rival *r, sp_dir *moves, size_t capacity);

#endif
