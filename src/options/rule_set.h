/* A set of Snake's rules, as text. */
#ifndef OPTIONS_RULE_SET_H
#define OPTIONS_RULE_SET_H

#include <serpentine/error.h>
#include <serpentine/snake_rules.h>

typedef struct rule_set_text {
    char text[512];
} rule_set_text;

/* Reads names, in any order and case, between commas or blanks; or "none". */
sp_status rule_set_parse(const char *text, sp_snake_rules *rules, sp_error *error);

/* Returns "none" or the names, in alphabetical order, so that a set has one spelling for good. */
rule_set_text rule_set_format(sp_snake_rules rules);

/* Removes the rule whose name is first in the alphabet, and returns it, or NULL if there is none.
 */
const sp_snake_rule *rule_set_take(sp_snake_rules *rules);

/* Returns the first rule of `others` that cannot be played with `rules`, as a set, or 0. */
sp_snake_rules rule_set_first_clash(sp_snake_rules rules, sp_snake_rules others);

#endif
