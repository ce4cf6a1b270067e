#include "store/shipped.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "os/folders.h"

bool shipped_has(shipped_names *names, const char *name)
{
    for (size_t i = 0; names(i) != NULL; i++) {
        if (sp_same_word(name, names(i))) {
            return true;
        }
    }
    return false;
}

bool shipped_is_file(shipped_names *names, const char *name)
{
    if (shipped_has(names, name)) {
        return false;
    }
    if (strpbrk(name, "./\\") != NULL) {
        return true;
    }
    FILE *file = os_open_to_read(name);
    if (file == NULL) {
        return errno != ENOENT;
    }
    fclose(file);
    return true;
}

shipped_list shipped_join(shipped_names *names)
{
    shipped_list list = {""};
    for (size_t i = 0; names(i) != NULL; i++) {
        sp_append(list.text, sizeof list.text, "%s, ", names(i));
    }
    return list;
}
