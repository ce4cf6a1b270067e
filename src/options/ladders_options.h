/* The table of the options of Snakes and Ladders. Their owner is a ladders_setup. */
#ifndef OPTIONS_LADDERS_OPTIONS_H
#define OPTIONS_LADDERS_OPTIONS_H

#include "options/ladders_setup.h"
#include "options/option.h"

/* In the order of the help, the settings file and the form. */
extern const option_table LADDERS_OPTIONS;

extern const option_word LADDERS_FINISHES[];

/* The animals that players move. Each name is that of a sprite in assets/ladders. */
extern const option_word LADDERS_TOKENS[LADDERS_TOKEN_COUNT + 1];

#endif
