#include "match/moves.h"

#include <ctype.h>
#include <inttypes.h>

#include "base/fail.h"
#include "base/text.h"

char move_letter(sp_dir dir)
{
    return ".URDL"[dir];
}

sp_status move_read(move_reader *reader, char byte, sp_dir *dir, sp_error *error)
{
    static const char BOM[] = "\xEF\xBB\xBF";
    const uint64_t position = reader->bytes++;
    *dir = SP_DIR_NONE;
    if (isspace((unsigned char)byte) || byte == ',' ||
        (reader->moves == 0 && position < sizeof BOM - 1 && byte == BOM[position])) {
        return SP_OK;
    }
    reader->moves++;
    for (sp_dir candidate = SP_DIR_UP; candidate <= SP_DIR_LEFT; candidate++) {
        if (toupper((unsigned char)byte) == move_letter(candidate)) {
            *dir = candidate;
            return SP_OK;
        }
    }
    return sp_fail(error, SP_ERR_INVALID, "move %" PRIu64 " is '%s', not U, D, L or R",
                   reader->moves, sp_quote_bytes(&byte, 1).text);
}
