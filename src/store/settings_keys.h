/* The keys of settings.ini, and how each is spelt. */
#ifndef STORE_SETTINGS_KEYS_H
#define STORE_SETTINGS_KEYS_H

#include "store/settings.h"

enum {
    SETTINGS_VERSION = 1,
    SETTINGS_VALUE_SIZE = 4096
};

/* In the order of the file. */
typedef enum setting {
    SETTING_VERSION,
    SETTING_NAME,
    SETTING_VOLUME,
    SETTING_SOUND,
    SETTING_THEME,
    SETTING_REDUCED_MOTION,
    SETTING_TWO_KEYS,
    SETTING_FULLSCREEN,
    SETTING_WINDOW,

    SETTING_STEERING, /* Four for each player. */

    SETTING_MODE = SETTING_STEERING + 4 * SP_SNAKE_MAX_SNAKES,
    SETTING_LEVEL,
    SETTING_SIZE,
    SETTING_SPEED,
    SETTING_RISING,
    SETTING_FOOD,
    SETTING_WRAP,
    SETTING_REVERSE,
    SETTING_PLAYERS,
    SETTING_RIVALS,
    SETTING_STRENGTH,
    SETTING_ROUNDS,
    SETTING_GOAL,
    SETTING_STAGE,

    SETTING_BOARD,
    SETTING_SQUARES,
    SETTING_DICE,
    SETTING_FINISH,
    SETTING_JUMPS,
    SETTING_SIX_AGAIN,
    SETTING_SIX_TO_ENTER,
    SETTING_BUMP,
    SETTING_PEOPLE,
    SETTING_COMPUTERS,
    SETTING_SEAT_NAMES, /* One for each seat. */

    SETTING_COUNT = SETTING_SEAT_NAMES + SP_LADDERS_MAX_PLAYERS
} setting;

typedef struct setting_value {
    char text[SETTINGS_VALUE_SIZE];
} setting_value;

const char *setting_section(setting key);
const char *setting_name(setting key);

/* Returns the comment that goes above the key in a new file, or NULL. */
const char *setting_comment(setting key);

/* Finds a key, in any case. Returns SETTING_COUNT if there is none. */
setting setting_find(const char *section, const char *name);

setting_value setting_format(const settings *s, setting key);

/* Checks the value alone, and not against other keys. On failure nothing changes. */
sp_status setting_set(settings *s, setting key, const char *text, key_check *check,
                      sp_error *error);

#endif
