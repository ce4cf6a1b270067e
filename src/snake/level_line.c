/* Telling rows from settings and comments. */
#include "snake/level_line.h"

#include <string.h>

#include "base/macros.h"
#include "base/text.h"
#include "snake/level_alphabet.h"

enum {
    MAX_ROW_BYTES =
        8 * SP_LEVEL_MAX_SIDE /* For each cell, a character with its quotes and separator. */
};

static const char BLANKS[] = " \t";

static const struct {
    const char *word;
    level_line_kind kind;
    bool own; /* To the game's own form. */
} KEYS[] = {
    {"title", LEVEL_LINE_TITLE, true},       {"quota", LEVEL_LINE_QUOTA, true},
    {"name", LEVEL_LINE_TITLE, false},       {"size", LEVEL_LINE_SIZE, false},
    {"width", LEVEL_LINE_SIZE, false},       {"height", LEVEL_LINE_SIZE, false},
    {"rows", LEVEL_LINE_SIZE, false},        {"columns", LEVEL_LINE_SIZE, false},
    {"cols", LEVEL_LINE_SIZE, false},        {"author", LEVEL_LINE_NOTE, false},
    {"date", LEVEL_LINE_NOTE, false},        {"comment", LEVEL_LINE_NOTE, false},
    {"description", LEVEL_LINE_NOTE, false}, {"version", LEVEL_LINE_NOTE, false},
    {"type", LEVEL_LINE_NOTE, false},        {"sep", LEVEL_LINE_NOTE, false},
};

/* Alone on a line, these say where the picture begins or ends. */
static const char *const FENCES[] = {"start", "begin", "end", "map", "maze", "level", "grid"};

static bool starts_with_any(level_line line, const char *set)
{
    return line.size > 0 && strchr(set, line.text[0]) != NULL;
}

static level_line drop(level_line line, size_t count)
{
    line.text += count;
    line.size -= count;
    return line;
}

static level_line drop_all(level_line line, const char *set)
{
    while (starts_with_any(line, set)) {
        line = drop(line, 1);
    }
    return line;
}

level_line sp_level_line_trim(level_line line, const char *set)
{
    while (line.size > 0 && strchr(set, line.text[line.size - 1]) != NULL) {
        line.size--;
    }
    return drop_all(line, set);
}

bool sp_level_line_has(level_line line, const char *set)
{
    while (line.size > 0 && !starts_with_any(line, set)) {
        line = drop(line, 1);
    }
    return line.size > 0;
}

bool sp_level_line_has_word(level_line line)
{
    uint32_t seen = 0;
    int different = 0;
    bool foreign = false;
    for (size_t i = 0; i < line.size && !(different >= 3 && foreign); i++) {
        const uint32_t character = (unsigned char)line.text[i];
        const int letter = sp_level_letter(character);
        if (letter < 0) {
            seen = 0;
            different = 0;
            foreign = false;
        } else if ((seen >> letter & 1U) == 0) {
            seen |= 1U << letter;
            different++;
            foreign = foreign || !sp_level_draws_with(character);
        }
    }
    return different >= 3 && foreign;
}

/* Two letters together, or a character that the game's own pictures do not have. */
static bool has_prose(level_line line)
{
    size_t letters = 0;
    for (; line.size > 0; line = drop(line, 1)) {
        letters = sp_level_letter((unsigned char)line.text[0]) >= 0 ? letters + 1 : 0;
        if (letters > 1 || (letters == 0 && !starts_with_any(line, "#.1234 \t"))) {
            return true;
        }
    }
    return false;
}

/*
 * A # is also a wall, so it opens a comment only alone or before a blank and some prose. That
 * leaves "#  1 #" and "# aa.#" as rows.
 */
static bool is_comment(level_line line)
{
    if (starts_with_any(line, "#")) {
        const level_line rest = drop_all(line, "#");
        const bool walled_floor = line.text[line.size - 1] == '#' && sp_level_line_has(line, ".");
        return line.size == 1 ||
               (starts_with_any(rest, BLANKS) && has_prose(rest) && !walled_floor);
    }
    return starts_with_any(line, ";") || (line.size > 1 && memcmp(line.text, "//", 2) == 0);
}

