/* Changing a Snake set-up a step at a time, as a form does. It is normalised after each. */
#ifndef OPTIONS_SNAKE_CHOICES_H
#define OPTIONS_SNAKE_CHOICES_H

#include "options/snake_options.h"

void snake_choices_step(snake_setup *setup, const option_spec *option, int step);

/* Returns why the switch of `rule`, a set of one, cannot be changed, or NULL. */
const char *snake_choices_forbid_rule(const snake_setup *setup, sp_snake_rules rule);

void snake_choices_switch_rule(snake_setup *setup, sp_snake_rules rule);

#endif
