/* Starting, steering and comparing games of Snake. */
#ifndef TESTS_SUPPORT_SNAKE_GAMES_H
#define TESTS_SUPPORT_SNAKE_GAMES_H

#include <serpentine/snake.h>

#include "snake/cell.h"
#include "support/suite.h"

#define assert_cell(cell, row, col) ck_assert(sp_cell_equal(cell, (sp_cell){row, col}))

/* These fail the test if the game does not start. */
sp_snake_game *game_with_list(sp_snake_config config, const sp_cell *food, size_t count);
sp_snake_game *game_with_seed(sp_snake_config config, uint64_t seed);

/* The same, in a maze read from `picture`. Without any `food` it is random, from the seed. */
sp_snake_game *game_in_maze(sp_snake_config config, const char *picture, const sp_cell *food,
                            size_t count);

/* The events of one tick. */
typedef struct game_events {
    sp_snake_event of[SP_SNAKE_MAX_SNAKES];
} game_events;

/* Plays ticks such as "RL UD", a letter for each snake, and returns the events of the last. */
game_events game_ticks(sp_snake_game *game, const char *ticks);

/* Plays moves such as "RRD", and returns the result of the last. */
int64_t game_play(sp_snake_game *game, const char *moves);

/* Returns the next move of a tour through every cell. The board's height must be even. */
sp_dir game_tour(const sp_snake_game *game);

sp_cell game_head(const sp_snake_game *game);
sp_cell game_food(const sp_snake_game *game);

/* Compares all that a player can see of two games. */
bool game_equal(const sp_snake_game *a, const sp_snake_game *b);

/* The same, where snake `i` of `a` sits in seat `seats[i]` of `b`. */
bool game_equal_reseated(const sp_snake_game *a, const sp_snake_game *b, const size_t *seats);

#endif
