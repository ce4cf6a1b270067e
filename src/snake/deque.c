#include "snake/deque.h"

#include "base/alloc.h"

enum {
    FIRST_CAPACITY = 16
};

bool sp_deque_init(sp_deque *deque)
{
    *deque =
        (sp_deque){.cells = sp_alloc(FIRST_CAPACITY, sizeof(sp_cell)), .mask = FIRST_CAPACITY - 1};
    return deque->cells != NULL;
}

void sp_deque_release(sp_deque *deque)
{
    sp_free(deque->cells);
    *deque = (sp_deque){0};
}

bool sp_deque_grow(sp_deque *deque)
{
    const size_t capacity = deque->mask + 1;
    sp_cell *cells = sp_resize(deque->cells, 2 * capacity, sizeof *cells);
    if (cells == NULL) {
        return false;
    }
    /* The wider mask shows one more bit of each serial number: those that have it move up. */
    for (size_t serial = deque->begin; serial != deque->end; serial++) {
        if ((serial & capacity) != 0) {
            cells[(serial & deque->mask) + capacity] = cells[serial & deque->mask];
        }
    }
    deque->cells = cells;
    deque->mask = 2 * capacity - 1;
    return true;
}

bool sp_deque_copy(sp_deque *copy, const sp_deque *deque)
{
    const size_t capacity = deque->mask + 1;
    *copy = *deque;
    copy->cells = sp_duplicate_part(deque->cells, capacity, capacity, sizeof *deque->cells);
    return copy->cells != NULL;
}

void sp_deque_reverse(sp_deque *deque)
{
    for (size_t i = 0; i < sp_deque_length(deque) / 2; i++) {
        sp_cell *back = &deque->cells[(deque->begin + i) & deque->mask];
        sp_cell *front = &deque->cells[(deque->end - 1 - i) & deque->mask];
        const sp_cell swapped = *back;
        *back = *front;
        *front = swapped;
    }
}
