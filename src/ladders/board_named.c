/* The boards that ship. They are ordinary board files, compiled in from assets/boards. */
#include <serpentine/ladders_board.h>

#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "sp_board_files.h"

const char *sp_ladders_board_name(size_t index)
{
    return index < SP_BOARD_FILES_COUNT ? SP_BOARD_FILES[index].name : NULL;
}

sp_ladders_board *sp_ladders_board_named(const char *name, sp_error *error)
{
    char known[SP_ERROR_SIZE] = "";
    for (size_t i = 0; i < SP_BOARD_FILES_COUNT; i++) {
        const embedded_file *file = &SP_BOARD_FILES[i];
        if (sp_same_word(name, file->name)) {
            return sp_ladders_board_parse((const char *)file->bytes, file->size, file->name, error);
        }
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", i > 0 ? ", " : "", file->name);
    }
    sp_fail(error, SP_ERR_INVALID, "no board is called '%s'; the boards are %s",
            sp_quote(name).text, known);
    return NULL;
}
