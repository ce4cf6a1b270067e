#include "options/rule_set.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"

enum {
    NAME_SIZE = 32
};

static const char SEPARATORS[] = ", \t";
static const char NONE[] = "none";

static size_t least(size_t a, size_t b)
{
    return MIN(a, b);
}

/* Counts the letters to add, drop or change to make `typed` into `name`. */
static size_t edit_distance(const char *typed, const char *name)
{
    const size_t length = strlen(typed);
    size_t costs[NAME_SIZE] = {0};
    for (size_t i = 0; i <= length; i++) {
        costs[i] = i;
    }
    for (; *name != '\0'; name++) {
        size_t diagonal = costs[0]++;
        for (size_t i = 1; i <= length; i++) {
            const size_t changed = diagonal + (tolower((unsigned char)typed[i - 1]) != *name);
            const size_t skipped = least(costs[i], costs[i - 1]) + 1;
            diagonal = costs[i];
            costs[i] = least(changed, skipped);
        }
    }
    return costs[length];
}

static const char *nearest_name(const char *typed)
{
    const char *nearest = sp_snake_rule_at(0)->name;
    for (size_t i = 1; sp_snake_rule_at(i) != NULL; i++) {
        const char *name = sp_snake_rule_at(i)->name;
        nearest = edit_distance(typed, name) < edit_distance(typed, nearest) ? name : nearest;
    }
    return nearest;
}

sp_status rule_set_parse(const char *text, sp_snake_rules *rules, sp_error *error)
{
    sp_snake_rules found = 0;
    for (text += strspn(text, SEPARATORS); *text != '\0'; text += strspn(text, SEPARATORS)) {
        const size_t length = strcspn(text, SEPARATORS);
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)MIN(length, sizeof name - 1), text);
        const sp_snake_rules rule = sp_snake_rules_named(name);
        if (rule == 0 && !sp_same_word(name, NONE)) {
            return sp_fail(error, SP_ERR_INVALID,
                           "'%s' is not a rule: the nearest is %s, and 'serpentine snake rules' "
                           "lists them all",
                           sp_quote_bytes(text, length).text, nearest_name(name));
        }
        found |= rule;
        text += length;
    }
    *rules = found;
    return SP_OK;
}

const sp_snake_rule *rule_set_take(sp_snake_rules *rules)
{
    const sp_snake_rule *first = NULL;
    sp_snake_rules taken = 0;
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        const sp_snake_rule *rule = sp_snake_rule_at(i);
        if ((*rules >> i & 1U) != 0 && (first == NULL || strcmp(rule->name, first->name) < 0)) {
            first = rule;
            taken = (sp_snake_rules)1 << i;
        }
    }
    *rules &= ~taken;
    return first;
}

rule_set_text rule_set_format(sp_snake_rules rules)
{
    rule_set_text list = {""};
    sp_append(list.text, sizeof list.text, "%s", rules == 0 ? NONE : "");
    for (const sp_snake_rule *rule; (rule = rule_set_take(&rules)) != NULL;) {
        sp_append(list.text, sizeof list.text, "%s%s", rule->name, rules != 0 ? "," : "");
    }
    return list;
}

sp_snake_rules rule_set_first_clash(sp_snake_rules rules, sp_snake_rules others)
{
    for (sp_snake_rules one = 1; one != 0 && one <= others; one <<= 1) {
        if (sp_snake_rules_clash(rules & ~one, others & one) != NULL) {
            return one;
        }
    }
    return 0;
}
