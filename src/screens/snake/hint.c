#include "screens/snake/hint.h"

#include "options/rule_set.h"

enum {
    MOST_HINTS = 3 /* In one game, since each covers the bar for a while. The rest wait. */
};

void hint_new_rules(app_context *app, sp_snake_rules rules)
{
    sp_snake_rules unmet = rules & ~app->prefs.rules_met;
    for (int shown = 0; shown < MOST_HINTS && unmet != 0; shown++) {
        const sp_snake_rule *rule = rule_set_take(&unmet);
        toasts_say(&app->messages, "%s: %s", rule->title, rule->summary);
        app->prefs.rules_met |= sp_snake_rules_named(rule->name);
        app->prefs_touched = true;
    }
}
