#include "base/fail.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

sp_status sp_fail(sp_error *error, sp_status status, const char *format, ...)
{
    if (error != NULL) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
        sp_utf8_drop_broken_tail(error->message);
        error->status = status;
    }
    return status;
}

sp_status sp_fail_memory(sp_error *error)
{
    return sp_fail(error, SP_ERR_MEMORY, "out of memory");
}

void sp_fail_context(sp_error *error, const char *format, ...)
{
    if (error == NULL) {
        return;
    }
    char context[SP_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);

    const sp_error cause = *error;
    sp_fail(error, cause.status, "%s: %s", context, cause.message);
}
