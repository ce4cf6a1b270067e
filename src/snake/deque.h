/* A growable ring buffer of cells. New cells join at the front and old ones leave at the back. */
#ifndef SNAKE_DEQUE_H
#define SNAKE_DEQUE_H

#include <assert.h>

#include <serpentine/snake_board.h>

typedef struct sp_deque {
    sp_cell *cells;
    size_t mask;  /* The capacity, a power of two, less one. */
    size_t begin; /* How many cells have ever left. A cell's slot is its serial number & mask. */
    size_t end;   /* How many have ever joined. */
} sp_deque;

bool sp_deque_init(sp_deque *deque);
void sp_deque_release(sp_deque *deque);

/* Release the copy even if this fails. */
bool sp_deque_copy(sp_deque *copy, const sp_deque *deque);

/* Makes the back the front. */
void sp_deque_reverse(sp_deque *deque);

/* Doubles the capacity. On failure the deque is unchanged. */
bool sp_deque_grow(sp_deque *deque);

static inline size_t sp_deque_length(const sp_deque *deque)
{
    return deque->end - deque->begin;
}

/* Makes room for one more cell. */
static inline bool sp_deque_reserve(sp_deque *deque)
{
    return sp_deque_length(deque) <= deque->mask || sp_deque_grow(deque);
}

/* Returns the cell `index` places from the front. */
static inline sp_cell sp_deque_at(const sp_deque *deque, size_t index)
{
    assert(index < sp_deque_length(deque));
    return deque->cells[(deque->end - 1 - index) & deque->mask];
}

static inline sp_cell sp_deque_back(const sp_deque *deque)
{
    return deque->cells[deque->begin & deque->mask];
}

static inline void sp_deque_push_front(sp_deque *deque, sp_cell cell)
{
    assert(sp_deque_length(deque) <= deque->mask);
    deque->cells[deque->end++ & deque->mask] = cell;
}

static inline void sp_deque_pop_back(sp_deque *deque)
{
    assert(sp_deque_length(deque) > 0);
    deque->begin++;
}

#endif
