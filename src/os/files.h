/* Replacing a file so that no crash can tear it. A result is 0 or an errno value. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Writes a temporary file beside the target, syncs it, renames it and syncs the folder. A symbolic
 * link is followed and kept. A device, a pipe or the program's own output is written in place.
 */
int os_replace_file(const char *path, const char *bytes, size_t size);

/* Foresees the usual refusals of os_replace_file(), and writes nothing. */
int os_check_replaceable(const char *path);

/* Returns whether `path` is written in place, and so gains each write and may make it wait. */
bool os_is_stream(const char *path);

/* Writes to such a path. It fails with ETIMEDOUT once nobody has read for `patience` nanoseconds.
 */
int os_write_stream(const char *path, const char *bytes, size_t size, int64_t patience);

/* The same for standard output. `*written` says how far it got. */
int os_write_output(const char *bytes, size_t size, int64_t patience, size_t *written);

/* Removes the temporary files that a kill or a crash left in a folder, once they are a day old. */
void os_sweep_temporaries(const char *folder);

#endif
