#include "snake/level_reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"

level_place sp_level_place(const sp_lines *lines, const char *byte)
{
    return (level_place){lines->number,
                         1 + sp_utf8_count(lines->text, (size_t)(byte - lines->text))};
}

PRINTF_LIKE(4, 0)
static void describe(char message[SP_ERROR_SIZE], const char *name, level_place at,
                     const char *format, va_list arguments)
{
    const int used =
        snprintf(message, SP_ERROR_SIZE, "%s:%zu:%zu: ", sp_quote(name).text, at.line, at.column);
    vsnprintf(message + used, SP_ERROR_SIZE - (size_t)used, format, arguments);
    sp_utf8_drop_broken_tail(message);
}

sp_status sp_level_refuse(const level_reader *reader, level_place at, const char *format, ...)
{
    char message[SP_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    describe(message, reader->name, at, format, arguments);
    va_end(arguments);
    return sp_fail(reader->error, SP_ERR_INVALID, "%s", message);
}

sp_status sp_level_claim(const level_reader *reader, level_place *first, level_place at,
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

sp_status sp_level_copy_text(const level_reader *reader, const sp_lines *lines, const char *text,
                             size_t size, const char *what, char *copy, size_t room)
{
    if (size >= room) {
        return sp_level_refuse(reader, sp_level_place(lines, text),
                               "%s %s may have %zu bytes at most; shorten it",
                               strchr("aeiou", what[0]) != NULL ? "an" : "a", what, room - 1);
    }
    for (size_t i = 0; i < size;) {
        uint32_t character = 0;
        const size_t used = sp_utf8_decode(text + i, size - i, &character);
        if (used == 0 || sp_is_control(character)) {
            return sp_level_refuse(reader, sp_level_place(lines, text + i), "'%s' in the %s is %s",
                                   sp_quote_bytes(text + i, MAX(used, 1)).text, what,
                                   used == 0 ? "not UTF-8; save the file as UTF-8"
                                             : "a control character; remove it");
        }
        i += used;
    }
    memcpy(copy, text, size);
    copy[size] = '\0';
    return SP_OK;
}

void sp_level_warn(const level_reader *reader, level_place at, const char *format, ...)
{
    sp_snake_level *level = reader->level;
    if (level->warning_count < SP_LEVEL_MAX_WARNINGS) {
        va_list arguments;
        va_start(arguments, format);
        describe(level->warnings[level->warning_count++], reader->name, at, format, arguments);
        va_end(arguments);
    }
}
