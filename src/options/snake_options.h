/* Snake's options as members of a set, for the files that implement the set-up. */
#ifndef OPTIONS_SNAKE_OPTIONS_H
#define OPTIONS_SNAKE_OPTIONS_H

#include "options/snake_setup.h"

enum {
    OPTION_MODE = 1 << 0,
    OPTION_LEVEL = 1 << 1,
    OPTION_SIZE = 1 << 2,
    OPTION_WIDTH = 1 << 3,
    OPTION_HEIGHT = 1 << 4,
    OPTION_SPEED = 1 << 5,
    OPTION_RISING = 1 << 6,
    OPTION_SEED = 1 << 7,
    OPTION_START = 1 << 8,
    OPTION_FOOD = 1 << 9,
    OPTION_FOOD_AT = 1 << 10,
    OPTION_WRAP = 1 << 11,
    OPTION_REVERSE = 1 << 12,
    OPTION_AUTOPILOT = 1 << 13,
    OPTION_PLAYERS = 1 << 14,
    OPTION_RIVALS = 1 << 15,
    OPTION_STRENGTH = 1 << 16,
    OPTION_ROUNDS = 1 << 17,
    OPTION_GOAL = 1 << 18,
    OPTION_DATE = 1 << 19,
    OPTION_STAGE = 1 << 20,
    OPTION_SIDES = OPTION_SIZE | OPTION_WIDTH | OPTION_HEIGHT,
    OPTION_SEATS = OPTION_PLAYERS | OPTION_RIVALS
};

/* Returns the set of just that option, which is empty for an unknown name. */
snake_options snake_option_named(const char *name);

/* Returns the name of the first option in a set. */
const char *snake_option_name(snake_options options);

#endif
