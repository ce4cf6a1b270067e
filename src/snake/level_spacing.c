#include "snake/level_spacing.h"

#include "base/text.h"
#include "snake/level_alphabet.h"

/* Those that spreadsheets write. */
static const char *const SEPARATORS[] = {",", ";", "\t"};

/* What the rows have in them, leaving out the blanks round each. */
typedef struct survey {
    bool space;
    bool floor;      /* That can be seen. */
    bool touching;   /* Two characters with no space between. */
    bool empty_cell; /* Nothing before a separator. */
} survey;

static void survey_row(survey *found, level_line row, char separator)
{
    bool after_space = true;
    bool in_cell = false;
    while (row.size > 0) {
        uint32_t character = 0;
        const size_t size = MAX(sp_utf8_decode(row.text, row.size, &character), 1);
        const bool space = character == ' ';
        const bool separates = separator != 0 && row.text[0] == separator;
        found->space |= space;
        found->floor |= !space && sp_level_is_plain_floor(character);
        found->touching |= !space && !after_space;
        found->empty_cell |= separates && !in_cell;
        after_space = space;
        in_cell = !separates && (in_cell || !space);
        row.text += size;
        row.size -= size;
    }
}

static level_line trimmed(const sp_lines *lines)
{
    return sp_level_line_trim((level_line){.text = lines->text, .size = lines->size}, " \t");
}

/* The first row with more than one character decides. Tabs round it may be only an indent. */
static char find_separator(const level_outline *outline)
{
    sp_lines lines = outline->top;
    for (size_t row = 0; row < outline->height; row++, sp_lines_next(&lines)) {
        for (size_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
            if (sp_level_line_has(trimmed(&lines), SEPARATORS[i])) {
                return SEPARATORS[i][0];
            }
        }
        if (sp_utf8_count(trimmed(&lines).text, trimmed(&lines).size) > 1) {
            break;
        }
    }
    return 0;
}

level_spacing sp_level_spacing(const level_reader *reader, const level_outline *outline)
{
    const char separator = find_separator(outline);
    survey found = {0};
    size_t indent = SIZE_MAX;
    sp_lines lines = outline->top;
    for (size_t i = 0; i < outline->height; i++, sp_lines_next(&lines)) {
        const level_line row = trimmed(&lines);
        survey_row(&found, row, separator);
        if (row.size > 0) {
            indent = MIN(indent, (size_t)(row.text - lines.text));
        }
    }
    if (separator != 0) {
        return (level_spacing){separator, found.empty_cell || !found.floor, 0};
    }
    if (found.space && !found.touching) {
        if (found.floor) {
            return (level_spacing){' ', false, 0};
        }
        sp_level_warn(reader, (level_place){outline->top.number, 1},
                      "every space was taken as floor; draw the floor with . if spaces only set "
                      "the cells apart");
    }
    return (level_spacing){0, found.space || !found.floor, indent};
}
