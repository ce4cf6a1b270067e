/*
 * Where a snake has been, as drawing needs it: each cell with the way it was entered, and a few
 * cells past the tail. Steps are kept in chunks with bounding boxes, so a frame passes over the
 * parts that are out of sight.
 */
#ifndef SCREENS_SNAKE_TRAIL_H
#define SCREENS_SNAKE_TRAIL_H

#include <serpentine/snake.h>

enum {
    TRAIL_CHUNK = 256,
    TRAIL_SPARE = 5 /* Steps kept behind the tail. */
};

typedef struct trail_step {
    sp_cell cell;
    uint8_t dir;  /* The sp_dir that entered it. */
    bool fed;     /* The snake ate here. */
    bool warped;  /* It came here through a portal. */
    bool made_up; /* It only gives a new snake something to lie along. */
} trail_step;

typedef struct trail_chunk {
    sp_cell low, high; /* Corners of a box round its steps. */
    trail_step steps[TRAIL_CHUNK];
} trail_chunk;

/* Start from zero. Steps are numbered from the start of the first chunk, oldest first. */
typedef struct trail {
    trail_chunk *chunks;
    size_t capacity;
    size_t end;    /* One past the head. */
    size_t length; /* The snake's. */
} trail;

void trail_release(trail *t);

/* Starts again from a snake as it lies. A lone head faces `facing`. Fails without memory. */
bool trail_reset(trail *t, const sp_snake_game *game, size_t snake, sp_dir facing);

/* Makes `t` the same as `from`. Fails without memory. */
bool trail_copy(trail *t, const trail *from);

/* Follows a move, after which the snake is `length` long. Fails without memory. */
bool trail_advance(trail *t, const sp_snake_event *move, size_t length);

/* Returns the step `back` places behind the head, where `back` is below length + TRAIL_SPARE. */
static inline const trail_step *trail_at(const trail *t, size_t back)
{
    const size_t number = t->end - 1 - back;
    return &t->chunks[number / TRAIL_CHUNK].steps[number % TRAIL_CHUNK];
}

#endif
