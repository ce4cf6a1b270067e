/* Whole files. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include <stddef.h>

#include <serpentine/error.h>

/*
 * Returns a file's bytes and a terminator, to be freed. It refuses more than `limit` bytes without
 * reading on. A failure begins with the path.
 */
char *file_read(const char *path, size_t limit, size_t *size, sp_error *error);

#endif
