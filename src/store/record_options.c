#include "store/record_options.h"

#include <string.h>

#include "base/fail.h"

static const char NEEDS[] = "needs";

void record_add_need(fields setup, const char *key)
{
    if (!record_has_needs(setup.object)) {
        field_put(setup, NEEDS, json_array());
    }
    if (fields_ok(setup) &&
        json_array_append_new(json_object_get(setup.object, NEEDS), json_string(key)) != 0) {
        sp_fail_memory(setup.error);
    }
}

bool record_has_needs(const json_t *setup)
{
    return json_object_get(setup, NEEDS) != NULL;
}

static bool is_stored(option_table table, const char *key)
{
    for (size_t i = 0; i < table.count; i++) {
        if (table.rows[i].stored != NULL && strcmp(table.rows[i].stored, key) == 0) {
            return true;
        }
    }
    return false;
}

const char *record_unknown_need(const json_t *setup, option_table table, const char *extra)
{
    const json_t *needs = json_object_get(setup, NEEDS);
    for (size_t i = 0; i < json_array_size(needs); i++) {
        const char *key = json_string_value(json_array_get(needs, i));
        if (key != NULL && !is_stored(table, key) && (extra == NULL || strcmp(key, extra) != 0)) {
            return key;
        }
    }
    return NULL;
}

static void text_field(fields f, const option_spec *option, void *owner)
{
    if (!f.reading) {
        field_put(f, option->stored, json_string(option_format(option, owner).text));
        return;
    }
    const char *text = field_get_string(f, option->stored);
    if (fields_ok(f) && option_set(option, owner, text, f.error) != SP_OK) {
        sp_fail_context(f.error, "\"%s\"", option->stored);
    }
}

static void value_field(fields f, const option_spec *option, void *owner)
{
    if (option->type->storage == STORED_AS_BOOL) {
        field_bool(f, option->stored, option_member(option, owner));
    } else if (option->type->storage == STORED_AS_INT) {
        int *number = option_member(option, owner);
        *number = field_int(f, option->stored, option->min - option->base,
                            option->max - option->base, *number);
    } else {
        text_field(f, option, owner);
    }
}

static void read_option(fields f, const option_spec *option, void *owner, bool has_needs)
{
    if (option->frozen != NULL) {
        (void)option_set(option, owner, option->frozen, NULL);
    }
    const bool present = json_object_get(f.object, option->stored) != NULL;
    if ((option->traits & OPTION_COSMETIC) != 0) {
        /* A look that a later version adds must not cost the game. */
        value_field((fields){f.object, true, &(sp_error){0}}, option, owner);
    } else if (option->frozen == NULL ||
               (present && (has_needs || (option->traits & OPTION_IN_1_0) != 0))) {
        value_field(f, option, owner);
    }
}

static void write_option(fields f, const option_spec *option, void *owner)
{
    const bool news = option_is_news(option, owner);
    if (news || (option->traits & OPTION_IN_1_0) != 0) {
        value_field(f, option, owner);
    }
    if (news && (option->traits & OPTION_COSMETIC) == 0) {
        record_add_need(f, option->stored);
    }
}

void record_option_fields(fields setup, option_table table, void *owner)
{
    for (size_t i = 0; i < table.count; i++) {
        if (table.rows[i].stored != NULL && setup.reading) {
            read_option(setup, &table.rows[i], owner, record_has_needs(setup.object));
        } else if (table.rows[i].stored != NULL) {
            write_option(setup, &table.rows[i], owner);
        }
    }
}
