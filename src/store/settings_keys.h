/* The keys of settings.ini: the rows of the option tables that it holds, section by section. */
#ifndef STORE_SETTINGS_KEYS_H
#define STORE_SETTINGS_KEYS_H

#include "store/settings.h"

/* The value of an option that is left unset. */
#define SETTING_AUTO "auto"

/* A key's number, in the order of the file. */
typedef int setting;

enum {
    SETTINGS_VERSION = 1,
    SETTINGS_MAX_KEYS = 128,
    SETTING_VERSION = 0,
    SETTING_NONE = -1
};

/* The runs of keys, in order. */
typedef enum setting_group {
    SETTINGS_GENERAL,
    SETTINGS_STEERING, /* One for each player. */
    SETTINGS_SNAKE = SETTINGS_STEERING + SP_SNAKE_MAX_SNAKES,
    SETTINGS_LADDERS,
    SETTINGS_END
} setting_group;

/* Returns the first key of a group. That of SETTINGS_END is the number of keys. */
setting setting_first(setting_group group);

const char *setting_section(setting key);
const option_spec *setting_option(setting key);
const char *setting_name(setting key);

/* Finds a key, in any case, or returns SETTING_NONE. */
setting setting_find(const char *section, const char *name);

option_text setting_format(const settings *s, setting key);

/* Checks the value alone, and not against other keys. On failure nothing changes. */
sp_status setting_set(settings *s, setting key, const char *text, key_check *check,
                      sp_error *error);

#endif
