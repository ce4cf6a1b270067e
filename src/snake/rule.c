/* The catalogue of rules. */
#include "snake/rule.h"

#include <limits.h>

#include "base/text.h"

const sp_rule *const SP_RULES[SP_RULE_COUNT] = {
#define RULE(name) &SP_RULE_##name,
#include "snake/rules/list.h"
#undef RULE
};

_Static_assert(SP_RULE_COUNT < sizeof(sp_snake_rules) * CHAR_BIT, "each rule needs a bit");

/* A rule with the one trait cannot be played with a rule that has the other. */
static const struct {
    unsigned one, other;
    const char *reason;
} CLASHES[] = {
    {SP_RULE_HARMLESS, SP_RULE_DEADLY, "one kills, and under the other nothing does"},
    {SP_RULE_HARMLESS, SP_RULE_KEEPS_TAIL, "a snake would box itself in, and wait for ever"},
    {SP_RULE_KEEPS_TAIL, SP_RULE_SHORTENS, "one keeps the whole tail, and the other takes it away"},
    {SP_RULE_SERVES, SP_RULE_SERVES, "each brings the food in its own way"},
};

const sp_snake_rule *sp_snake_rule_at(size_t index)
{
    return index < SP_RULE_COUNT ? &SP_RULES[index]->about : NULL;
}

sp_snake_rules sp_snake_rules_named(const char *name)
{
    for (size_t i = 0; i < SP_RULE_COUNT; i++) {
        if (sp_same_word(name, SP_RULES[i]->about.name)) {
            return 1U << i;
        }
    }
    return 0;
}

sp_snake_rules sp_snake_rules_with(unsigned traits)
{
    sp_snake_rules rules = 0;
    for (size_t i = 0; i < SP_RULE_COUNT; i++) {
        rules |= (SP_RULES[i]->about.traits & traits) != 0 ? 1U << i : 0;
    }
    return rules;
}

const sp_snake_rule *sp_snake_rules_first(sp_snake_rules rules)
{
    size_t index = 0;
    while (index < SP_RULE_COUNT && (rules >> index & 1U) == 0) {
        index++;
    }
    return sp_snake_rule_at(index);
}

/* Returns whether a rule can be taken from each set, and not the same from both. */
static bool hold_two(sp_snake_rules a, sp_snake_rules b)
{
    return a != 0 && b != 0 && (a != b || (a & (a - 1)) != 0);
}

const char *sp_snake_rules_clash(sp_snake_rules a, sp_snake_rules b)
{
    for (size_t i = 0; i < COUNT_OF(CLASHES); i++) {
        const sp_snake_rules one = sp_snake_rules_with(CLASHES[i].one);
        const sp_snake_rules other = sp_snake_rules_with(CLASHES[i].other);
        if (hold_two(a & one, b & other) || hold_two(a & other, b & one)) {
            return CLASHES[i].reason;
        }
    }
    return NULL;
}
