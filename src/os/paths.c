#include "os/paths.h"

#include <string.h>

size_t os_folder_length(const char *path)
{
    const size_t root = os_root_length(path);
    size_t length = strlen(path);
    while (length > root && !os_is_separator(path[length - 1])) {
        length--;
    }
    return length;
}

const char *os_base_name(const char *path)
{
    return path + os_folder_length(path);
}
