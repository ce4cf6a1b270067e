#include "base/lines.h"

#include <string.h>

#include "base/fail.h"

static bool starts_with(const sp_lines *lines, const char *prefix)
{
    const size_t size = strlen(prefix);
    return lines->rest_size >= size && memcmp(lines->rest, prefix, size) == 0;
}

static bool skip(sp_lines *lines, const char *prefix)
{
    if (!starts_with(lines, prefix)) {
        return false;
    }
    lines->rest += strlen(prefix);
    lines->rest_size -= strlen(prefix);
    return true;
}

sp_status sp_lines_open(sp_lines *lines, const char *text, size_t size, sp_error *error)
{
    *lines = (sp_lines){.rest = text, .rest_size = size};
    if (starts_with(lines, "\xFF\xFE") || starts_with(lines, "\xFE\xFF")) {
        lines->number = 1;
        return sp_fail(error, SP_ERR_INVALID, "the text is UTF-16; save it as UTF-8");
    }
    skip(lines, "\xEF\xBB\xBF");
    for (sp_lines ahead = *lines; sp_lines_next(&ahead);) {
        if (memchr(ahead.text, '\0', ahead.size) != NULL) {
            lines->number = ahead.number;
            return sp_fail(error, SP_ERR_INVALID,
                           "a zero byte marks this as binary or UTF-16; save it as UTF-8 text");
        }
    }
    return SP_OK;
}

bool sp_lines_next(sp_lines *lines)
{
    if (lines->rest_size == 0) {
        return false;
    }
    size_t size = 0;
    while (size < lines->rest_size && lines->rest[size] != '\r' && lines->rest[size] != '\n') {
        size++;
    }
    lines->text = lines->rest;
    lines->size = size;
    lines->number++;
    lines->rest += size;
    lines->rest_size -= size;
    skip(lines, "\r");
    skip(lines, "\n");
    return true;
}
