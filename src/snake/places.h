/* Finding cells for the items that rules add. */
#ifndef SNAKE_PLACES_H
#define SNAKE_PLACES_H

#include "snake/changes.h"

/* sp_obstacles_choose(), for a rule that searches the board. */
static inline bool sp_game_choose_obstacle(sp_snake_game *game, sp_rng *rng, sp_cell_filter filter,
                                           sp_cell *cell)
{
    return sp_obstacles_choose(&game->obstacles, &game->board, rng, filter, cell);
}

/* Returns a cell's byte of working space, which a search must leave at 0. */
static inline uint8_t *sp_game_mark(const sp_snake_game *game, sp_cell cell)
{
    return &game->obstacles.marks[sp_terrain_index(&game->board.terrain, cell)];
}

/*
 * Guesses at a free cell that `filter` accepts, within `reach` rows and columns of `centre`. Its
 * work is bounded, so on a crowded board it may return false though there is one.
 */
bool sp_game_guess_cell(const sp_snake_game *game, sp_rng *rng, sp_cell centre, int reach,
                        sp_cell_filter filter, sp_cell *cell);

/* The same, but a level's pieces do not cut the cell off from both `centre` and every head. */
bool sp_game_guess_cell_in_reach(const sp_snake_game *game, sp_rng *rng, sp_cell centre, int reach,
                                 sp_cell_filter filter, sp_cell *cell);

/* Returns the head of a snake chosen at random, or the board's centre if none is on it. */
sp_cell sp_game_any_head(const sp_snake_game *game, sp_rng *rng);

/*
 * For a rule that searches the board: moves any food that no head can get to, past the items that
 * kill, arrows and, if they `stay`, the bodies. It takes one change for each food, and leaves a
 * level's own where it is.
 */
void sp_game_rescue_food(sp_snake_game *game, sp_rng *rng, bool stay);

#endif
