#include "snake/level_grid.h"

#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "snake/level_spacing.h"

enum {
    MIN_WIDTH = 2 /* A lone # is a comment, so it cannot be a row. */
};

/* One row, cut into cells. It has room for a last, empty cell, and for one too many. */
typedef struct row {
    level_cell cells[SP_LEVEL_MAX_SIDE + 2];
    size_t count;
    level_place start, end;
} row;

static level_line row_text(const sp_lines *lines, level_spacing spacing)
{
    const level_line whole = {.text = lines->text, .size = lines->size};
    level_line text = sp_level_line_trim(whole, spacing.separator == '\t' ? " " : " \t");
    if (spacing.separator == ',' && sp_level_line_has(text, "[{")) {
        return sp_level_line_trim(text, "[]{},; \t"); /* A row of a program's array. */
    }
    if (spacing.separator == 0 && spacing.blank_is_floor && text.size > 0) {
        text.size += (size_t)(text.text - whole.text) - spacing.indent;
        text.text = whole.text + spacing.indent;
    }
    return text;
}

static void add_cell(row *r, uint32_t character)
{
    r->cells[r->count++] = (level_cell){.character = character, .column = (uint32_t)r->end.column};
}

/* Returns false if the character is the second in a cell of a spreadsheet. */
static bool add_character(row *r, uint32_t character, char separator)
{
    if (separator == 0 || separator == ' ') {
        if (separator == 0 || character != ' ') {
            add_cell(r, character);
        }
        return true;
    }
    if (r->count == 0) {
        add_cell(r, ' ');
    }
    if (character == (uint32_t)separator) {
        add_cell(r, ' ');
    } else if (character != ' ' && character != '"' && character != '\'') {
        if (r->cells[--r->count].character != ' ') {
            return false;
        }
        add_cell(r, character);
    }
    return true;
}

static sp_status cut_row(const level_reader *reader, const sp_lines *lines, level_spacing spacing,
                         row *r)
{
    const level_line text = row_text(lines, spacing);
    r->count = 0;
    r->start = r->end = sp_level_place(lines, text.text);
    for (size_t i = 0; i < text.size && r->count < COUNT_OF(r->cells); r->end.column++) {
        uint32_t character = 0;
        const size_t size = sp_utf8_decode(text.text + i, text.size - i, &character);
        if (size == 0) {
            return sp_level_refuse(reader, r->end, "'%s' is not UTF-8; save the file as UTF-8",
                                   sp_quote_bytes(text.text + i, 1).text);
        }
        const bool skipped = character == SP_LEVEL_EMOJI_STYLE && !reader->strict;
        if (!skipped && !add_character(r, character, spacing.separator)) {
            return sp_level_refuse(reader, r->end,
                                   "this cell has a second character; put one in each cell, and "
                                   "'%s' between cells",
                                   sp_quote_bytes(&spacing.separator, 1).text);
        }
        i += size;
    }
    return SP_OK;
}

static bool ends_with_separator(const row *r)
{
    return r->count > 1 && r->cells[r->count - 1].character == ' ' &&
           r->cells[r->count - 2].character != ' ';
}

/* Where the cell at `index` is, or would be. */
static level_place place_in(const row *r, size_t index)
{
    return index < r->count ? (level_place){r->end.line, r->cells[index].column} : r->end;
}

/* Finds the width, and checks that every row has it unless rows may stop short. */
static sp_status measure(const level_reader *reader, sp_lines lines, level_spacing spacing,
                         level_grid *grid)
{
    row r;
    size_t gap = 0;
    bool all_end_with_separator = true;
    level_place too_far = {0};
    for (size_t i = 0; i < grid->height; i++, sp_lines_next(&lines)) {
        if (cut_row(reader, &lines, spacing, &r) != SP_OK) {
            return SP_ERR_INVALID;
        }
        if (!spacing.blank_is_floor && r.count == 0) {
            gap = gap != 0 ? gap : lines.number;
            continue;
        }
        if (gap != 0) {
            return sp_level_refuse_gap(reader, r.start, gap);
        }
        if (!spacing.blank_is_floor && i > 0 && r.count != grid->width) {
            return sp_level_refuse(reader, place_in(&r, grid->width),
                                   "this row has %zu cells, but the first, on line %zu, has %zu; "
                                   "make them as long, and begin a comment with ;",
                                   r.count, grid->line, grid->width);
        }
        if (i == 0 || r.count > grid->width) {
            grid->width = r.count;
            too_far = place_in(&r, SP_LEVEL_MAX_SIDE);
        }
        all_end_with_separator &= ends_with_separator(&r);
    }
    grid->width -= all_end_with_separator;
    if (grid->width < MIN_WIDTH || grid->width > SP_LEVEL_MAX_SIDE) {
        return sp_level_refuse(reader, too_far, "a picture may have %d to %d columns; %s some",
                               MIN_WIDTH, SP_LEVEL_MAX_SIDE,
                               grid->width < MIN_WIDTH ? "add" : "remove");
    }
    return SP_OK;
}

static void fill(const level_reader *reader, sp_lines lines, level_spacing spacing,
                 const level_grid *grid)
{
    row r;
    bool warned = false;
    for (size_t i = 0; i < grid->height; i++, sp_lines_next(&lines)) {
        cut_row(reader, &lines, spacing, &r);
        const bool spaced_out = spacing.separator == 0 && sp_utf8_count(lines.text, lines.size) >=
                                                              spacing.indent + grid->width;
        if (r.count < grid->width && !spaced_out && !warned) {
            warned = true;
            sp_level_warn(reader, r.end,
                          "this row and any other with fewer than %zu cells were filled out with "
                          "floor; draw each to its end to say otherwise",
                          grid->width);
        }
        while (r.count < grid->width) {
            add_cell(&r, ' ');
        }
        memcpy(grid->cells + i * grid->width, r.cells, grid->width * sizeof *r.cells);
    }
}

sp_status sp_level_grid_read(const level_reader *reader, const level_outline *outline,
                             level_grid *grid)
{
    const level_spacing spacing =
        reader->strict ? (level_spacing){0} : sp_level_spacing(reader, outline);
    *grid = (level_grid){.height = outline->height, .line = outline->top.number};
    if (measure(reader, outline->top, spacing, grid) != SP_OK) {
        return SP_ERR_INVALID;
    }
    grid->cells = sp_alloc(sp_level_grid_count(grid), sizeof *grid->cells);
    if (grid->cells == NULL) {
        return SP_ERR_MEMORY;
    }
    fill(reader, outline->top, spacing, grid);
    return SP_OK;
}
