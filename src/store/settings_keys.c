#include "store/settings_keys.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/ladders_options.h"
#include "options/option_types.h"
#include "options/snake_options.h"
#include "options/values.h"

static sp_status parse_key(const option_spec *option, void *owner, const char *text,
                           sp_error *error)
{
    char *name = option_member(option, owner);
    const size_t length = strlen(text);
    if (length == 0 || length >= SETTINGS_KEY_SIZE) {
        return value_refuse(text, "the name of a key", error);
    }
    if (!sp_same_word(name, text)) {
        memcpy(name, text, length + 1);
        name[0] = (char)toupper((unsigned char)name[0]);
    }
    return SP_OK;
}

static const option_type KEY = {.parse = parse_key, .format = option_format_string};

#define WAY(index)                                                                                 \
    &KEY, (size_t)(index)*SETTINGS_KEY_SIZE, .traits = OPTION_IN_SETTINGS | OPTION_IN_1_0

/* Their owner is one player's keys. */
static const option_spec WAYS[] = {
    {"up", WAY(0), .comment = "Keys are named by their place on a US keyboard: W, Keypad 8."},
    {"right", WAY(1)},
    {"down", WAY(2)},
    {"left", WAY(3)}};

static const option_table STEERING = {WAYS, COUNT_OF(WAYS)};

typedef struct section_spec {
    const char *name;
    const option_table *table;
    size_t owner; /* Its offset in the settings. */
} section_spec;

static const section_spec SECTIONS[SETTINGS_END] = {
    {"general", &SETTINGS_OPTIONS, 0},
    {"player-1", &STEERING, offsetof(settings, keys[0])},
    {"player-2", &STEERING, offsetof(settings, keys[1])},
    {"player-3", &STEERING, offsetof(settings, keys[2])},
    {"player-4", &STEERING, offsetof(settings, keys[3])},
    {"snake", &SNAKE_OPTIONS, offsetof(settings, snake)},
    {"ladders", &LADDERS_OPTIONS, offsetof(settings, ladders)},
};

static bool is_key(const option_spec *option)
{
    return (option->traits & OPTION_IN_SETTINGS) != 0;
}

setting setting_first(setting_group group)
{
    setting key = 0;
    for (const section_spec *section = SECTIONS; section < SECTIONS + group; section++) {
        for (size_t i = 0; i < section->table->count; i++) {
            key += is_key(&section->table->rows[i]);
        }
    }
    assert(key <= SETTINGS_MAX_KEYS);
    return key;
}

typedef struct key_spec {
    const section_spec *section;
    const option_spec *option;
} key_spec;

static key_spec locate(setting key)
{
    for (const section_spec *section = SECTIONS;; section++) {
        assert(section < SECTIONS + SETTINGS_END);
        for (size_t i = 0; i < section->table->count; i++) {
            if (is_key(&section->table->rows[i]) && key-- == 0) {
                return (key_spec){section, &section->table->rows[i]};
            }
        }
    }
}

const char *setting_section(setting key)
{
    return locate(key).section->name;
}

const option_spec *setting_option(setting key)
{
    return locate(key).option;
}

const char *setting_name(setting key)
{
    return setting_option(key)->name;
}

setting setting_find(const char *section, const char *name)
{
    setting key = 0;
    for (const section_spec *at = SECTIONS; at < SECTIONS + SETTINGS_END; at++) {
        const bool here = sp_same_word(section, at->name);
        for (size_t i = 0; i < at->table->count; i++) {
            const option_spec *option = &at->table->rows[i];
            if (here && is_key(option) && sp_same_word(name, option->name)) {
                return key;
            }
            key += is_key(option);
        }
    }
    return SETTING_NONE;
}

option_text setting_format(const settings *s, setting key)
{
    const key_spec spec = locate(key);
    const void *owner = (const char *)s + spec.section->owner;
    return option_is_set(spec.option, owner) ? option_format(spec.option, owner)
                                             : option_print(SETTING_AUTO);
}

sp_status setting_set(settings *s, setting key, const char *text, key_check *check, sp_error *error)
{
    const key_spec spec = locate(key);
    void *owner = (char *)s + spec.section->owner;
    if (spec.option->chosen != 0 && sp_same_word(text, SETTING_AUTO)) {
        option_reset(spec.option, owner);
        return SP_OK;
    }
    const char *objection =
        spec.option->type == &KEY && check != NULL && text[0] != '\0' ? check(text) : NULL;
    if (objection != NULL) {
        return sp_fail(error, SP_ERR_INVALID, "'%s' cannot steer: %s", sp_quote(text).text,
                       objection);
    }
    return option_set(spec.option, owner, text, error);
}
