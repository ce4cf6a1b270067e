/* The parts of a path, which is UTF-8. A slash separates folders on every system. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include <stdbool.h>
#include <stddef.h>

/* Where the environment says that the user's folders are. */
typedef struct os_places {
    const char *home_variable;
    const char *data_variable;
    const char *data_below; /* Follows that variable's value, to name where programs keep data. */
} os_places;

extern const os_places OS_PLACES;

bool os_is_separator(char character);

/* Measures the start that no program can make, such as "/", "C:\" or "\\server\share\". */
size_t os_root_length(const char *path);

bool os_is_absolute(const char *path);

/* Measures all that comes before the file's own name. */
size_t os_folder_length(const char *path);

/* Returns the file's own name, which is the end of `path`. */
const char *os_base_name(const char *path);

/* Writes a path that names the same file from any folder, if it fits. An empty one stays so. */
void os_absolute_path(const char *path, char *absolute, size_t size);

#endif
