#include "report/outbox.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "os/files.h"
#include "report/output.h"

static int append(const char *bytes, size_t size, void *context)
{
    outbox *o = context;
    if (size > o->capacity - o->size) {
        const size_t capacity = 2 * (o->size + size);
        char *larger = realloc(o->bytes, capacity);
        if (larger == NULL) {
            return -1;
        }
        o->bytes = larger;
        o->capacity = capacity;
    }
    memcpy(o->bytes + o->size, bytes, size);
    o->size += size;
    return 0;
}

sp_status outbox_add(outbox *o, json_t *json, sp_error *error)
{
    const size_t before = o->size;
    const bool added =
        json_dump_callback(json, append, o, JSON_COMPACT) == 0 && append("\n", 1, o) == 0;
    json_decref(json);
    o->size = added ? o->size : before;
    return added ? SP_OK : sp_fail_memory(error);
}

bool outbox_is_full(const outbox *o)
{
    return o != NULL && o->size >= OUTBOX_LIMIT;
}

sp_status outbox_send(outbox *o, int64_t patience, sp_error *error)
{
    size_t written = 0;
    const int failure = os_write_output(o->bytes, o->size, patience, &written);
    if (written > 0) {
        o->size -= written;
        memmove(o->bytes, o->bytes + written, o->size);
    }
    if (failure == 0 || failure == ETIMEDOUT) {
        return SP_OK;
    }
    o->size = 0;
    return output_fail(failure, error);
}

void outbox_release(outbox *o)
{
    free(o->bytes);
    *o = (outbox){0};
}
