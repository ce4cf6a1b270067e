/* What the player has chosen, kept in settings.ini. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "options/ladders_setup.h"
#include "options/option.h"
#include "options/snake_setup.h"
#include "store/folder.h"

enum {
    SETTINGS_KEY_SIZE = 32,
    SETTINGS_THEMES = 5,
    SETTINGS_GRAPHICS_SIZE = 64,
    SETTINGS_LOUDEST = 100,
    SETTINGS_LEAST_WIDTH = 480,
    SETTINGS_LEAST_HEIGHT = 360,
    SETTINGS_LONGEST_SIDE = 16384
};

extern const option_word SETTINGS_THEME_WORDS[];

/* The keys of [general], whose owner is the settings. Those with a label are on the screen. */
extern const option_table SETTINGS_OPTIONS;

/* It owns nothing, so it is copied by assignment: its Snake set-up has no food list or mazes. */
typedef struct settings {
    int version;                                          /* Of the file. */
    char name[SP_LADDERS_NAME_SIZE];                      /* The current profile's. Never empty. */
    char keys[SP_SNAKE_MAX_SNAKES][4][SETTINGS_KEY_SIZE]; /* Up, right, down, left, by name. */
    int volume;                                           /* 0 to 100. */
    int music;                                            /* The same, for the music. */
    bool muted;
    int theme;
    bool reduced_motion;
    bool two_keys;
    bool fullscreen;
    int width, height;                     /* Of the window, or 0 for the usual size. */
    char graphics[SETTINGS_GRAPHICS_SIZE]; /* What was learnt of the display, or "". */
    sp_snake_rules rules_met;              /* Those whose hint has been shown. */
    snake_setup snake;                     /* The last set-up of each game. */
    ladders_setup ladders;
} settings;

settings settings_default(void);

/* Returns why a key cannot steer, or NULL. Only the platform knows the names of keys. */
typedef const char *key_check(const char *name);

/* Reads the file, if there is one. A bad value is noted, and only its key keeps the default. */
settings settings_load(const folder *f, key_check *check, notes *n);

/* The same, but it checks no keys, notes nothing and changes no file. */
settings settings_peek(const folder *f);

/* Returns whether the file would hold them differently. */
bool settings_differ(const settings *a, const settings *b);

/*
 * Writes what differs from `before` into the file, and leaves the rest of it as it was typed, or as
 * another copy left it. Returns false for a failure that is worth trying again.
 */
bool settings_save(const folder *f, const settings *before, const settings *now, notes *n);

#endif
