#include "snake/level_reader.h"

#include <stdarg.h>
#include <stdio.h>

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
