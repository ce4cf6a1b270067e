/* Snake's cells and directions, and the read-only view of a board. */
#ifndef SP_SNAKE_BOARD_H
#define SP_SNAKE_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SP_SNAKE_MAX_SNAKES = 4,
    SP_SNAKE_MAX_FOODS = 10,
    SP_SNAKE_MAX_PORTALS = 26 /**< Pairs. */
};

/** A cell, counted from 0 at the top left. */
typedef struct sp_cell {
    int32_t row;
    int32_t col;
} sp_cell;

/** A direction. The four real ones are in clockwise order. */
typedef enum sp_dir {
    SP_DIR_NONE = 0, /**< As a command: keep going. */
    SP_DIR_UP,
    SP_DIR_RIGHT,
    SP_DIR_DOWN,
    SP_DIR_LEFT
} sp_dir;

/** Two cells. A snake that steps into either lands on the cell beyond the other. */
typedef struct sp_snake_portal {
    sp_cell ends[2];
} sp_snake_portal;

/** What a player can see of the board. It belongs to a game and follows it as it is played. */
typedef struct sp_snake_board sp_snake_board;

/** Returns the number of columns. */
int32_t sp_snake_board_width(const sp_snake_board *board);

/** Returns the number of rows. */
int32_t sp_snake_board_height(const sp_snake_board *board);

/** Returns whether a snake that leaves by one edge comes back by the opposite one. */
bool sp_snake_board_wraps(const sp_snake_board *board);

/** Returns whether `cell` is on the board. */
bool sp_snake_board_contains(const sp_snake_board *board, sp_cell cell);

/**
 * Returns where a move from `cell`, which is on the board, leads, round wrapping edges and through
 * a maze's portals. That may be a wall, or just off the board.
 */
sp_cell sp_snake_board_next(const sp_snake_board *board, sp_cell cell, sp_dir dir);

/** Returns whether a snake lies on `cell`. O(1). */
bool sp_snake_board_has_body(const sp_snake_board *board, sp_cell cell);

/** Returns whether `cell` holds a wall. O(1). */
bool sp_snake_board_has_wall(const sp_snake_board *board, sp_cell cell);

/** Returns whether food could go on `cell`: it holds nothing, and a snake can get there. O(1). */
bool sp_snake_board_is_free(const sp_snake_board *board, sp_cell cell);

/** Returns the number of free cells. O(1). */
uint64_t sp_snake_board_free_count(const sp_snake_board *board);

/**
 * Returns the length of the board's list of candidates: every free cell once, along with any cell
 * that holds only an item. The list exists once three quarters of the board are taken. Until then
 * this returns 0, and a few guesses at random will find a free cell.
 */
size_t sp_snake_board_candidate_count(const sp_snake_board *board);

/** Returns the candidate at `index`, which must be below the count. Moves reorder the list. */
sp_cell sp_snake_board_candidate(const sp_snake_board *board, size_t index);

/** Returns the number of walls. */
size_t sp_snake_board_wall_count(const sp_snake_board *board);

/** Returns the wall at `index`, which must be below the count. New walls come last. */
sp_cell sp_snake_board_wall(const sp_snake_board *board, size_t index);

/** Returns the number of pairs of portals in the maze. */
size_t sp_snake_board_portal_count(const sp_snake_board *board);

/** Returns the pair at `index`, which must be below the count. */
sp_snake_portal sp_snake_board_portal(const sp_snake_board *board, size_t index);

/** Returns the number of poisonous apples. */
size_t sp_snake_board_poison_count(const sp_snake_board *board);

/** Returns the poisonous apple at `index`, which must be below the count. */
sp_cell sp_snake_board_poison(const sp_snake_board *board, size_t index);

/** Returns where a head that eats the food at `index` lands: on its pair, or else on itself. */
sp_cell sp_snake_board_food_exit(const sp_snake_board *board, size_t index);

/** Returns the number of edible foods. Without `rules` it is at most twice SP_SNAKE_MAX_FOODS. */
size_t sp_snake_board_food_count(const sp_snake_board *board);

/** Returns the food at `index`, which must be below the count. */
sp_cell sp_snake_board_food(const sp_snake_board *board, size_t index);

#ifdef __cplusplus
}
#endif

#endif
