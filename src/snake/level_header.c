#include "snake/level_header.h"

#include <string.h>

#include "base/text.h"

enum {
    MAX_SIZE_TEXT = 2 * SP_LEVEL_MAX_SIDE /* A spreadsheet pads the line with separators. */
};

static sp_status read_title(const level_reader *reader, level_header *header, const sp_lines *lines,
                            level_line line)
{
    if (sp_level_copy_text(reader, lines, line.text, line.size, "title", reader->level->title,
                           SP_LEVEL_TITLE_SIZE) != SP_OK) {
        return SP_ERR_INVALID;
    }
    return sp_level_claim(reader, &header->title, sp_level_place(lines, line.text), "the title");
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
    return sp_level_claim(reader, &header->quota, at, "the quota");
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
        if (sp_level_claim(reader, &header->size, at, "the size") != SP_OK) {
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

/* Returns the value of a line that names a piece or a setting, and no text for any other line. */
static level_line value_of(const level_reader *reader, const sp_lines *lines, level_line *key)
{
    const level_line value = sp_level_line_split(lines->text, lines->size, reader->strict, key);
    const bool known = sp_level_piece_named(*key) >= 0 || sp_level_is_setting(*key);
    return known ? value : (level_line){0};
}

/* What to do about a line that was not taken as its author may have meant. */
static const char *advice(bool is_newer_setting, const char *usual)
{
    return is_newer_setting ? "to make it count, give the level a 'title' line, and write a space "
                              "and no sign before each value"
                            : usual;
}

sp_status sp_level_header_read(const level_reader *reader, level_header *header,
                               const sp_lines *lines, bool above, level_line_kind *kind)
{
    level_line key;
    const level_line value = value_of(reader, lines, &key);
    const bool newer = value.text != NULL;
    if (newer && reader->extended) {
        *kind = LEVEL_LINE_NOTE;
        const int piece = sp_level_piece_named(key);
        return piece >= 0
                   ? sp_level_legend_read(reader, &header->legend, lines, (sp_piece)piece, value)
                   : sp_level_settings_read(reader, &header->settings, lines, key, value);
    }
    level_line line = sp_level_line_read(lines->text, lines->size, reader->strict);
    const level_place at = sp_level_place(lines, line.text);
    if (line.kind == LEVEL_LINE_ROW && above && !reader->strict) {
        if (is_bare_size(line, *lines)) {
            line.kind = LEVEL_LINE_SIZE;
        } else if (is_prose(line) && !(reader->extended && header->title.line != 0)) {
            line = sp_level_line_trim(line, "\",; \t");
            line.kind = LEVEL_LINE_TITLE;
            sp_level_warn(
                reader, at, "this line was taken as the title; %s",
                advice(newer, "begin it with 'title' to say so, or with ; for a comment"));
        }
    }
    if (line.kind == LEVEL_LINE_ROW && !reader->strict && is_prose(line)) {
        const sp_quoted shown = sp_quote_bytes(line.text, line.size);
        return sp_level_refuse(reader, at, "'%s' is not a row or a setting; %s", shown.text,
                               strstr(shown.text, "\u00A0") != NULL
                                   ? "it has a no-break space, so type a plain one"
                                   : "begin a comment with ;");
    }
    if (line.kind == LEVEL_LINE_UNKNOWN && header->unknown.line == 0) {
        header->unknown = at;
        sp_level_warn(reader, at, "'%s' was ignored; %s", sp_quote_bytes(line.text, line.size).text,
                      advice(newer, "no setting has that name, so begin it with ; for a comment"));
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
