#include "os/paths.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#define DATA_BELOW_HOME "/Library/Application Support"
#else
#define DATA_BELOW_HOME "/.local/share"
#endif

const os_places OS_PLACES = {
    .home_variable = "HOME", .data_variable = "HOME", .data_below = DATA_BELOW_HOME};

bool os_is_separator(char character)
{
    return character == '/';
}

size_t os_root_length(const char *path)
{
    return path[0] == '/' ? 1 : 0;
}

bool os_is_absolute(const char *path)
{
    return path[0] == '/';
}

void os_absolute_path(const char *path, char *absolute, size_t size)
{
    const bool relative = path[0] != '\0' && path[0] != '/';
    size_t used = 0;
    if (relative && getcwd(absolute, size) != NULL && strlen(absolute) + strlen(path) + 1 < size) {
        used = strlen(absolute);
        absolute[used++] = '/';
    }
    snprintf(absolute + used, size - used, "%s", path);
}
