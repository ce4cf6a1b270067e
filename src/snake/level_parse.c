/*
 * Reading a level file: find the picture, cut it into cells, translate those, and build the level.
 *
 * Records hold a level's text and scores are filed under its picture, so a text in the game's own
 * form must never change its meaning. That form is tried first, and the others only if it fails.
 * For the same reason a text is read as 1.0.0 read it, before pieces and later settings are tried.
 */
#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/text.h"
#include "snake/level_alphabet.h"
#include "snake/level_build.h"
#include "snake/level_start.h"

static sp_status read_picture(const level_reader *reader, const level_outline *outline)
{
    level_grid grid;
    sp_status status = sp_level_grid_read(reader, outline, &grid);
    if (status == SP_OK) {
        sp_level_legend_apply(&outline->header.legend, &grid);
        status = sp_level_translate(reader, &grid);
    }
    if (status == SP_OK && !reader->strict) {
        status = sp_level_supply_start(reader, &grid);
    }
    if (status == SP_OK) {
        status = sp_level_build(reader, &outline->header, &grid);
    }
    sp_free(grid.cells);
    return status;
}

static sp_status read_text(const level_reader *reader, const char *text, size_t size)
{
    if (size > SP_LEVEL_MAX_TEXT) {
        return sp_level_refuse(reader, (level_place){1, 1},
                               "a level file may have %d bytes at most", SP_LEVEL_MAX_TEXT);
    }
    sp_lines lines;
    sp_error cause;
    if (sp_lines_open(&lines, text, size, &cause) != SP_OK) {
        return sp_level_refuse(reader, (level_place){lines.number, 1}, "%s", cause.message);
    }
    level_outline outline;
    const sp_status status = sp_level_outline_read(reader, lines, &outline);
    return status == SP_OK ? read_picture(reader, &outline) : status;
}

/* Leaves the reader with a new level, or with NULL. */
static sp_status attempt(level_reader *reader, const char *text, size_t size)
{
    reader->level = sp_alloc(1, sizeof *reader->level);
    const sp_status status = reader->level != NULL ? read_text(reader, text, size) : SP_ERR_MEMORY;
    if (status != SP_OK) {
        sp_snake_level_destroy(reader->level);
        reader->level = NULL;
    }
    return status;
}

/* Text copied from a terminal may hold its colour codes, which would be miscounted as cells. */
static void blame_colour_codes(const level_reader *reader, const char *text, size_t size)
{
    sp_lines lines;
    if (size > SP_LEVEL_MAX_TEXT || sp_lines_open(&lines, text, size, NULL) != SP_OK) {
        return;
    }
    while (sp_lines_next(&lines)) {
        const char *code = memchr(lines.text, '\033', lines.size);
        if (code != NULL && code + 1 < lines.text + lines.size && code[1] == '[') {
            sp_level_refuse(reader, sp_level_place(&lines, code),
                            "this is a terminal's colour code; copy the level as plain text");
            return;
        }
    }
}

sp_snake_level *sp_snake_level_parse(const char *text, size_t size, const char *name,
                                     sp_error *error)
{
    const level_reader readers[] = {{.name = name, .strict = true},
                                    {.name = name},
                                    {.name = name, .strict = true, .extended = true},
                                    {.name = name, .extended = true, .error = error}};
    level_reader reader = {0};
    sp_status status = SP_ERR_INVALID;
    for (size_t i = 0; status == SP_ERR_INVALID && i < COUNT_OF(readers); i++) {
        reader = readers[i];
        status = attempt(&reader, text, size);
    }
    if (status == SP_ERR_INVALID) {
        blame_colour_codes(&reader, text, size);
    } else if (status == SP_ERR_MEMORY) {
        sp_fail_memory(error);
        sp_fail_context(error, "%s", sp_quote(name).text);
    }
    return reader.level;
}
