/* What can be done with any option, whatever its type. */
#include "options/option.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "options/values.h"

const option_spec *option_find(option_table table, const char *name)
{
    return value_find(name, table.rows, table.count, sizeof *table.rows);
}

void *option_member(const option_spec *option, void *owner)
{
    return (char *)owner + option->offset;
}

int option_int(const option_spec *option, const void *owner)
{
    int value = 0;
    memcpy(&value, (const char *)owner + option->offset, sizeof value);
    return value;
}

static bool bool_at(const void *owner, size_t offset)
{
    return *(const bool *)((const char *)owner + offset);
}

bool option_is_on(const option_spec *option, const void *owner)
{
    return bool_at(owner, option->offset) != (option->type == &OPTION_OFF_SWITCH);
}

bool option_is_set(const option_spec *option, const void *owner)
{
    return option->chosen == 0 || bool_at(owner, option->chosen);
}

static void mark_set(const option_spec *option, void *owner, bool set)
{
    if (option->chosen != 0) {
        *(bool *)((char *)owner + option->chosen) = set;
    }
}

sp_status option_set(const option_spec *option, void *owner, const char *text, sp_error *error)
{
    const sp_status status = option->type->parse(option, owner, text, error);
    if (status == SP_OK) {
        mark_set(option, owner, true);
    }
    return status;
}

void option_reset(const option_spec *option, void *owner)
{
    if (option->usual != NULL) {
        (void)option->type->parse(option, owner, option->usual, NULL);
    }
    mark_set(option, owner, false);
}

void option_reset_all(option_table table, void *owner)
{
    for (size_t i = 0; i < table.count; i++) {
        option_reset(&table.rows[i], owner);
    }
}

option_text option_format(const option_spec *option, const void *owner)
{
    return option->type->format(option, owner);
}

bool option_is_news(const option_spec *option, const void *owner)
{
    return (option->traits & OPTION_IN_1_0) == 0 && option->frozen != NULL &&
           strcmp(option_format(option, owner).text, option->frozen) != 0;
}

const char *option_word_at(const option_spec *option, size_t index)
{
    if (option->name_at != NULL) {
        return option->name_at(index);
    }
    return option->words != NULL ? option->words[index].name : NULL;
}

void option_list_words(const option_spec *option, char *text, size_t size)
{
    for (size_t i = 0; option_word_at(option, i) != NULL; i++) {
        const char *joint = option_word_at(option, i + 1) == NULL ? " or " : ", ";
        sp_append(text, size, "%s%s", i > 0 ? joint : "", option_word_at(option, i));
    }
}

void option_step(const option_spec *option, void *owner, int step)
{
    option->type->step(option, owner, step);
    mark_set(option, owner, true);
}

option_view option_show(const option_spec *option, const void *owner)
{
    option_view view = option->type->show(option, owner);
    view.hint = view.hint != NULL ? view.hint : option->hint;
    return view;
}
