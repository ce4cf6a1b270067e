/*
 * An option is one row of a table. The flags, help, manual, settings, records, score keys and forms
 * all read that row. Its value is a member of a struct, which is called its owner.
 */
#ifndef OPTIONS_OPTION_H
#define OPTIONS_OPTION_H

#include <stdbool.h>
#include <stddef.h>

#include <serpentine/error.h>

#include "options/command.h"

enum {
    OPTION_TEXT_SIZE = 4096,
    OPTION_TITLE_SIZE = 96
};

/* A value as a flag spells it. */
typedef struct option_text {
    char text[OPTION_TEXT_SIZE];
} option_text;

/* A value as a player sees it. */
typedef struct option_view {
    char title[OPTION_TITLE_SIZE];
    const char *hint;
} option_view;

/* One of the values that an option may have. A list of them ends with a row of zeros. */
typedef struct option_word {
    const char *name;        /* In flags and files. It never changes. */
    const char *title;       /* On a form. */
    const char *hint;        /* On a form, or NULL for the option's own. */
    const char *score_title; /* In the title of a score table, or NULL if it goes unsaid. */
} option_word;

typedef enum option_trait {
    OPTION_IN_SETTINGS = 1 << 0,
    OPTION_IN_SCORES = 1 << 1, /* Each value has score tables of its own. */
    OPTION_IN_1_0 = 1 << 2,    /* 1.0.0 knows it. Others are stored only when they must be. */
    OPTION_COSMETIC = 1 << 3,  /* A reader that ignores it still plays the same game. */
    OPTION_SLIDER = 1 << 4,
    SETTING_IN_1_0 = OPTION_IN_SETTINGS | OPTION_IN_1_0
} option_trait;

/* How a record holds a value. */
typedef enum option_storage {
    STORED_AS_TEXT,
    STORED_AS_BOOL,
    STORED_AS_INT
} option_storage;

typedef struct option_spec option_spec;

typedef struct option_type {
    /* On failure it changes nothing. */
    sp_status (*parse)(const option_spec *option, void *owner, const char *text, sp_error *error);
    /* The rest are NULL where no row needs them. */
    option_text (*format)(const option_spec *option, const void *owner);
    void (*step)(const option_spec *option, void *owner, int step);
    option_view (*show)(const option_spec *option, const void *owner);
    option_storage storage;
} option_type;

struct option_spec {
    const char *name; /* Of the flag, and of the key in the settings. It never changes. */
    const option_type *type;
    size_t offset; /* Of the member in the owner. */
    size_t chosen; /* Of a bool that says that it was set, or 0 if it always has a value. */
    unsigned traits;

    int min, max;
    int base;                 /* The flag's number less the member's: 1 where flags count from 1. */
    const int *steps;         /* The rising numbers that a form offers, then 0; or NULL for all. */
    const option_word *words; /* The member is an index into these. */
    const char *(*name_at)(size_t index); /* Further words that it takes, and then NULL. */

    const char *usual;  /* The default, as a flag spells it, or NULL for zero. */
    const char *stored; /* Its key in a record, or NULL. */
    const char *frozen; /* Its value in a record that lacks the key. It never changes. */

    unsigned commands; /* Those that take it as a flag. */
    const char *value; /* What the help calls its value, or NULL if the flag takes none. */
    const char *help;
    const char *unset; /* What the help gives as the default, where that is not `usual`. */

    const char *label; /* On a form, or NULL if it is on none. */
    const char *hint;
    const char *comment; /* Above its key in a new settings file, or NULL. */
};

typedef struct option_table {
    const option_spec *rows;
    size_t count;
} option_table;

extern const option_type OPTION_SWITCH;     /* A bool. Any words are for off and on. */
extern const option_type OPTION_OFF_SWITCH; /* A bool that is true when the option is off. */
extern const option_type OPTION_NUMBER;     /* An int from `min` to `max`. */
extern const option_type OPTION_LISTED;     /* An int that is one of `steps`. */
extern const option_type OPTION_WORD;       /* An int or enum. */
extern const option_type OPTION_SEED;       /* A uint64_t. */
extern const option_type
    OPTION_NAME; /* A player's name, which may be empty unless it has a default. */

/* Finds a row by its name, in any case, or is NULL. */
const option_spec *option_find(option_table table, const char *name);

void *option_member(const option_spec *option, void *owner);

/* Returns the member of an option whose type has an int. */
int option_int(const option_spec *option, const void *owner);

/* Returns whether a switch is on. */
bool option_is_on(const option_spec *option, const void *owner);

/* A failure quotes the value and says what is accepted, and changes nothing. */
sp_status option_set(const option_spec *option, void *owner, const char *text, sp_error *error);

/* Returns false for an option that may be left unset, and is. */
bool option_is_set(const option_spec *option, const void *owner);

void option_reset(const option_spec *option, void *owner);
void option_reset_all(option_table table, void *owner);

option_text option_format(const option_spec *option, const void *owner);

/* Returns whether an option that 1.0.0 lacks has left its frozen value, and so must be stored. */
bool option_is_news(const option_spec *option, const void *owner);

/* Returns a word that the option takes, or NULL past the last. */
const char *option_word_at(const option_spec *option, size_t index);

/* Adds the words to `text`, as "a, b or c". */
void option_list_words(const option_spec *option, char *text, size_t size);

/* Moves to the next value that a form offers. `step` is -1 or 1. */
void option_step(const option_spec *option, void *owner, int step);

option_view option_show(const option_spec *option, const void *owner);

#endif
