/*
 * Moving values between variables and a JSON object. One list of calls serves for reading and for
 * writing, so the two cannot drift apart. After a failure every call does nothing.
 */
#ifndef STORE_FIELDS_H
#define STORE_FIELDS_H

#include <stdbool.h>
#include <stdint.h>

#include <jansson.h>

#include <serpentine/error.h>

typedef struct fields {
    json_t *object; /* Borrowed. */
    bool reading;
    sp_error *error; /* Never NULL. Its status is SP_OK until something fails. */
} fields;

static inline bool fields_ok(fields f)
{
    return f.error->status == SP_OK;
}

/* Fails with `"key" is not <accepted>`. */
void field_refuse(fields f, const char *key, const char *accepted);

/* Writes `value`, and takes it over. NULL means that making it ran out of memory. */
void field_put(fields f, const char *key, json_t *value);

/* Reads a string, or fails and returns "". */
const char *field_get_string(fields f, const char *key);

/* Reads an array of `min` to `max` items, or fails and returns NULL. */
const json_t *field_get_array(fields f, const char *key, size_t min, size_t max);

/* Returns the fields of an inner object. */
fields field_object(fields f, const char *key);

void field_bool(fields f, const char *key, bool *value);
void field_text(fields f, const char *key, char *text, size_t size);

/* The same as field_bool(), but a key that is absent is false. */
void field_optional_bool(fields f, const char *key, bool *value);

/* These return what was read, or else `value`. A list of words ends with NULL. */
int64_t field_number(fields f, const char *key, int64_t min, int64_t max, int64_t value);
int field_int(fields f, const char *key, int min, int max, int value);
int field_word(fields f, const char *key, const char *const *words, int value);

#endif
