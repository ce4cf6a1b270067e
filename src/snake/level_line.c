/* Telling rows from settings and comments. */
#include "snake/level_line.h"

#include <stdbool.h>
#include <string.h>

int sp_level_letter(char c)
{
    if (c >= 'a' && c <= 'z') {
        return c - 'a';
    }
    return c >= 'A' && c <= 'Z' ? c - 'A' : -1;
}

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

/* Two letters together, or a character that no picture has. */
static bool has_prose(level_line line)
{
    size_t letters = 0;
    for (; line.size > 0; line = drop(line, 1)) {
        letters = sp_level_letter(line.text[0]) >= 0 ? letters + 1 : 0;
        if (letters > 1 || (letters == 0 && !starts_with_any(line, "#.1234 \t"))) {
            return true;
        }
    }
    return false;
}

/*
 * A # is also a wall, so it opens a comment only alone or before a blank and some prose. That
 * leaves "#  1 #" and "# aa.#" as rows, whose blanks are reported: skipping one would change the
 * maze.
 */
static bool is_note(level_line line)
{
    if (starts_with_any(line, "#")) {
        const level_line rest = drop_all(line, "#");
        const bool walled_floor =
            line.text[line.size - 1] == '#' && memchr(line.text, '.', line.size) != NULL;
        return line.size == 1 || (starts_with_any(rest, " \t") && has_prose(rest) && !walled_floor);
    }
    return line.size == 0 || line.text[0] == ';' ||
           (line.size > 1 && memcmp(line.text, "//", 2) == 0);
}

/* Leaves only the value, if the line sets `key`. */
static bool take_setting(level_line *line, const char *key)
{
    level_line rest = *line;
    for (; *key != '\0'; key++, rest = drop(rest, 1)) {
        if (rest.size == 0 || sp_level_letter(rest.text[0]) != sp_level_letter(*key)) {
            return false;
        }
    }
    if (rest.size > 0 && !starts_with_any(rest, " \t:=")) {
        return false;
    }
    rest = drop_all(rest, " \t");
    *line = starts_with_any(rest, ":=") ? drop_all(drop(rest, 1), " \t") : rest;
    return true;
}

level_line sp_level_line_read(const char *text, size_t size)
{
    while (size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\t')) {
        size--;
    }
    level_line line = drop_all((level_line){LEVEL_LINE_ROW, text, size}, " \t");
    if (is_note(line)) {
        line.kind = LEVEL_LINE_NOTE;
    } else if (take_setting(&line, "title")) {
        line.kind = LEVEL_LINE_TITLE;
    } else if (take_setting(&line, "quota")) {
        line.kind = LEVEL_LINE_QUOTA;
    }
    return line;
}
