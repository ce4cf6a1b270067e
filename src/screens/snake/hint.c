#include "screens/snake/hint.h"

#include "options/rule_set.h"

static const int64_t TURN = 5 * NS_PER_SECOND;

rule_hints hint_new_rules(app_context *app, sp_snake_rules rules)
{
    rule_hints hints = {0};
    sp_snake_rules unmet = rules & ~app->prefs.rules_met;
    while (hints.count < MOST_HINTS && unmet != 0) {
        const sp_snake_rule *rule = rule_set_take(&unmet);
        hints.rules[hints.count++] = rule;
        app->prefs.rules_met |= sp_snake_rules_named(rule->name);
        app->prefs_touched = true;
    }
    return hints;
}

const sp_snake_rule *hint_current(const rule_hints *hints)
{
    if (hints->played >= hints->count * TURN) {
        return NULL;
    }
    return hints->rules[(hints->played > 0 ? hints->played : hints->waited) / TURN % hints->count];
}

bool hint_wait(rule_hints *hints, int64_t elapsed)
{
    const int64_t last_turn = hints->count > 1 ? (hints->count - 1) * TURN : 0;
    hints->waited = MIN(hints->waited + elapsed, last_turn);
    return hints->waited < last_turn;
}
