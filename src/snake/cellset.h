/*
 * A hash set of cells, keyed by 8x8 tiles of 64 bits.
 *
 * A snake's next cell is nearly always in the same tile as its last one. The set remembers the
 * slots that it last added to and removed from, so most steps change one bit and hash nothing.
 * Empty tiles are dropped, so memory follows the number of cells held, wherever they have been.
 */
#ifndef SNAKE_CELLSET_H
#define SNAKE_CELLSET_H

#include <assert.h>

#include "base/macros.h"
#include "snake/cell.h"

typedef struct sp_tile {
    uint64_t key;  /* The tile's last cell, or 0 in a vacant slot. */
    uint64_t bits; /* Never 0 in a slot that is in use. */
} sp_tile;

typedef struct sp_cellset {
    sp_tile *slots; /* Open addressing with linear probing, at most half full. */
    size_t mask;
    size_t tiles;
    unsigned shift;  /* Keeps the top bits of a hash, as many as the mask has. */
    sp_tile *adding; /* Guesses: they always point into `slots`, and are checked by key. */
    sp_tile *removing;
} sp_cellset;

bool sp_cellset_init(sp_cellset *set);
void sp_cellset_release(sp_cellset *set);

/* Release the copy even if this fails. */
bool sp_cellset_copy(sp_cellset *copy, const sp_cellset *set);

/* The slow paths of the inline functions below. */
bool sp_cellset_grow(sp_cellset *set);
void sp_cellset_drop(sp_cellset *set, sp_tile *tile);

static inline uint64_t sp_tile_key(sp_cell cell)
{
    return sp_cell_bits(cell) | UINT64_C(0x0000000700000007);
}

/* Works on the one word, as the key does, so that a step keeps each cell in one register. */
static inline uint64_t sp_tile_bit(sp_cell cell)
{
    const uint64_t bits = sp_cell_bits(cell);
    return UINT64_C(1) << (((bits >> 32) * 8 + bits % 8) % 64);
}

static inline size_t sp_cellset_home(const sp_cellset *set, uint64_t key)
{
    return (size_t)((key * UINT64_C(0x9E3779B97F4A7C15)) >> set->shift);
}

/* Returns the slot that holds `key`, or the vacant slot where it belongs. */
static inline sp_tile *sp_cellset_find(const sp_cellset *set, uint64_t key)
{
    size_t slot = sp_cellset_home(set, key);
    while (set->slots[slot].key != key && set->slots[slot].key != 0) {
        slot = (slot + 1) & set->mask;
    }
    return &set->slots[slot];
}

static inline bool sp_cellset_contains(const sp_cellset *set, sp_cell cell)
{
    return (sp_cellset_find(set, sp_tile_key(cell))->bits & sp_tile_bit(cell)) != 0;
}

/* Makes room for one more tile, so that the next addition cannot fail. */
static inline bool sp_cellset_reserve(sp_cellset *set)
{
    return set->tiles <= set->mask / 2 || sp_cellset_grow(set);
}

typedef enum sp_addition {
    SP_ADDED,
    SP_ALREADY_THERE,
    SP_NO_ROOM
} sp_addition;

static ALWAYS_INLINE sp_addition sp_cellset_add(sp_cellset *set, sp_cell cell)
{
    const uint64_t key = sp_tile_key(cell);
    sp_tile *tile = set->adding;
    if (UNLIKELY(tile->key != key)) {
        if (!sp_cellset_reserve(set)) {
            return SP_NO_ROOM;
        }
        tile = set->adding = sp_cellset_find(set, key);
        if (tile->key == 0) {
            tile->key = key;
            set->tiles++;
        }
    }
    const uint64_t bit = sp_tile_bit(cell);
    if (UNLIKELY((tile->bits & bit) != 0)) {
        return SP_ALREADY_THERE;
    }
    tile->bits |= bit;
    return SP_ADDED;
}

/* Removes a cell that is in the set. */
static ALWAYS_INLINE void sp_cellset_remove(sp_cellset *set, sp_cell cell)
{
    assert(sp_cellset_contains(set, cell));
    const uint64_t key = sp_tile_key(cell);
    sp_tile *tile = set->removing;
    if (UNLIKELY(tile->key != key)) {
        tile = set->removing = sp_cellset_find(set, key);
    }
    tile->bits ^= sp_tile_bit(cell);
    if (UNLIKELY(tile->bits == 0)) {
        sp_cellset_drop(set, tile);
    }
}

#endif
