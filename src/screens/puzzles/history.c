#include "screens/puzzles/history.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 64
};

static bool make_room(puzzle_history *h)
{
    if (h->done < h->capacity) {
        return true;
    }
    const size_t capacity = h->capacity > 0 ? 2 * h->capacity : FIRST_CAPACITY;
    sp_dir *steps = realloc(h->steps, capacity * sizeof *steps);
    if (steps != NULL) {
        h->steps = steps;
        h->capacity = capacity;
    }
    return steps != NULL;
}

bool puzzle_history_add(puzzle_history *h, sp_dir step)
{
    if (!make_room(h)) {
        return false;
    }
    if (h->done == h->count || h->steps[h->done] != step) {
        h->steps[h->done] = step;
        h->count = h->done + 1;
    }
    h->done++;
    return true;
}

size_t puzzle_history_start(const puzzle_history *h)
{
    size_t start = h->done;
    while (start > 0 && h->steps[start - 1] != PUZZLE_RESTART) {
        start--;
    }
    return start;
}

void puzzle_history_release(puzzle_history *h)
{
    free(h->steps);
    *h = (puzzle_history){0};
}