static bool might_be_row(level_line line)
{
    if (line.size > MAX_ROW_BYTES) {
        return false;
    }
    for (level_line rest = line; rest.size > 0;) {
        uint32_t character = 0;
        const size_t size = sp_utf8_decode(rest.text, rest.size, &character);
        if (size == 0 || !(starts_with_any(rest, "\t;") || sp_level_letter(character) >= 0 ||
                           sp_level_draws_with(character))) {
            return false;
        }
        rest = drop(rest, size);
    }
    return !sp_level_line_has_word(line);
}

bool sp_level_line_is(level_line line, const char *word)
{
    return line.size == strlen(word) &&
           sp_same_word(sp_quote_bytes(line.text, line.size).text, word);
}

static bool is_fence(level_line line)
{
    const level_line bare = sp_level_line_trim(line, "[]{}:=,; \t");
    if (bare.size == 0 && sp_level_line_has(line, "[]{}")) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(FENCES); i++) {
        if (sp_level_line_is(bare, FENCES[i])) {
            return true;
        }
    }
    return line.size >= 3 && memcmp(line.text, "```", 3) == 0; /* As Markdown sets code apart. */
}

/* Returns a setting's value, or else the whole line. */
static level_line read_setting(level_line line, bool strict)
{
    const char *signs = strict ? ":=" : ":=,;";
    level_line key = {.text = line.text};
    while (key.size < line.size && (sp_level_letter((unsigned char)line.text[key.size]) >= 0 ||
                                    (key.size > 0 && line.text[key.size] == '_'))) {
        key.size++;
    }
    const level_line rest = drop_all(drop(line, key.size), BLANKS);
    const bool has_sign = starts_with_any(rest, signs);
    if (!has_sign && rest.size > 0 && rest.text == key.text + key.size) {
        return line;
    }
    level_line value = has_sign ? drop_all(drop(rest, 1), BLANKS) : rest;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if ((KEYS[i].own || !strict) && sp_level_line_is(key, KEYS[i].word)) {
            value.kind = KEYS[i].kind;
            /* A spreadsheet quotes a value, and pads its line to the width of the picture. */
            return strict ? value : sp_level_line_trim(value, "\",; \t");
        }
    }
    if (!strict && starts_with_any(rest, ":=") && sp_level_line_has_word(key)) {
        line.kind = LEVEL_LINE_UNKNOWN;
    }
    return line;
}

level_line sp_level_line_read(const char *text, size_t size, bool strict)
{
    level_line line = sp_level_line_trim((level_line){LEVEL_LINE_ROW, text, size}, BLANKS);
    if (line.size == 0) {
        line.kind = LEVEL_LINE_BLANK;
    } else if (is_comment(line)) {
        line.kind = might_be_row(line) ? LEVEL_LINE_DOUBTFUL : LEVEL_LINE_NOTE;
    } else if (!strict && is_fence(line)) {
        line.kind = LEVEL_LINE_NOTE;
    } else {
        line = read_setting(line, strict);
    }
    return line;
}

level_line sp_level_line_split(const char *text, size_t size, bool strict, level_line *key)
{
    const level_line line = sp_level_line_trim((level_line){LEVEL_LINE_ROW, text, size}, BLANKS);
    level_line after = line;
    while (after.size > 0 &&
           (sp_level_letter((unsigned char)after.text[0]) >= 0 || after.text[0] == '-')) {
        after = drop(after, 1);
    }
    *key = (level_line){.text = line.text, .size = line.size - after.size};
    level_line value = drop_all(after, BLANKS);
    const bool spaced = value.size < after.size;
    /* In "gate =" the sign is the value. */
    if (starts_with_any(value, strict ? ":=" : ":=,;") && !(spaced && value.size == 1)) {
        value = drop_all(drop(value, 1), BLANKS);
    } else if (!spaced) {
        return (level_line){0};
    }
    const level_line bare = sp_level_line_trim(value, "\",; \t");
    return strict || bare.size == 0 ? value : bare;
}

level_line sp_level_line_take_word(level_line *rest)
{
    static const char GAPS[] = " \t,";
    level_line word = *rest = drop_all(*rest, GAPS);
    while (rest->size > 0 && !starts_with_any(*rest, GAPS)) {
        *rest = drop(*rest, 1);
    }
    word.size -= rest->size;
    return word;
}
