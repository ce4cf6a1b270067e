#include "store/fields.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/values.h"

void field_refuse(fields f, const char *key, const char *accepted)
{
    if (fields_ok(f)) {
        sp_fail(f.error, SP_ERR_INVALID, "\"%s\" is %s %s", key,
                json_object_get(f.object, key) == NULL ? "missing: it should be" : "not", accepted);
    }
}

void field_put(fields f, const char *key, json_t *value)
{
    if (!fields_ok(f)) {
        json_decref(value);
    } else if (json_object_set_new(f.object, key, value) != 0) {
        sp_fail_memory(f.error);
    }
}

const char *field_get_string(fields f, const char *key)
{
    const char *text = json_string_value(json_object_get(f.object, key));
    if (text == NULL) {
        field_refuse(f, key, "a string");
    }
    return text != NULL && fields_ok(f) ? text : "";
}

const json_t *field_get_array(fields f, const char *key, size_t min, size_t max)
{
    const json_t *array = json_object_get(f.object, key);
    if (!json_is_array(array) || json_array_size(array) < min || json_array_size(array) > max) {
        char accepted[SP_QUOTED_SIZE];
        snprintf(accepted, sizeof accepted, "an array of %zu to %zu items", min, max);
        field_refuse(f, key, accepted);
    }
    return fields_ok(f) ? array : NULL;
}

fields field_object(fields f, const char *key)
{
    if (!f.reading) {
        field_put(f, key, json_object());
    } else if (!json_is_object(json_object_get(f.object, key))) {
        field_refuse(f, key, "an object");
    }
    f.object = json_object_get(f.object, key);
    return f;
}

void field_bool(fields f, const char *key, bool *value)
{
    const json_t *json = json_object_get(f.object, key);
    if (!f.reading) {
        field_put(f, key, json_boolean(*value));
    } else if (!json_is_boolean(json)) {
        field_refuse(f, key, "true or false");
    } else if (fields_ok(f)) {
        *value = json_is_true(json);
    }
}

void field_optional_bool(fields f, const char *key, bool *value)
{
    if (f.reading && json_object_get(f.object, key) == NULL) {
        *value = false;
    } else {
        field_bool(f, key, value);
    }
}

void field_text(fields f, const char *key, char *text, size_t size)
{
    if (!f.reading) {
        /* A path need not be UTF-8, but JSON must. */
        json_t *json = json_string(text);
        field_put(f, key, json != NULL ? json : json_string(sp_quote(text).text));
        return;
    }
    const char *stored = field_get_string(f, key);
    const size_t length = strlen(stored);
    if (length >= size) {
        field_refuse(f, key, "short enough for a name");
    } else if (fields_ok(f)) {
        memcpy(text, stored, length + 1);
    }
}

static void blame(fields f, const char *key, sp_status status)
{
    if (status != SP_OK) {
        sp_fail_context(f.error, "\"%s\"", key);
    }
}

int64_t field_number(fields f, const char *key, int64_t min, int64_t max, int64_t value)
{
    if (!f.reading) {
        field_put(f, key, json_integer(value));
        return value;
    }
    const json_t *json = json_object_get(f.object, key);
    const int64_t number = json_integer_value(json);
    if (!json_is_integer(json) || number < min || number > max) {
        char accepted[SP_QUOTED_SIZE];
        snprintf(accepted, sizeof accepted, "a whole number from %" PRId64 " to %" PRId64, min,
                 max);
        field_refuse(f, key, accepted);
    }
    return fields_ok(f) ? number : value;
}

int field_int(fields f, const char *key, int min, int max, int value)
{
    return (int)field_number(f, key, min, max, value);
}

int field_word(fields f, const char *key, const char *const *words, int value)
{
    if (!f.reading) {
        field_put(f, key, json_string(words[value]));
        return value;
    }
    const char *text = field_get_string(f, key);
    if (fields_ok(f)) {
        blame(f, key, value_word(text, words, &value, f.error));
    }
    return value;
}
