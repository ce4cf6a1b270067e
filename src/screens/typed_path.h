/* Paths as people type them, or paste them from a file manager. */
#ifndef SCREENS_TYPED_PATH_H
#define SCREENS_TYPED_PATH_H

#include <stddef.h>

/*
 * Writes the path that `typed` stands for: "~/" is the home folder, double quotes around it go, and
 * a local "file://" address has its percent escapes decoded. Anything else, or a result too long
 * for `size`, stays as typed.
 */
void typed_path_resolve(const char *typed, char *path, size_t size);

#endif
