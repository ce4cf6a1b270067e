#include "screens/editor/history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

static void forget(history *h, size_t index)
{
    h->bytes -= strlen(h->steps[index].text);
    sp_free(h->steps[index].text);
    h->count--;
    memmove(&h->steps[index], &h->steps[index + 1], (h->count - index) * sizeof *h->steps);
}

static bool make_room(history *h)
{
    if (h->count < h->capacity) {
        return true;
    }
    const size_t capacity = 2 * h->capacity + 16;
    snapshot *steps = realloc(h->steps, capacity * sizeof *steps);
    if (steps != NULL) {
        h->steps = steps;
        h->capacity = capacity;
    }
    return steps != NULL;
}

bool history_add(history *h, snapshot next, bool amending)
{
    if (next.text == NULL || !make_room(h)) {
        sp_free(next.text);
        return false;
    }
    while (h->count > h->present + !amending) {
        forget(h, h->count - 1);
    }
    h->steps[h->count++] = next;
    h->bytes += strlen(next.text);
    while (h->bytes > HISTORY_MOST_BYTES && h->count > 1) {
        forget(h, 0);
    }
    h->present = h->count - 1;
    return true;
}

bool history_can_step(const history *h, int step)
{
    return step < 0 ? h->present > 0 : h->present + 1 < h->count;
}

void history_step(history *h, int step)
{
    assert(history_can_step(h, step));
    h->present = step < 0 ? h->present - 1 : h->present + 1;
}

void history_release(history *h)
{
    for (size_t i = 0; i < h->count; i++) {
        sp_free(h->steps[i].text);
    }
    free(h->steps);
    *h = (history){0};
}
