/* Snake's cells and directions, and the read-only view of a board. */
#ifndef SP_SNAKE_BOARD_H
#define SP_SNAKE_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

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

/** Returns where a move from `cell`, which is on the board, leads. That may be just off it. */
sp_cell sp_snake_board_next(const sp_snake_board *board, sp_cell cell, sp_dir dir);

/** Returns whether a snake lies on `cell`. O(1). */
bool sp_snake_board_has_body(const sp_snake_board *board, sp_cell cell);

/** Returns whether `cell` is on the board and holds nothing, not even food. O(1). */
bool sp_snake_board_is_free(const sp_snake_board *board, sp_cell cell);

/** Returns the number of free cells. O(1). */
uint64_t sp_snake_board_free_count(const sp_snake_board *board);

/**
 * Returns the length of the board's list of candidates: every free cell once, along with any cell
 * that holds only food. The list exists once three quarters of the board are taken. Until then
 * this returns 0, and a few guesses at random will find a free cell.
 */
size_t sp_snake_board_candidate_count(const sp_snake_board *board);

/** Returns the candidate at `index`, which must be below the count. Moves reorder the list. */
sp_cell sp_snake_board_candidate(const sp_snake_board *board, size_t index);

/** Returns the number of foods on the board. */
size_t sp_snake_board_food_count(const sp_snake_board *board);

/** Returns the food at `index`, which must be below the count. */
sp_cell sp_snake_board_food(const sp_snake_board *board, size_t index);

#ifdef __cplusplus
}
#endif

#endif
