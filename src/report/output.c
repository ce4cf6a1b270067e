#include "report/output.h"

#include <errno.h>
#include <string.h>

#include "base/fail.h"

/* Enough for any odds, and few enough to hide the last bits' rounding. */
#define SIGNIFICANT_DIGITS 12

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
    const int result =
        json_dumpf(json, out, JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    json_decref(json);
    if (result != 0 && !ferror(out)) {
        return sp_fail_memory(error);
    }
    fputc('\n', out);
    return output_flush(out, error);
}
