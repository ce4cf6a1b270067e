/*
 * A snake's body: a deque for the order of its cells and a set for finding them. Only
 * the functions here change either, so they cannot disagree.
 */
#ifndef SNAKE_BODY_H
#define SNAKE_BODY_H

#include "snake/cellset.h"
#include "snake/deque.h"

typedef struct sp_body {
    sp_deque order; /* The head is at the front. */
    sp_cellset cells;
} sp_body;

/* Makes a body of length 1. Release it even if this fails. */
bool sp_body_init(sp_body *body, sp_cell head);
void sp_body_release(sp_body *body);

/* Release the copy even if this fails. */
bool sp_body_copy(sp_body *copy, const sp_body *body);

/* Makes the tail the head. */
static inline void sp_body_reverse(sp_body *body)
{
    sp_deque_reverse(&body->order);
}

static inline size_t sp_body_length(const sp_body *body)
{
    return sp_deque_length(&body->order);
}

static inline sp_cell sp_body_head(const sp_body *body)
{
    return sp_deque_at(&body->order, 0);
}

static inline sp_cell sp_body_tail(const sp_body *body)
{
    return sp_deque_back(&body->order);
}

static inline bool sp_body_contains(const sp_body *body, sp_cell cell)
{
    return sp_cellset_contains(&body->cells, cell);
}

/* Removes the tail, and returns its cell. */
static inline sp_cell sp_body_shrink(sp_body *body)
{
    const sp_cell tail = sp_body_tail(body);
    sp_cellset_remove(&body->cells, tail);
    sp_deque_pop_back(&body->order);
    return tail;
}

/* Makes room, so that the next sp_body_advance() cannot lack it. */
static inline bool sp_body_reserve(sp_body *body, bool growing)
{
    return (!growing || sp_deque_reserve(&body->order)) && sp_cellset_reserve(&body->cells);
}

/*
 * Moves the head to `cell`. Unless the body is growing, the tail leaves first and its cell may be
 * entered. Anything but SP_ADDED leaves the body as it was.
 */
static ALWAYS_INLINE sp_addition sp_body_advance(sp_body *body, sp_cell cell, bool growing)
{
    if (UNLIKELY(growing) && !sp_deque_reserve(&body->order)) {
        return SP_NO_ROOM;
    }
    const sp_addition result = sp_cellset_add(&body->cells, cell);
    if (UNLIKELY(result != SP_ADDED)) {
        if (result == SP_NO_ROOM || growing || !sp_cell_equal(cell, sp_body_tail(body))) {
            return result;
        }
        sp_deque_pop_back(&body->order); /* The tail hands its cell to the head. */
    } else if (!growing) {
        sp_cellset_remove(&body->cells, sp_body_tail(body));
        sp_deque_pop_back(&body->order);
    }
    sp_deque_push_front(&body->order, cell);
    return SP_ADDED;
}

#endif
