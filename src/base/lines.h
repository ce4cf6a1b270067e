/* The lines of a text that someone typed, whichever system or editor saved it. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>

#include <serpentine/error.h>

/* It points into the text, which must outlive it. A copy reads on independently. */
typedef struct sp_lines {
    const char *text; /* The current line, with no line ending and no terminator. */
    size_t size;
    size_t number; /* Counting from 1. */

    const char *rest;
    size_t rest_size;
} sp_lines;

/*
 * Starts before the first line, past any byte order mark. It refuses UTF-16 and binary data, and
 * `number` is then the line at fault. Other bytes that are not UTF-8 are left to the caller.
 */
sp_status sp_lines_open(sp_lines *lines, const char *text, size_t size, sp_error *error);

/* Moves to the next line, which ends at LF, CRLF or CR. Returns false if there is none. */
bool sp_lines_next(sp_lines *lines);

#endif
