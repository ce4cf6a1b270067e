/* The rows of an option table, in a record's "setup". */
#ifndef STORE_RECORD_OPTIONS_H
#define STORE_RECORD_OPTIONS_H

#include "options/option.h"
#include "store/fields.h"

/* Reads or writes each row that has a stored name. A key that is absent has its frozen value. */
void record_option_fields(fields setup, option_table table, void *owner);

/* Notes that a reader must understand this key of the set-up, which makes the record version 2. */
void record_add_need(fields setup, const char *key);

/* Returns a key that the set-up needs and that is neither in `table` nor `extra`, or NULL. */
const char *record_unknown_need(const json_t *setup, option_table table, const char *extra);

bool record_has_needs(const json_t *setup);

#endif
