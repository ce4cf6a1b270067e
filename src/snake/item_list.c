#include "snake/item_list.h"

#include <assert.h>

#include "base/alloc.h"

bool sp_item_list_reserve(sp_item_list *list, size_t more)
{
    if (list->count + more <= list->capacity) {
        return true;
    }
    const size_t capacity = 2 * list->count + more;
    sp_snake_item *items = sp_resize(list->items, capacity, sizeof *items);
    if (items != NULL) {
        list->items = items;
        list->capacity = capacity;
    }
    return items != NULL;
}

bool sp_item_list_copy(sp_item_list *copy, const sp_item_list *list)
{
    *copy = *list;
    copy->items = sp_duplicate_part(list->items, list->count, list->capacity, sizeof *list->items);
    return copy->items != NULL || list->items == NULL;
}

void sp_item_list_release(sp_item_list *list)
{
    sp_free(list->items);
    *list = (sp_item_list){0};
}

sp_snake_item *sp_item_list_insert(sp_item_list *list, size_t index, sp_snake_item item)
{
    assert(list->count < list->capacity);
    sp_snake_item *place = &list->items[index];
    memmove(place + 1, place, (list->count++ - index) * sizeof *place);
    *place = item;
    return place;
}

void sp_item_list_remove(sp_item_list *list, size_t index)
{
    sp_snake_item *place = &list->items[index];
    memmove(place, place + 1, (--list->count - index) * sizeof *place);
}

sp_snake_item *sp_item_list_find(const sp_item_list *list, uint64_t id)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].id == id) {
            return &list->items[i];
        }
    }
    return NULL;
}
