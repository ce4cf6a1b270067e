#include "ui/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool words_take_line(const sp_lines *lines, char line[WORDS_LINE_SIZE])
{
    snprintf(line, WORDS_LINE_SIZE, "%.*s", (int)lines->size, lines->text);
    line[strcspn(line, "#")] = '\0';
    return !words_ended(line);
}

bool words_read(const char **cursor, char *word, size_t size)
{
    const char *start = *cursor + strspn(*cursor, " \t");
    const size_t length = strcspn(start, " \t");
    if (length == 0 || length >= size) {
        return false;
    }
    snprintf(word, size, "%.*s", (int)length, start);
    *cursor = start + length;
    return true;
}

bool words_read_color(const char **cursor, color *paint)
{
    char word[sizeof "AARRGGBB"];
    if (!words_read(cursor, word, sizeof word) ||
        word[strspn(word, "0123456789abcdefABCDEF")] != '\0') {
        return false;
    }
    *paint = (color)strtoul(word, NULL, 16) | (strlen(word) == 6 ? BLACK : 0);
    return strlen(word) == 6 || strlen(word) == 8;
}

bool words_ended(const char *cursor)
{
    return cursor[strspn(cursor, " \t")] == '\0';
}
