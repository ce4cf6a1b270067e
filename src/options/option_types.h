/* The parts of the common types, from which an option with a type of its own may be made. */
#ifndef OPTIONS_OPTION_TYPES_H
#define OPTIONS_OPTION_TYPES_H

#include "base/macros.h"
#include "options/option.h"

option_text option_print(const char *format, ...) PRINTF_LIKE(1, 2);
option_view option_title(const char *format, ...) PRINTF_LIKE(1, 2);

void option_put_int(const option_spec *option, void *owner, int value);

sp_status option_parse_word(const option_spec *option, void *owner, const char *text,
                            sp_error *error);
option_text option_format_word(const option_spec *option, const void *owner);

sp_status option_parse_number(const option_spec *option, void *owner, const char *text,
                              sp_error *error);
option_text option_format_number(const option_spec *option, const void *owner);
void option_step_number(const option_spec *option, void *owner, int step);
option_view option_show_number(const option_spec *option, const void *owner);

/* For a member that is an array of char. */
option_text option_format_string(const option_spec *option, const void *owner);

/* Returns the next of `steps`, which rise and end with 0, above or below `value`; or `value`. */
int option_next_step(const int *steps, int value, int step);

/* Steps round the numbers below `count`. */
int option_step_round(int value, int step, int count);

/* Moves the other group's size if it must, to keep from 1 to `most` seats in all. */
void option_fit_seats(int changed, int *other, int most);

#endif
