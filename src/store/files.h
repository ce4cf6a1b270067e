/* Whole files. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include <stdbool.h>
#include <stddef.h>

#include <jansson.h>

#include <serpentine/error.h>

enum {
    FILE_MAX_DEPTH = 32,
    FILE_MAX_VALUES = 200000
};

/*
 * Returns a file's bytes and a terminator, to be freed. It refuses more than `limit` bytes without
 * reading on. A failure begins with the path, and if the system refused, errno says why.
 */
char *file_read(const char *path, size_t limit, size_t *size, sp_error *error);

/* Writes a temporary file, syncs it and renames it, so `path` is always the old file or the new. */
sp_status file_replace(const char *path, const char *bytes, size_t size, sp_error *error);

/* Writes to a pipe or device, and gives up if nobody reads it for a few seconds. */
sp_status file_send(const char *path, const char *bytes, size_t size, sp_error *error);

/* Reports now what would most likely make file_replace() fail later. It writes nothing. */
sp_status file_check_writable(const char *path, sp_error *error);

/* What came of opening a stored file. */
typedef enum file_verdict {
    FILE_GOOD,
    FILE_MISSING,
    FILE_UNREADABLE, /* The system refused, or memory ran out. The file itself may be sound. */
    FILE_DAMAGED,
    FILE_NEWER /* A later version of the program wrote it. */
} file_verdict;

/*
 * Reads a JSON file whose "format" is `format`, and whose "version" is `version` at most. It
 * refuses one that is past the limits on bytes, values or nesting before it builds anything.
 */
file_verdict file_read_json(const char *path, const char *format, int version, size_t limit,
                            json_t **json, sp_error *error);

/* file_replace() for indented JSON. It takes over `json`, which is NULL if memory ran out. */
sp_status file_replace_json(const char *path, json_t *json, sp_error *error);

#endif
