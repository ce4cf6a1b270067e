#include "match/checkpoints.h"

#include <stdlib.h>

#include "base/macros.h"

enum {
    FIRST_SPACING = 1 << 19, /* A few milliseconds. */
    WORK_PER_BYTE = 2        /* Large games are copied less often, so copying stays a small cost. */
};

static size_t size_of(const checkpoint *point)
{
    return sizeof *point + sp_snake_copy_size(point->game);
}

static void schedule_after(checkpoint_list *list, const checkpoint *point)
{
    list->spacing = MAX(list->spacing, WORK_PER_BYTE * (uint64_t)size_of(point));
    list->due = point->work + list->spacing;
}

static void discard(checkpoint_list *list, const checkpoint *point)
{
    list->bytes -= size_of(point);
    sp_snake_destroy(point->game);
}

/* Drops the first, the third and so on. The start of the match stands in for the first. */
static void thin_out(checkpoint_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        if (i % 2 == 0) {
            discard(list, &list->items[i]);
        } else {
            list->items[i / 2] = list->items[i];
        }
    }
    list->count /= 2;
    list->spacing *= 2;
}

static bool append(checkpoint_list *list, checkpoint point)
{
    checkpoint *items = realloc(list->items, (list->count + 1) * sizeof *items);
    if (items == NULL) {
        return false;
    }
    list->items = items;
    point.game = sp_snake_copy(point.game, NULL);
    if (point.game == NULL) {
        return false;
    }
    items[list->count++] = point;
    list->bytes += size_of(&point);
    return true;
}

checkpoint_list checkpoints_start(void)
{
    return (checkpoint_list){.spacing = FIRST_SPACING, .due = FIRST_SPACING};
}

checkpoint_list checkpoints_none(void)
{
    return (checkpoint_list){.due = UINT64_MAX};
}

void checkpoints_release(checkpoint_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        sp_snake_destroy(list->items[i].game);
    }
    free(list->items);
    *list = checkpoints_none();
}

bool checkpoints_add(checkpoint_list *list, checkpoint now)
{
    const size_t size = size_of(&now);
    if (size <= CHECKPOINTS_MAX_BYTES) {
        while (list->bytes + size > CHECKPOINTS_MAX_BYTES) {
            thin_out(list);
        }
        if (!append(list, now)) {
            return false;
        }
    }
    schedule_after(list, &now);
    return true;
}

bool checkpoints_copy(checkpoint_list *copy, const checkpoint_list *list)
{
    *copy = (checkpoint_list){.spacing = list->spacing, .due = list->due};
    bool whole = true;
    for (size_t i = 0; whole && i < list->count; i++) {
        whole = append(copy, list->items[i]);
    }
    return whole;
}

void checkpoints_cut(checkpoint_list *list, size_t step)
{
    while (list->count > 0 && list->items[list->count - 1].step > step) {
        const checkpoint *last = &list->items[--list->count];
        list->due = last->work;
        discard(list, last);
    }
}
