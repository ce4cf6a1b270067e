/* Telling the name of a level or board that ships from that of a file. */
#ifndef STORE_SHIPPED_H
#define STORE_SHIPPED_H

#include <stdbool.h>
#include <stddef.h>

#include <serpentine/error.h>

/* Returns the name at `index`, or NULL past the last. */
typedef const char *shipped_names(size_t index);

/* Ignores case. */
bool shipped_has(shipped_names *names, const char *name);

/* Returns whether `name` does not ship, and either looks like a path or is that of a file. */
bool shipped_is_file(shipped_names *names, const char *name);

typedef struct shipped_list {
    char text[SP_ERROR_SIZE / 2];
} shipped_list;

/* Lists them for a message, each with a comma after it. */
shipped_list shipped_join(shipped_names *names);

#endif
