/* The table of Snake's options. Their owner is a snake_setup. */
#ifndef OPTIONS_SNAKE_OPTIONS_H
#define OPTIONS_SNAKE_OPTIONS_H

#include "options/option.h"
#include "options/snake_setup.h"

/* In the order of the help, the settings file and the form. */
extern const option_table SNAKE_OPTIONS;

extern const option_word SNAKE_REVERSALS[];
extern const option_word SNAKE_STRENGTHS[];

/* Returns the set of just this row of the table. */
snake_options snake_option_bit(const option_spec *option);

/* Sets a row of the table, and notes that it was given. */
sp_status snake_option_set(const option_spec *option, snake_setup *setup, const char *text,
                           sp_error *error);

#endif
