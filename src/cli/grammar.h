/* The table of commands and flags. Parsing and --help both read it, so they cannot disagree. */
#ifndef CLI_GRAMMAR_H
#define CLI_GRAMMAR_H

#include "cli/options.h"
#include "options/option.h"

typedef struct command_spec {
    const char *words; /* What follows the program's name. */
    const char *summary;
    const char *example;
    const char *operand; /* What the help calls it, or NULL if it takes none. */
} command_spec;

enum {
    MAX_FLAGS = 64, /* Of one command. */
    FLAG_HELP_SIZE = 192
};

/* An option as one command takes it. */
typedef struct flag_spec {
    const option_spec *option;
    size_t owner;      /* The offset of the option's owner in the parsed options. */
    const char *usual; /* This command's own default, or NULL. */
    char help[FLAG_HELP_SIZE];
} flag_spec;

typedef struct flag_list {
    flag_spec flags[MAX_FLAGS];
    size_t count;
} flag_list;

extern const command_spec COMMANDS[COMMAND_COUNT];

flag_list flags_of(command_id command);

#endif
