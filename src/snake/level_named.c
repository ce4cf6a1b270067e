/* The levels that ship. They are ordinary level files, compiled in from assets/levels. */
#include <serpentine/snake_level.h>

#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "sp_level_files.h"

const char *sp_snake_level_name(size_t index)
{
    return index < SP_LEVEL_FILES_COUNT ? SP_LEVEL_FILES[index].name : NULL;
}

sp_snake_level *sp_snake_level_named(const char *name, sp_error *error)
{
    char known[SP_ERROR_SIZE] = "";
    for (size_t i = 0; i < SP_LEVEL_FILES_COUNT; i++) {
        const embedded_file *file = &SP_LEVEL_FILES[i];
        if (sp_same_word(name, file->name)) {
            return sp_snake_level_parse((const char *)file->bytes, file->size, file->name, error);
        }
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", i > 0 ? ", " : "", file->name);
    }
    sp_fail(error, SP_ERR_INVALID, "no maze is called '%s'; the mazes are %s", sp_quote(name).text,
            known);
    return NULL;
}
