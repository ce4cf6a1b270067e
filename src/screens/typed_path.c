#include "screens/typed_path.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/paths.h"
#include "os/program.h"

/* Returns what follows `prefix` in `text`, if that begins with a separator, and otherwise NULL. */
static const char *path_after(const char *text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 && os_is_separator(text[length]) ? text + length
                                                                               : NULL;
}

/* Returns the byte that an escape such as "%20" at `text` stands for, or 0 if there is none. */
static char escaped_byte(const char *text)
{
    if (text[0] != '%' || !isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2])) {
        return '\0';
    }
    return (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
}

static bool decode_address(const char *typed, char *path, size_t size)
{
    const char *rest = path_after(typed, "file://");
    rest = rest != NULL ? rest : path_after(typed, "file://localhost");
    if (rest == NULL) {
        return false;
    }
    rest += os_is_absolute(rest + 1) && !os_is_separator(rest[1]); /* As in "/C:/Games". */
    for (; *rest != '\0' && size > 1; size--) {
        const char byte = escaped_byte(rest);
        *path++ = (char)(byte != '\0' ? byte : *rest);
        rest += byte != '\0' ? strlen("%20") : 1;
    }
    *path = '\0';
    return *rest == '\0';
}

static bool expand_home(const char *typed, char *path, size_t size)
{
    const char *rest = path_after(typed, "~");
    if (rest == NULL || !os_variable(OS_PLACES.home_variable, path, size)) {
        return false;
    }
    const size_t used = strlen(path);
    return (size_t)snprintf(path + used, size - used, "%s", rest) < size - used;
}

/* Windows copies a path in double quotes. */
static bool drop_quotes(const char *typed, char *path, size_t size)
{
    const size_t length = strlen(typed);
    return length > 2 && typed[0] == '"' && typed[length - 1] == '"' &&
           (size_t)snprintf(path, size, "%.*s", (int)length - 2, typed + 1) < size;
}

void typed_path_resolve(const char *typed, char *path, size_t size)
{
    if (!decode_address(typed, path, size) && !expand_home(typed, path, size) &&
        !drop_quotes(typed, path, size)) {
        snprintf(path, size, "%s", typed);
    }
}
