#include "snake/level_header.h"

#include <string.h>

#include "base/text.h"

enum {
    MAX_SIZE_TEXT = 2 * SP_LEVEL_MAX_SIDE /* A spreadsheet pads the line with separators. */
};

static sp_status claim(const level_reader *reader, level_place *first, level_place at,
                       const char *what)
{
    if (first->line != 0) {
        return sp_level_refuse(reader, at,
                               "%s is already on line %zu; remove one, or begin it with ;", what,
                               first->line);
    }
    *first = at;
    return SP_OK;
}

static sp_status read_title(const level_reader *reader, level_header *header, const sp_lines *lines,
                            level_line line)
{
    const level_place at = sp_level_place(lines, line.text);
    if (line.size >= SP_LEVEL_TITLE_SIZE) {
        return sp_level_refuse(reader, at, "a title may have %d bytes at most; shorten it",
                               SP_LEVEL_TITLE_SIZE - 1);
    }
    for (size_t i = 0; i < line.size;) {
        uint32_t character = 0;
        const size_t size = sp_utf8_decode(line.text + i, line.size - i, &character);
        if (size == 0 || sp_is_control(character)) {
            return sp_level_refuse(
                reader, sp_level_place(lines, line.text + i), "'%s' in the title is %s",
                sp_quote_bytes(line.text + i, MAX(size, 1)).text,
                size == 0 ? "not UTF-8; save the file as UTF-8" : "a control character; remove it");
        }
        i += size;
    }
    memcpy(reader->level->title, line.text, line.size);
    return claim(reader, &header->title, at, "the title");
}

static sp_status read_quota(const level_reader *reader, level_header *header, level_place at,
                            level_line line)
{
    const sp_quoted value = sp_quote_bytes(line.text, line.size);
    uint64_t quota = 0;
    if (!sp_parse_number(value.text, 1, INT32_MAX, &quota)) {
        return sp_level_refuse(reader, at,
                               "'%s' is not a quota; give a number of apples, as in 'quota 10'",
                               value.text);
    }
    reader->level->quota = (int)quota;
    return claim(reader, &header->quota, at, "the quota");
}

/* Reads "6", "4 6" or "6x4". Returns how many sides that is, or 0 for anything else. */
static size_t scan_sides(level_line line, int32_t sides[2])
{
    char text[MAX_SIZE_TEXT + 1] = "";
    if (line.size > MAX_SIZE_TEXT) {
        return 0;
    }
    const char *cursor = memcpy(text, line.text, line.size);
    size_t count = 0;
    uint64_t side = 0;
    while (count < 2 && *cursor != '0' && sp_scan_number(&cursor, SP_LEVEL_MAX_SIDE, &side)) {
        sides[count++] = (int32_t)side;
        cursor += strspn(cursor, " \t,;xX*×");
    }
    return *cursor == '\0' ? count : 0;
}

static sp_status read_size(const level_reader *reader, level_header *header, level_place at,
                           level_line line)
{
    int32_t sides[2];
    const size_t count = scan_sides(line, sides);
    if (count == 0) {
        return sp_level_refuse(reader, at,
                               "'%s' is not a size of up to %d a side; write it as in "
                               "'size 20x14', or remove the line",
                               sp_quote_bytes(line.text, line.size).text, SP_LEVEL_MAX_SIDE);
    }
    if (header->side_count == 0 || header->side_count + count > COUNT_OF(header->sides)) {
        if (claim(reader, &header->size, at, "the size") != SP_OK) {
            return SP_ERR_INVALID;
        }
    }
    memcpy(header->sides + header->side_count, sides, count * sizeof *sides);
    header->side_count += count;
    return SP_OK;
}

/* "11 11" might also be a row, and is one if the next line is as long. */
static bool is_bare_size(level_line line, sp_lines lines)
{
    int32_t sides[2];
    const size_t count = scan_sides(line, sides);
    if (count == 0 || sides[0] == 1 || sides[count - 1] == 1) {
        return false;
    }
    return sp_level_line_has(line, "23456789") || !sp_lines_next(&lines) ||
           sp_level_line_read(lines.text, lines.size, false).size != line.size;
}

static bool is_prose(level_line line)
{
    return sp_level_line_has_word(line) && !sp_level_line_has(sp_level_line_trim(line, "."), "#.|");
}

sp_status sp_level_header_read(const level_reader *reader, level_header *header,
                               const sp_lines *lines, bool above, level_line_kind *kind)
{
    level_line line = sp_level_line_read(lines->text, lines->size, reader->strict);
    const level_place at = sp_level_place(lines, line.text);
    if (line.kind == LEVEL_LINE_ROW && above && !reader->strict) {
        if (is_bare_size(line, *lines)) {
            line.kind = LEVEL_LINE_SIZE;
        } else if (is_prose(line)) {
            line = sp_level_line_trim(line, "\",; \t");
            line.kind = LEVEL_LINE_TITLE;
            sp_level_warn(reader, at,
                          "this line was taken as the title; begin it with 'title' to say so, or "
                          "with ; for a comment");
        }
    }
    if (line.kind == LEVEL_LINE_ROW && !reader->strict && is_prose(line)) {
        return sp_level_refuse(reader, at, "'%s' is not a row or a setting; begin a comment with ;",
                               sp_quote_bytes(line.text, line.size).text);
    }
    if (line.kind == LEVEL_LINE_UNKNOWN && header->unknown.line == 0) {
        header->unknown = at;
        sp_level_warn(reader, at,
                      "'%s' was ignored, as is any setting but the title, quota and size; begin "
                      "it with ; for a comment",
                      sp_quote_bytes(line.text, line.size).text);
    }
    *kind = line.kind;
    switch (line.kind) {
    case LEVEL_LINE_TITLE: return read_title(reader, header, lines, line);
    case LEVEL_LINE_QUOTA: return read_quota(reader, header, at, line);
    case LEVEL_LINE_SIZE: return read_size(reader, header, at, line);
    default: return SP_OK;
    }
}

sp_status sp_level_header_check_size(const level_reader *reader, const level_header *header)
{
    const int32_t width = reader->level->width;
    const int32_t height = reader->level->height;
    const int32_t *sides = header->sides;
    const bool one = header->side_count == 1;
    if (header->side_count == 0 || (sides[0] == width && (one || sides[1] == height)) ||
        (sides[0] == height && (one || sides[1] == width))) {
        return SP_OK;
    }
    return sp_level_refuse(reader, header->size,
                           "this size does not fit the picture, which has %d columns and %d rows; "
                           "correct one of them, or remove the size",
                           (int)width, (int)height);
}
