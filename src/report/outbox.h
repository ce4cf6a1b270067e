/* Lines for standard output, held in memory so that a slow reader cannot stall a window. */
#ifndef REPORT_OUTBOX_H
#define REPORT_OUTBOX_H

#include <stdbool.h>
#include <stdint.h>

#include <jansson.h>

#include <serpentine/error.h>

enum {
    OUTBOX_LIMIT = 1 << 20 /* Bytes. */
};

/* Start from zero. */
typedef struct outbox {
    char *bytes;
    size_t size, capacity;
} outbox;

/* Adds `json` as a line, and frees it. NULL means that building it ran out of memory. */
sp_status outbox_add(outbox *o, json_t *json, sp_error *error);

/* Returns whether the reader is so far behind that the game should wait. `o` may be NULL. */
bool outbox_is_full(const outbox *o);

/* Writes as much as is read with no gap longer than `patience` nanoseconds. The rest stays. */
sp_status outbox_send(outbox *o, int64_t patience, sp_error *error);

void outbox_release(outbox *o);

#endif
