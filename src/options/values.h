/*
 * Reading the values of options. Each failure quotes the value and says what is accepted; the
 * caller adds where the value came from.
 */
#ifndef OPTIONS_VALUES_H
#define OPTIONS_VALUES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <serpentine/error.h>

/* Refuses `text`, with `accepted` completing "... is not ". */
sp_status value_refuse(const char *text, const char *accepted, sp_error *error);

sp_status value_number(const char *text, uint64_t min, uint64_t max, uint64_t *value,
                       sp_error *error);

sp_status value_int(const char *text, int min, int max, int *value, sp_error *error);

/* Finds `text`, in any case, in a list of words that ends with NULL. */
sp_status value_word(const char *text, const char *const *words, int *index, sp_error *error);

/* Reads on or off, yes or no, true or false, 1 or 0. */
sp_status value_switch(const char *text, bool *value, sp_error *error);

/* Reads "WxH" or a lone side, each from 1 to `max`. */
sp_status value_size(const char *text, int32_t max, int32_t *width, int32_t *height,
                     sp_error *error);

/* Reads "YYYY-MM-DD" as days since 1970-01-01, which is the earliest that it takes. */
sp_status value_date(const char *text, int *day, sp_error *error);

/* Finds `name`, in any case, in an array of structs that each begin with their name, or is NULL. */
const void *value_find(const char *name, const void *rows, size_t count, size_t row_size);

#endif
