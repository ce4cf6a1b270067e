/* Records as JSON files. */
#ifndef STORE_RECORD_FILE_H
#define STORE_RECORD_FILE_H

#include "record/record.h"
#include "store/folder.h"

enum {
    RECORD_MAX_BYTES = 48000000
};

/* Writes it whole or not at all. */
sp_status record_write(const record *r, const char *path, sp_error *error);

/* Writes it to a pipe or device, as file_send() does. */
sp_status record_send(const record *r, const char *path, sp_error *error);

/* Writes it as `name` in the data folder. A failure is noted. */
bool record_store(const record *r, const folder *f, const char *name, notes *n);

/*
 * Reads a record, and replays it to check its commands and its result. It never changes the file.
 * A failure begins with the path, and leaves `r` at zero.
 */
file_verdict record_read(record *r, const char *path, sp_error *error);

typedef enum record_trust {
    RECORD_VERIFIED,
    RECORD_AS_STATED /* Not replayed, so fit only to be described. */
} record_trust;

/* Reads a record of the data folder's. If it does not open, that is noted and dealt with. */
bool record_open(record *r, const char *path, record_trust trust, notes *n);

#endif
