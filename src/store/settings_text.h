/* The text of settings.ini: where each key is, and changing one without disturbing the rest. */
#ifndef STORE_SETTINGS_TEXT_H
#define STORE_SETTINGS_TEXT_H

#include "store/settings_keys.h"

enum {
    SETTINGS_FILE_LIMIT = 256 * 1024
};

typedef struct setting_place {
    int line;          /* From 1, or 0 if the key is not in the file. */
    size_t start, end; /* Of the value, with any quotes. */
} setting_place;

typedef struct settings_text {
    const char *path;
    setting_place places[SETTINGS_MAX_KEYS];
    char bytes[SETTINGS_FILE_LIMIT + 1];
} settings_text;

/* Finds the keys. Unless `n` is NULL, it notes lines that are bad, unknown or repeated. */
void settings_text_scan(settings_text *t, notes *n);

/* Returns the value of a key that is in the file, without its quotes. */
option_text settings_text_get(const settings_text *t, setting key);

/* Changes or adds a key. It refuses a value that a line cannot hold, and a file grown too large. */
sp_status settings_text_put(settings_text *t, setting key, const char *value, sp_error *error);

/* Notes a problem with a line. */
void settings_text_warn(const settings_text *t, int line, const char *problem, notes *n);

#endif
