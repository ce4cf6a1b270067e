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
    int64_t played; /* Time for which they have been up in play. */
} rule_hints;

/* Returns hints for those of `rules` that are new to the player, and notes that in the settings. */
rule_hints hint_new_rules(app_context *app, sp_snake_rules rules);

/* Returns the rule to explain, or NULL. They take turns by `now` until play begins, and then each
 * has one turn more. */
const sp_snake_rule *hint_current(const rule_hints *hints, int64_t now);

#endif
