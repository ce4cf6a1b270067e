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

/* As an item's `serving`: it begins one of its own. */
#define SP_NEW_SERVING UINT64_MAX

/* Puts an item on a cell that has none, gives it its id, and returns it. */
sp_snake_item *sp_game_spawn(sp_snake_game *game, sp_snake_item item);

/* Moves an item that does not block to a cell that has none. Pointers to items stay good. */
void sp_game_move_item(sp_snake_game *game, sp_snake_item *item, sp_cell cell);

/* Runs down the timers of a kind, and takes away the items whose time is up. */
void sp_game_age_items(sp_snake_game *game, const sp_item_kind *kind);

/* Returns how many items of a kind there are, apart from those that a level pictured. */
size_t sp_game_count_items(const sp_snake_game *game, const sp_item_kind *kind);

/* Takes away the item on a cell that is closing. Food takes its serving with it. */
void sp_game_clear_cell(sp_snake_game *game, sp_cell cell);

/* Takes away the item at `index`, for the reason SP_CHANGE_REMOVED or SP_CHANGE_EXPIRED. */
void sp_game_remove_item(sp_snake_game *game, size_t index, sp_change_kind reason);

/* Scores the food on `cell` for a snake's seat, and takes away its serving. */
void sp_game_feed(sp_snake_game *game, size_t snake, sp_cell cell);

/* Gives a snake any prize on `cell`. */
void sp_game_take_prize(sp_snake_game *game, size_t snake, sp_cell cell);

/* Takes away the locked item on `cell`, for a snake that has used a key. */
void sp_game_open(sp_snake_game *game, size_t snake, sp_cell cell);

/* Gives a snake's seat points that it has earned at `cell`. */
void sp_game_add_points(sp_snake_game *game, size_t snake, int64_t points, sp_cell cell);

/* Returns whether this tick has logged such a change, of an item with any of `traits`. */
bool sp_game_has_logged(const sp_snake_game *game, sp_change_kind kind, unsigned traits);

/* Returns how many foods a seat and its twin have eaten in this tick. */
int64_t sp_game_seat_meals(const sp_snake_game *game, size_t seat);

/* Returns how many foods have been eaten in this tick. */
size_t sp_game_meals(const sp_snake_game *game);

/* Cuts a snake down to `length`, which is 1 or more. */
void sp_game_shrink(sp_snake_game *game, size_t snake, size_t length);

/* Makes a snake's tail its head, facing `dir`. */
void sp_game_turn_round(sp_snake_game *game, size_t snake, sp_dir dir);

/* Makes a living snake crash where its head is. */
void sp_game_kill(sp_snake_game *game, size_t snake, sp_move *moves, const sp_snake_cause *cause);

/* The same, unless a rule spares it. */
void sp_game_strike(sp_snake_game *game, size_t snake, sp_move *moves, const sp_snake_cause *cause);

#endif
