/* The line that explains a rule, the first time that it is played. */
#ifndef SCREENS_SNAKE_HINT_H
#define SCREENS_SNAKE_HINT_H

#include "app/app.h"

enum {
    MOST_HINTS = 3 /* In one game. The rest wait for another. */
};

/* Start from zero. */
typedef struct rule_hints {
    const sp_snake_rule *rules[MOST_HINTS];
    int count;
    int64_t waited, played; /* Their time so far: before the start, and in play. */
} rule_hints;

/* Returns hints for those of `rules` that are new to the player, and notes that in the settings. */
rule_hints hint_new_rules(app_context *app, sp_snake_rules rules);

/* Returns the rule to explain, or NULL. Each has a turn before the start, and another in play. */
const sp_snake_rule *hint_current(const rule_hints *hints);

/* Lets time pass before the start. Returns whether another turn is to come. */
bool hint_wait(rule_hints *hints, int64_t elapsed);

#endif
