/* Changing a Snake set-up a step at a time, as a form does. It is normalised after each. */
#ifndef OPTIONS_SNAKE_CHOICES_H
#define OPTIONS_SNAKE_CHOICES_H

#include "base/rng.h"
#include "options/snake_options.h"

/* Returns why a form cannot change an option, or NULL. */
const char *snake_choices_forbid(const snake_setup *setup, const option_spec *option);

/*
 * Returns the game that a form's choices stand for, which borrows whatever they own. The length
 * that was chosen is for the other formats, and not for a campaign or a daily game.
 */
snake_setup snake_choices_for_play(const snake_setup *setup);

int snake_choices_rule_count(void);

void snake_choices_step(snake_setup *setup, const option_spec *option, int step);

/* Returns why the switch of `rule`, a set of one, cannot be changed, or NULL. */
const char *snake_choices_forbid_rule(const snake_setup *setup, sp_snake_rules rule);

void snake_choices_switch_rule(snake_setup *setup, sp_snake_rules rule);

/* Replaces the rules with two or three others that go together, in a format that takes any. */
void snake_choices_shuffle(snake_setup *setup, sp_rng *rng);

#endif
