/* Playing under a rule until something happens. */
#ifndef TESTS_SUPPORT_RULE_GAMES_H
#define TESTS_SUPPORT_RULE_GAMES_H

#include "snake/board.h"
#include "support/snake_games.h"

/* Returns the set-up of one snake in the middle of 20x14. */
sp_snake_config rule_config(const char *rule, uint64_t seed);
sp_snake_game *rule_game(const char *rule, uint64_t seed);

size_t game_count_items(const sp_snake_game *game, const char *kind);

/* Returns the first item of a kind, which has an id of 0 if there is none. */
sp_snake_item game_item(const sp_snake_game *game, const char *kind);

/* Returns the latest tick's first change of a kind, and whether there was one. */
bool game_change(const sp_snake_game *game, sp_change_kind kind, sp_snake_change *change);

/* Moves the first snake towards a cell, by a step that it can survive for a few more ticks. */
void game_head_for(sp_snake_game *game, sp_cell target);

/* Heads for food until the score is `score`, and fails the test if the game ends first. */
void game_eat_until(sp_snake_game *game, int64_t score);

#endif
