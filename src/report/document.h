/* A text that grows as it is written, with one check for lack of memory, at the end. */
#ifndef REPORT_DOCUMENT_H
#define REPORT_DOCUMENT_H

#include <stdbool.h>
#include <stddef.h>

#include <serpentine/error.h>

#include "base/macros.h"

/* Start from zero. */
typedef struct document {
    char *text;
    size_t length;
    size_t capacity;
    bool failed;
} document;

void document_add(document *d, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the text, to be freed, or NULL if memory ran out. Something must have been added. */
char *document_finish(document *d, sp_error *error);

#endif
