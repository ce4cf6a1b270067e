#include "options/snake_choices.h"

#include "options/option_types.h"

void snake_choices_step(snake_setup *setup, const option_spec *option, int step)
{
    option_step(option, setup, step);
    if (option_member(option, setup) == &setup->players) {
        option_fit_seats(setup->players, &setup->rivals, SP_SNAKE_MAX_SNAKES);
    } else if (option_member(option, setup) == &setup->rivals) {
        option_fit_seats(setup->rivals, &setup->players, SP_SNAKE_MAX_SNAKES);
    }
    snake_setup_normalise(setup);
}

const char *snake_choices_forbid_rule(const snake_setup *setup, sp_snake_rules rule)
{
    const char *reason = snake_setup_forbids(setup, "rules");
    if (reason != NULL) {
        return reason;
    }
    if ((rule & sp_snake_rules_with(SP_RULE_ADDS_TWIN)) != 0 && snake_setup_snakes(setup) > 1) {
        return "a twin is for one snake alone";
    }
    return sp_snake_rules_clash(rule, snake_setup_rules(setup) & ~rule);
}

void snake_choices_switch_rule(snake_setup *setup, sp_snake_rules rule)
{
    snake_setup_expand_preset(setup);
    setup->rules.rules ^= rule;
    snake_setup_normalise(setup);
}
