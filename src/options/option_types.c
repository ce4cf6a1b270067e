/* The types that any table may use. */
#include "options/option_types.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <serpentine/ladders.h>

#include "base/text.h"
#include "options/values.h"

option_text option_print(const char *format, ...)
{
    option_text value;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value.text, sizeof value.text, format, arguments);
    va_end(arguments);
    return value;
}

option_view option_title(const char *format, ...)
{
    option_view view = {.hint = NULL};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(view.title, sizeof view.title, format, arguments);
    va_end(arguments);
    sp_utf8_drop_broken_tail(view.title);
    return view;
}

void option_put_int(const option_spec *option, void *owner, int value)
{
    memcpy(option_member(option, owner), &value, sizeof value);
}

int option_next_step(const int *steps, int value, int step)
{
    int below = value;
    for (; *steps != 0; steps++) {
        if (step > 0 && *steps > value) {
            return *steps;
        }
        below = step < 0 && *steps < value ? *steps : below;
    }
    return below;
}

int option_step_round(int value, int step, int count)
{
    return (value + step + count) % count;
}

void option_fit_seats(int changed, int *other, int most)
{
    *other = CLAMP(*other, changed == 0, most - changed);
}

static option_view show_word_at(const option_spec *option, int index)
{
    option_view view = option_title("%s", option->words[index].title);
    view.hint = option->words[index].hint;
    return view;
}

static sp_status parse_switch(const option_spec *option, void *owner, const char *text,
                              sp_error *error)
{
    bool on = false;
    const sp_status status = value_switch(text, &on, error);
    if (status == SP_OK) {
        *(bool *)option_member(option, owner) = on != (option->type == &OPTION_OFF_SWITCH);
    }
    return status;
}

static option_text format_switch(const option_spec *option, const void *owner)
{
    return option_print("%s", option_is_on(option, owner) ? "on" : "off");
}

static void step_switch(const option_spec *option, void *owner, int step)
{
    (void)step;
    bool *member = option_member(option, owner);
    *member = !*member;
}

static option_view show_switch(const option_spec *option, const void *owner)
{
    const bool on = option_is_on(option, owner);
    return option->words != NULL ? show_word_at(option, on) : option_title("%s", on ? "On" : "Off");
}

const option_type OPTION_SWITCH = {parse_switch, format_switch, step_switch, show_switch,
                                   STORED_AS_BOOL};
const option_type OPTION_OFF_SWITCH = {parse_switch, format_switch, step_switch, show_switch,
                                       STORED_AS_TEXT};

sp_status option_parse_number(const option_spec *option, void *owner, const char *text,
                              sp_error *error)
{
    int number = 0;
    const sp_status status = value_int(text, option->min, option->max, &number, error);
    if (status == SP_OK) {
        option_put_int(option, owner, number - option->base);
    }
    return status;
}

option_text option_format_number(const option_spec *option, const void *owner)
{
    return option_print("%d", option_int(option, owner) + option->base);
}

void option_step_number(const option_spec *option, void *owner, int step)
{
    const int64_t number = (int64_t)option_int(option, owner) + option->base;
    const int64_t next =
        option->steps != NULL ? option_next_step(option->steps, (int)number, step) : number + step;
    option_put_int(option, owner, (int)CLAMP(next, option->min, option->max) - option->base);
}

option_view option_show_number(const option_spec *option, const void *owner)
{
    return option_title("%d", option_int(option, owner) + option->base);
}

const option_type OPTION_NUMBER = {option_parse_number, option_format_number, option_step_number,
                                   option_show_number, STORED_AS_INT};

static sp_status parse_listed(const option_spec *option, void *owner, const char *text,
                              sp_error *error)
{
    char accepted[SP_ERROR_SIZE / 2] = "";
    for (const int *number = option->steps; *number != 0; number++) {
        if (strcmp(text, option_print("%d", *number).text) == 0) {
            option_put_int(option, owner, *number);
            return SP_OK;
        }
        const char *joint = number[1] == 0 ? " or " : ", ";
        sp_append(accepted, sizeof accepted, "%s%d", number > option->steps ? joint : "", *number);
    }
    return value_refuse(text, accepted, error);
}

const option_type OPTION_LISTED = {parse_listed, option_format_number, option_step_number,
                                   option_show_number, STORED_AS_INT};

sp_status option_parse_word(const option_spec *option, void *owner, const char *text,
                            sp_error *error)
{
    for (size_t i = 0; option_word_at(option, i) != NULL; i++) {
        if (sp_same_word(text, option_word_at(option, i))) {
            option_put_int(option, owner, (int)i);
            return SP_OK;
        }
    }
    char accepted[SP_ERROR_SIZE / 2] = "";
    option_list_words(option, accepted, sizeof accepted);
    return value_refuse(text, accepted, error);
}

option_text option_format_word(const option_spec *option, const void *owner)
{
    return option_print("%s", option_word_at(option, (size_t)option_int(option, owner)));
}

static void step_word(const option_spec *option, void *owner, int step)
{
    int count = 1;
    while (option->words[count].name != NULL) {
        count++;
    }
    option_put_int(option, owner, option_step_round(option_int(option, owner), step, count));
}

static option_view show_word(const option_spec *option, const void *owner)
{
    return show_word_at(option, option_int(option, owner));
}

const option_type OPTION_WORD = {option_parse_word, option_format_word, step_word, show_word,
                                 STORED_AS_TEXT};

static sp_status parse_seed(const option_spec *option, void *owner, const char *text,
                            sp_error *error)
{
    return value_number(text, 0, UINT64_MAX, option_member(option, owner), error);
}

/* A record holds this as text, because many readers of JSON keep only 53 bits of a number. */
static option_text format_seed(const option_spec *option, const void *owner)
{
    uint64_t seed = 0;
    memcpy(&seed, (const char *)owner + option->offset, sizeof seed);
    return option_print("%" PRIu64, seed);
}

const option_type OPTION_SEED = {.parse = parse_seed, .format = format_seed};

option_text option_format_string(const option_spec *option, const void *owner)
{
    return option_print("%s", (const char *)owner + option->offset);
}

static sp_status parse_name(const option_spec *option, void *owner, const char *text,
                            sp_error *error)
{
    const bool unnamed = text[0] == '\0' && option->usual == NULL;
    const sp_status status = unnamed ? SP_OK : sp_ladders_check_names(&text, 1, error);
    if (status == SP_OK) {
        snprintf(option_member(option, owner), SP_LADDERS_NAME_SIZE, "%s", text);
    }
    return status;
}

const option_type OPTION_NAME = {.parse = parse_name, .format = option_format_string};
