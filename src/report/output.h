/* Writing results, and noticing when that fails. */
#ifndef REPORT_OUTPUT_H
#define REPORT_OUTPUT_H

#include <stdio.h>

#include <jansson.h>

#include <serpentine/error.h>

#include "base/macros.h"

enum {
    OUTPUT_DIGITS = 12 /* Enough for any odds, and few enough to hide the last bits' rounding. */
};

/* Reports that writing failed with the errno value `cause`. */
sp_status output_fail(int cause, sp_error *error);

/* Flushes `out`, and reports any failure to write to it so far. */
sp_status output_flush(FILE *out, sp_error *error);

/* Writes `json` as one line, flushes, and frees it. NULL means that building it ran out of memory.
 */
sp_status output_json(FILE *out, json_t *json, sp_error *error);

/* The same for a text, which ends its own last line. */
sp_status output_text(FILE *out, char *text, sp_error *error);

/* Tells standard error one thing, after the program's name. */
void output_say(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
