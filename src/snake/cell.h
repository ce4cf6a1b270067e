/* Arithmetic on cells and directions. */
#ifndef SNAKE_CELL_H
#define SNAKE_CELL_H

#include <serpentine/snake_board.h>

enum {
    /* A set of sides has the bit 1 << dir for each. */
    SP_ALL_SIDES = 1 << SP_DIR_UP | 1 << SP_DIR_RIGHT | 1 << SP_DIR_DOWN | 1 << SP_DIR_LEFT
};

/*
 * Returns both coordinates as one word, in no promised order. Copying the bytes instead would load
 * a word that was just stored in halves, a stall that costs as much as the rest of a move.
 */
static inline uint64_t sp_cell_bits(sp_cell cell)
{
    return (uint64_t)(uint32_t)cell.col << 32 | (uint32_t)cell.row;
}

static inline bool sp_cell_equal(sp_cell a, sp_cell b)
{
    return sp_cell_bits(a) == sp_cell_bits(b);
}

/* Returns the change in row and column that a move makes. */
static inline sp_cell sp_dir_delta(sp_dir dir)
{
    static const sp_cell DELTAS[] = {{0, 0}, {-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    return DELTAS[dir];
}

/* Returns the next cell, which may be off the board. `cell` is on it, so this cannot overflow. */
static inline sp_cell sp_cell_step(sp_cell cell, sp_dir dir)
{
    const sp_cell delta = sp_dir_delta(dir);
    return (sp_cell){cell.row + delta.row, cell.col + delta.col};
}

/* Turns a real direction clockwise by a number of right angles. */
static inline sp_dir sp_dir_turn(sp_dir dir, unsigned quarters)
{
    return (sp_dir)(((unsigned)dir - SP_DIR_UP + quarters) % 4 + SP_DIR_UP);
}

static inline sp_dir sp_dir_opposite(sp_dir dir)
{
    return sp_dir_turn(dir, 2);
}

#endif
