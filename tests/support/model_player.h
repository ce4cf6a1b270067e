/*
 * A model of a person at the keys, for measuring how hard a stage is. It finds its way as the hard
 * rival does, but likes long straights, notices a new apple late, and mistimes some turns. It sees
 * the whole board even in the dark, so there it is only given slower reactions.
 */
#ifndef TESTS_SUPPORT_MODEL_PLAYER_H
#define TESTS_SUPPORT_MODEL_PLAYER_H

#include "base/rng.h"
#include <serpentine/snake_rival.h>

/* Set the first three, and start the rest from zero for each game. */
typedef struct model_player {
    sp_rival *brain;
    sp_rng rng;
    int speed; /* Ticks a second. */

    int64_t score;  /* As it last saw it. */
    int surprised;  /* The ticks until it has taken in the board after a meal. */
    sp_dir overdue; /* A turn that it pressed too late for the last tick. */
    bool has_just_turned;
} model_player;

/* Returns the first snake's move. */
sp_dir model_player_choose(model_player *p, const sp_snake_game *game);

/* Returns the move that it would make with perfect reactions. */
sp_dir model_player_intend(sp_rival *brain, const sp_snake_game *game);

/* Returns a safe move towards a place, and of two that are as near, the one that is no turn. */
sp_dir model_player_head_for(const sp_snake_game *game, sp_cell place);

#endif
