#include "report/document.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/fail.h"

static bool make_room(document *d, size_t length)
{
    if (d->length + length < d->capacity) {
        return true;
    }
    const size_t capacity = 2 * (d->length + length + 1);
    char *grown = realloc(d->text, capacity);
    if (grown != NULL) {
        d->text = grown;
        d->capacity = capacity;
    }
    return grown != NULL;
}

void document_add(document *d, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    d->failed = d->failed || length < 0 || !make_room(d, (size_t)length);
    if (!d->failed) {
        va_start(arguments, format);
        vsnprintf(d->text + d->length, d->capacity - d->length, format, arguments);
        va_end(arguments);
        d->length += (size_t)length;
    }
}

char *document_finish(document *d, sp_error *error)
{
    char *text = d->failed ? NULL : d->text;
    if (d->failed) {
        free(d->text);
        sp_fail_memory(error);
    }
    *d = (document){0};
    return text;
}
