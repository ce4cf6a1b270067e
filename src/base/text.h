/* Text from outside the program: reading it strictly, and quoting it safely. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

/* Decodes one character from up to `size` bytes. Returns its length, or 0 if it is not UTF-8. */
size_t sp_utf8_decode(const char *text, size_t size, uint32_t *character);

/* One character as a string. */
typedef struct sp_utf8 {
    char text[5];
} sp_utf8;

/* Encodes a character that sp_utf8_decode() gave. */
sp_utf8 sp_utf8_encode(uint32_t character);

/* Counts the code points in `size` bytes. */
size_t sp_utf8_count(const char *text, size_t size);

/* Removes the part of a character that truncation has left at the end of `text`. */
void sp_utf8_drop_broken_tail(char *text);

/* Copies as much as fits, with '?' for each byte that is not UTF-8, which JSON cannot hold. */
void sp_utf8_copy(char *copy, size_t size, const char *text);

/*
 * Copies as much of `length` bytes as fits, as one line that any page or table can hold. Controls
 * become spaces, what is not a character becomes '?', and spaces at either end go.
 */
void sp_utf8_tidy(char *copy, size_t size, const char *text, size_t length);

/* Adds to the end of `text` as much as its `size` bytes hold, which may cut a character. */
void sp_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Returns whether a character controls a terminal or the layout of text, and shows nothing. */
bool sp_is_control(uint32_t character);

enum {
    SP_QUOTED_SIZE = 160
};

/* A copy that is safe in a message. Use it in place: `printf("%s", sp_quote(name).text)`. */
typedef struct sp_quoted {
    char text[SP_QUOTED_SIZE];
} sp_quoted;

/* Writes controls and bytes that are not UTF-8 as \xNN, and cuts long text short with "...". */
sp_quoted sp_quote(const char *text);
sp_quoted sp_quote_bytes(const char *text, size_t size);

/*
 * Reads the decimal digits at `*cursor` and moves past them. Fails if there are none, or if they
 * exceed `max`. Unlike strtoull it takes no sign and no leading space.
 */
bool sp_scan_number(const char **cursor, uint64_t max, uint64_t *value);

/* Reads the whole of `text` as a number from `min` to `max`. */
bool sp_parse_number(const char *text, uint64_t min, uint64_t max, uint64_t *value);

/* Compares two strings, ignoring the case of ASCII letters. */
bool sp_same_word(const char *a, const char *b);

#endif
