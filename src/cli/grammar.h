/* The table of commands and flags. Parsing and --help both read it, so they cannot disagree. */
#ifndef CLI_GRAMMAR_H
#define CLI_GRAMMAR_H

#include "cli/options.h"

typedef struct command_spec {
    const char *words; /* What follows the program's name. */
    const char *summary;
    const char *example;
    const char *operand; /* What the help calls it, or NULL if it takes none. */
} command_spec;

typedef enum flag_kind {
    FLAG_SWITCH, /* Sets the bool at `offset` in the options. */
    FLAG_TEXT,   /* Keeps its value at `offset`. */
    FLAG_THEME,  /* Names a theme. */
    FLAG_SNAKE,  /* Goes to the Snake set-up, under its own name. */
    FLAG_LADDERS /* The same, for Snakes and Ladders. */
} flag_kind;

typedef struct flag_spec {
    const char *name;
    const char *value; /* What the help calls its value, or NULL if it takes none. */
    const char *help;
    unsigned commands; /* A bit for each command that takes it. */
    flag_kind kind;
    size_t offset;
} flag_spec;

enum {
    MAX_FLAGS = 80
};

extern const command_spec COMMANDS[COMMAND_COUNT];
extern const flag_spec FLAGS[];
extern const size_t FLAG_COUNT;

static inline bool flag_applies(const flag_spec *flag, command_id command)
{
    return (flag->commands >> command & 1U) != 0;
}

#endif
