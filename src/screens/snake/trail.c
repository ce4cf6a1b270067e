#include "screens/snake/trail.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "snake/cell.h"

void trail_release(trail *t)
{
    free(t->chunks);
    *t = (trail){0};
}

/*
 * Makes room for a chunk: by dropping those behind the tail if they are half of all, or by growing.
 */
static bool make_room(trail *t)
{
    const size_t kept = t->length + TRAIL_SPARE;
    const size_t stale = t->end > kept ? (t->end - kept) / TRAIL_CHUNK : 0;
    if (stale > 0 && 2 * stale >= t->capacity) {
        memmove(t->chunks, t->chunks + stale, (t->capacity - stale) * sizeof *t->chunks);
        t->end -= stale * TRAIL_CHUNK;
        return true;
    }
    const size_t capacity = 2 * t->capacity + 2;
    trail_chunk *chunks = realloc(t->chunks, capacity * sizeof *chunks);
    if (chunks != NULL) {
        t->chunks = chunks;
        t->capacity = capacity;
    }
    return chunks != NULL;
}

static bool append(trail *t, trail_step step)
{
    if (t->end == t->capacity * TRAIL_CHUNK && !make_room(t)) {
        return false;
    }
    trail_chunk *chunk = &t->chunks[t->end / TRAIL_CHUNK];
    if (t->end % TRAIL_CHUNK == 0) {
        chunk->low = chunk->high = step.cell;
    }
    chunk->low = (sp_cell){MIN(chunk->low.row, step.cell.row), MIN(chunk->low.col, step.cell.col)};
    chunk->high =
        (sp_cell){MAX(chunk->high.row, step.cell.row), MAX(chunk->high.col, step.cell.col)};
    chunk->steps[t->end++ % TRAIL_CHUNK] = step;
    return true;
}

static int32_t fold(int64_t coordinate, int32_t size, bool wraps)
{
    return (int32_t)(wraps ? (coordinate % size + size) % size : CLAMP(coordinate, -1, size));
}

/* Goes round an edge that wraps, and stops one cell outside an edge that does not. */
static sp_cell go_straight(const sp_snake_board *board, sp_cell from, sp_dir dir, int distance)
{
    const sp_cell delta = sp_dir_delta(dir);
    const bool wraps = sp_snake_board_wraps(board);
    return (sp_cell){
        fold(from.row + (int64_t)delta.row * distance, sp_snake_board_height(board), wraps),
        fold(from.col + (int64_t)delta.col * distance, sp_snake_board_width(board), wraps)};
}

/* Returns the step from one cell to the next. After a pair of apples its direction is a guess. */
static trail_step step_between(const sp_snake_board *board, sp_cell from, sp_cell to, sp_dir guess)
{
    trail_step found = {.cell = to, .dir = (uint8_t)guess, .warped = true};
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        if (sp_cell_equal(sp_cell_step(from, dir), to)) {
            return (trail_step){.cell = to, .dir = (uint8_t)dir};
        }
        if (sp_cell_equal(sp_snake_board_next(board, from, dir), to)) {
            found.dir = (uint8_t)dir;
            found.warped = !sp_cell_equal(go_straight(board, from, dir, 1), to);
        }
    }
    return found;
}

bool trail_reset(trail *t, const sp_snake_game *game, size_t snake, sp_dir facing)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    t->end = 0;
    const sp_snake_info info = sp_snake_get_info(game, snake);
    t->length = MAX(info.length, 1); /* One that has left the board still has a head. */
    sp_cell cell = t->length > 1 ? sp_snake_get_segment(game, snake, t->length - 1) : info.head;
    sp_dir dir = facing;
    if (t->length > 1) {
        dir =
            step_between(board, cell, sp_snake_get_segment(game, snake, t->length - 2), facing).dir;
    }
    bool ok = true;
    for (int behind = TRAIL_SPARE; ok && behind >= 0; behind--) {
        ok = append(
            t, (trail_step){go_straight(board, cell, dir, -behind), (uint8_t)dir, .made_up = true});
    }
    for (size_t index = t->length - 1; ok && index-- > 0;) {
        const trail_step *last = trail_at(t, 0);
        ok = append(t, step_between(board, last->cell, sp_snake_get_segment(game, snake, index),
                                    last->dir));
    }
    return ok;
}

bool trail_copy(trail *t, const trail *from)
{
    const size_t used = (from->end + TRAIL_CHUNK - 1) / TRAIL_CHUNK;
    trail_chunk *chunks = realloc(t->chunks, used * sizeof *chunks);
    if (chunks != NULL) {
        memcpy(chunks, from->chunks, used * sizeof *chunks);
        *t = (trail){chunks, used, from->end, from->length};
    }
    return chunks != NULL;
}

bool trail_advance(trail *t, const sp_snake_event *move, size_t length)
{
    if (!append(t, (trail_step){.cell = move->cell,
                                .dir = (uint8_t)move->dir,
                                .fed = move->ate,
                                .warped = move->warped})) {
        return false;
    }
    t->length = length;
    return true;
}
