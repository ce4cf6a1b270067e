/* A growable list of items. Room is reserved before a tick, so that changing it cannot fail. */
#ifndef SNAKE_ITEM_LIST_H
#define SNAKE_ITEM_LIST_H

#include <serpentine/snake_items.h>

#include "snake/cell.h"

/* Start from zero. */
typedef struct sp_item_list {
    sp_snake_item *items;
    size_t count, capacity;
} sp_item_list;

/* Makes room for `more`. On failure the list is unchanged. */
bool sp_item_list_reserve(sp_item_list *list, size_t more);

/* Release the copy even if this fails. */
bool sp_item_list_copy(sp_item_list *copy, const sp_item_list *list);
void sp_item_list_release(sp_item_list *list);

/* The rest keep their order. Both make every pointer into the list stale. */
sp_snake_item *sp_item_list_insert(sp_item_list *list, size_t index, sp_snake_item item);
void sp_item_list_remove(sp_item_list *list, size_t index);

/* Returns the item with that id, or NULL. */
sp_snake_item *sp_item_list_find(const sp_item_list *list, uint64_t id);

/* Returns the item on `cell`, or NULL. */
static inline sp_snake_item *sp_item_list_at(const sp_item_list *list, sp_cell cell)
{
    for (size_t i = 0; i < list->count; i++) {
        if (sp_cell_equal(list->items[i].cell, cell)) {
            return &list->items[i];
        }
    }
    return NULL;
}

/* Returns whether `item`, which may be NULL, has any of `traits`. */
static inline bool sp_item_has(const sp_snake_item *item, unsigned traits)
{
    return item != NULL && (item->kind->traits & traits) != 0;
}

/* Returns whether a head that is moving in `dir` would enter `item` by a side that is shut. */
static inline bool sp_item_shuts_out(const sp_snake_item *item, sp_dir dir)
{
    return item != NULL && (item->shut >> sp_dir_opposite(dir) & 1U) != 0;
}

/* Returns whether it is the first of a serving: the food that the others came with. */
static inline bool sp_item_leads(const sp_snake_item *item)
{
    return item->serving == item->id;
}

#endif
