#include "report/output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "os/program.h"

sp_status output_fail(int cause, sp_error *error)
{
    return sp_fail(error, SP_ERR_SYSTEM, "cannot write the output: %s", strerror(cause));
}

sp_status output_flush(FILE *out, sp_error *error)
{
    return fflush(out) != 0 || ferror(out) ? output_fail(errno, error) : SP_OK;
}

sp_status output_json(FILE *out, json_t *json, sp_error *error)
{
    const int result = json_dumpf(json, out, JSON_COMPACT | JSON_REAL_PRECISION(OUTPUT_DIGITS));
    json_decref(json);
    if (result != 0 && !ferror(out)) {
        return sp_fail_memory(error);
    }
    fputc('\n', out);
    return output_flush(out, error);
}

sp_status output_text(FILE *out, char *text, sp_error *error)
{
    if (text == NULL) {
        return sp_fail_memory(error);
    }
    fputs(text, out);
    const sp_status status = output_flush(out, error);
    free(text);
    return status;
}

void output_say(const char *format, ...)
{
    char message[2 * SP_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    char line[sizeof message + sizeof "serpentine: \n"];
    snprintf(line, sizeof line, "serpentine: %s\n", message);
    os_print_error(line);
}
