#include "snake/level_outline.h"

#include "base/text.h"

static level_line current(const level_reader *reader, const sp_lines *lines)
{
    return sp_level_line_read(lines->text, lines->size, reader->strict);
}

static bool same_width(level_line a, level_line b)
{
    return sp_utf8_count(a.text, a.size) == sp_utf8_count(b.text, b.size);
}

/* Whether a line that begins as a comment is a row, judged by a true `row` of the picture. */
static bool is_row_after_all(const level_reader *reader, level_line line, level_line row,
                             bool inside)
{
    if (reader->strict || line.kind != LEVEL_LINE_DOUBTFUL) {
        return false;
    }
    if (line.text[0] == ';') {
        return sp_level_line_has(row, ";");
    }
    return inside || (line.size > 1 && (line.text[line.size - 1] == '#' || same_width(line, row)));
}

/* Says how the line just above or below the sure rows was taken, if there is any doubt. */
static void warn_of_edge(const level_reader *reader, const sp_lines *lines, level_line row)
{
    const level_line line = current(reader, lines);
    if (line.kind != LEVEL_LINE_DOUBTFUL || line.text[0] != '#') {
        return;
    }
    const level_place at = sp_level_place(lines, line.text);
    if (is_row_after_all(reader, line, row, false)) {
        sp_level_warn(reader, at,
                      "this line was taken as a row; begin it with ; if it is a comment");
    } else if (!reader->strict || same_width(line, row)) {
        sp_level_warn(reader, at,
                      "this line was taken as a comment; draw its floor with . if it is a row, or "
                      "else begin it with ;");
    }
}

/* Moves `top` up over the lines that are rows after all. `lines` is before the first line. */
static void extend_up(const level_reader *reader, sp_lines lines, sp_lines *top)
{
    const level_line row = current(reader, top);
    const sp_lines sure = *top;
    while (sp_lines_next(&lines) && lines.number < sure.number) {
        if (!is_row_after_all(reader, current(reader, &lines), row, false)) {
            *top = sure;
        } else if (top->number == sure.number) {
            *top = lines;
        }
        if (lines.number + 1 == sure.number) {
            warn_of_edge(reader, &lines, row);
        }
    }
}

static void extend_down(const level_reader *reader, sp_lines *bottom)
{
    const level_line row = current(reader, bottom);
    sp_lines lines = *bottom;
    if (sp_lines_next(&lines)) {
        warn_of_edge(reader, &lines, row);
    }
    for (lines = *bottom;
         sp_lines_next(&lines) && is_row_after_all(reader, current(reader, &lines), row, false);) {
        *bottom = lines;
    }
}

sp_status sp_level_refuse_gap(const level_reader *reader, level_place at, size_t gap)
{
    return sp_level_refuse(reader, at,
                           "line %zu cuts this row off from the picture above; keep the rows "
                           "together, and begin a comment with ;",
                           gap);
}

/* Blank lines pass here: whether they are floor depends on how the picture is drawn. */
static sp_status check_unbroken(const level_reader *reader, sp_lines lines, size_t bottom)
{
    const level_line first = current(reader, &lines);
    size_t gap = 0;
    while (lines.number < bottom && sp_lines_next(&lines)) {
        const level_line line = current(reader, &lines);
        if (line.kind == LEVEL_LINE_ROW && gap != 0) {
            return sp_level_refuse_gap(reader, sp_level_place(&lines, line.text), gap);
        }
        if (gap == 0 && line.kind != LEVEL_LINE_ROW && line.kind != LEVEL_LINE_BLANK &&
            !is_row_after_all(reader, line, first, true)) {
            gap = lines.number;
        }
    }
    return SP_OK;
}

sp_status sp_level_outline_read(const level_reader *reader, sp_lines lines, level_outline *outline)
{
    const sp_lines start = lines;
    sp_lines top = {0};
    sp_lines bottom = {0};
    *outline = (level_outline){0};
    while (sp_lines_next(&lines)) {
        level_line_kind kind = LEVEL_LINE_BLANK;
        if (sp_level_header_read(reader, &outline->header, &lines, top.number == 0, &kind) !=
            SP_OK) {
            return SP_ERR_INVALID;
        }
        if (kind == LEVEL_LINE_ROW) {
            top = top.number == 0 ? lines : top;
            bottom = lines;
        }
    }
    if (top.number == 0) {
        return sp_level_refuse(reader, (level_place){MAX(lines.number, 1), 1},
                               "there is no picture; draw rows such as '#.1..#'");
    }
    if (check_unbroken(reader, top, bottom.number) != SP_OK) {
        return SP_ERR_INVALID;
    }
    extend_up(reader, start, &top);
    extend_down(reader, &bottom);
    outline->top = top;
    outline->height = bottom.number - top.number + 1;
    if (outline->height > SP_LEVEL_MAX_SIDE) {
        return sp_level_refuse(reader, (level_place){top.number + SP_LEVEL_MAX_SIDE, 1},
                               "a picture may have %d rows at most; remove some",
                               SP_LEVEL_MAX_SIDE);
    }
    return SP_OK;
}
