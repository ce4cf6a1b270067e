/* The table of the options of Snakes and Ladders. Their owner is a ladders_setup. */
#ifndef OPTIONS_LADDERS_OPTIONS_H
#define OPTIONS_LADDERS_OPTIONS_H

#include "options/ladders_setup.h"
#include "options/option.h"

/* In the order of the help, the settings file and the form. */
extern const option_table LADDERS_OPTIONS;

extern const option_word LADDERS_FINISHES[];

#endif
