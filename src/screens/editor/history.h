/* Undo and redo, over snapshots of the text of whatever is being edited. */
#ifndef SCREENS_EDITOR_HISTORY_H
#define SCREENS_EDITOR_HISTORY_H

#include <stdbool.h>
#include <stddef.h>

enum {
    HISTORY_MOST_BYTES = 32 << 20 /* Past this, the oldest snapshots go. */
};

typedef struct snapshot {
    char *text;    /* From sp_alloc(). */
    unsigned work; /* Which piece of work it is a state of. Starting afresh begins another. */
} snapshot;

/* Start from zero. */
typedef struct history {
    snapshot *steps;
    size_t count, capacity;
    size_t present; /* Those after it have been undone. */
    size_t bytes;
} history;

/*
 * Makes `next` the present, and forgets what was undone. It takes over the text, which is NULL if
 * memory ran out. If `amending`, the present is replaced. Returns false for want of memory.
 */
bool history_add(history *h, snapshot next, bool amending);

/* There must be one. */
static inline snapshot history_present(const history *h)
{
    return h->steps[h->present];
}

/* A `step` of -1 undoes, and one of 1 redoes. */
bool history_can_step(const history *h, int step);
void history_step(history *h, int step);

void history_release(history *h);

#endif
