/* The types of those of Snake's options that no common type fits. Their owner is a snake_setup. */
#ifndef OPTIONS_SNAKE_TYPES_H
#define OPTIONS_SNAKE_TYPES_H

#include "options/option.h"

extern const option_type SNAKE_TYPE_MODE, SNAKE_TYPE_RULES, SNAKE_TYPE_LEVEL, SNAKE_TYPE_SIZE,
    SNAKE_TYPE_SIDE, SNAKE_TYPE_SPEED, SNAKE_TYPE_START, SNAKE_TYPE_FOOD_AT, SNAKE_TYPE_DATE,
    SNAKE_TYPE_STAGE, SNAKE_TYPE_LIMIT, SNAKE_TYPE_SEATS;

/* Each returns a name, or NULL past the last. */
const char *snake_mode_name_at(size_t index);
const char *snake_rule_name_at(size_t index);
const char *snake_speed_name_at(size_t index);

#endif
