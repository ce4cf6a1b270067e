/* What the rules share with a level's pieces. Each is in the file of the rule that it belongs to.
 */
#ifndef SNAKE_RULES_SHARED_H
#define SNAKE_RULES_SHARED_H

#include "snake/game.h"

enum {
    SP_HEDGEHOG_PERIOD = 2 /* Ticks between its steps. */
};

extern const sp_item_kind SP_CRATE, SP_MARK, SP_HEDGEHOG, SP_ICE, SP_POISON;

/* These three are hooks. They act on any crate or ice, and do nothing more if called twice. */
void sp_crates_aim(const sp_snake_game *game, sp_move *moves);
void sp_crates_push(sp_snake_game *game, sp_move *moves);
void sp_ice_steer(const sp_snake_game *game, sp_dir *commands);

/* Gives their turn to the hedgehogs that are `pictured`, or else to the others. */
void sp_hedgehogs_walk(sp_snake_game *game, sp_move *moves, bool pictured);

#endif
