/*
 * The ways that a tick or a rule changes the game. Each is entered in the log of changes, so that
 * nobody need compare boards. None allocates. Each makes pointers to items stale.
 */
#ifndef SNAKE_CHANGES_H
#define SNAKE_CHANGES_H

#include "snake/game.h"

/* Makes room for `count` changes in each tick. On failure the log is unchanged. */
bool sp_game_reserve_changes(sp_snake_game *game, size_t count);

void sp_game_log(sp_snake_game *game, sp_snake_change change);

/*
 * Puts an item on a cell that has none, and returns it. It is given its id. With a `serving` it
 * goes with that food; food that has none begins a serving of its own.
 */
sp_snake_item *sp_game_spawn(sp_snake_game *game, sp_snake_item item);

/* Takes away the item at `index`, for the reason SP_CHANGE_REMOVED or SP_CHANGE_EXPIRED. */
void sp_game_remove_item(sp_snake_game *game, size_t index, sp_change_kind reason);

/* Takes away a whole serving. */
void sp_game_remove_serving(sp_snake_game *game, uint64_t serving);

/* Scores the food on `cell` for a snake's seat, and takes away its serving. */
void sp_game_feed(sp_snake_game *game, size_t snake, sp_cell cell);

/* Returns how many foods have been eaten in this tick. */
size_t sp_game_meals(const sp_snake_game *game);

/* Cuts a snake down to `length`, which is 1 or more. */
void sp_game_shrink(sp_snake_game *game, size_t snake, size_t length);

/* Makes a snake's tail its head, facing `dir`. */
void sp_game_turn_round(sp_snake_game *game, size_t snake, sp_dir dir);

/* Makes a living snake crash where its head is. */
void sp_game_kill(sp_snake_game *game, size_t snake, sp_move *moves, const sp_snake_cause *cause);

#endif
