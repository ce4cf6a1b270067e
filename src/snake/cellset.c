#include "snake/cellset.h"

#include "base/alloc.h"

enum {
    HASH_BITS = 64,
    FIRST_SLOT_BITS = 6
};

static bool init_with_shift(sp_cellset *set, unsigned shift)
{
    const size_t capacity = (size_t)1 << (HASH_BITS - shift);
    sp_tile *slots = sp_alloc(capacity, sizeof *slots);
    *set = (sp_cellset){
        .slots = slots, .mask = capacity - 1, .shift = shift, .adding = slots, .removing = slots};
    return slots != NULL;
}

bool sp_cellset_init(sp_cellset *set)
{
    return init_with_shift(set, HASH_BITS - FIRST_SLOT_BITS);
}

void sp_cellset_release(sp_cellset *set)
{
    sp_free(set->slots);
    *set = (sp_cellset){0};
}

bool sp_cellset_copy(sp_cellset *copy, const sp_cellset *set)
{
    *copy = *set;
    copy->slots = sp_duplicate_part(set->slots, set->mask + 1, set->mask + 1, sizeof *set->slots);
    copy->adding = copy->removing = copy->slots;
    return copy->slots != NULL;
}

bool sp_cellset_grow(sp_cellset *set)
{
    sp_cellset larger;
    if (!init_with_shift(&larger, set->shift - 1)) {
        return false;
    }
    for (size_t slot = 0; slot <= set->mask; slot++) {
        if (set->slots[slot].key != 0) {
            *sp_cellset_find(&larger, set->slots[slot].key) = set->slots[slot];
        }
    }
    larger.tiles = set->tiles;
    sp_free(set->slots);
    *set = larger;
    return true;
}

/* Later tiles shift back into the hole, so no tombstones build up behind a travelling snake. */
void sp_cellset_drop(sp_cellset *set, sp_tile *tile)
{
    size_t hole = (size_t)(tile - set->slots);
    for (size_t slot = (hole + 1) & set->mask; set->slots[slot].key != 0;
         slot = (slot + 1) & set->mask) {
        const size_t from_home = (slot - sp_cellset_home(set, set->slots[slot].key)) & set->mask;
        if (from_home >= ((slot - hole) & set->mask)) {
            set->slots[hole] = set->slots[slot];
            hole = slot;
        }
    }
    set->slots[hole] = (sp_tile){0};
    set->tiles--;
}
