#include "options/snake_choices.h"

#include "options/option_types.h"

static bool has_own_length(const snake_setup *setup)
{
    return snake_setup_format_spec(setup)->brings[BRINGS_RULES] != NULL;
}

const char *snake_choices_forbid(const snake_setup *setup, const option_spec *option)
{
    if (option == option_find(SNAKE_OPTIONS, "length") && has_own_length(setup)) {
        return "everyone starts this game at the same length";
    }
    return snake_setup_forbids(setup, option->name);
}

snake_setup snake_choices_for_play(const snake_setup *setup)
{
    snake_setup played = *setup;
    if (has_own_length(setup)) {
        option_reset(option_find(SNAKE_OPTIONS, "length"), &played);
    }
    return played;
}

int snake_choices_rule_count(void)
{
    int count = 0;
    while (sp_snake_rule_at((size_t)count) != NULL) {
        count++;
    }
    return count;
}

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
    if ((rule & sp_snake_rules_with(SP_RULE_HARMLESS)) != 0 && setup->rivals > 0) {
        return "rivals need a game where snakes are knocked out";
    }
    return sp_snake_rules_clash(rule, snake_setup_rules(setup) & ~rule);
}

void snake_choices_switch_rule(snake_setup *setup, sp_snake_rules rule)
{
    snake_setup_expand_preset(setup);
    setup->rules.rules ^= rule;
    snake_setup_normalise(setup);
}

/* Adds any rule that fits, but for those of `barred`. */
static void add_random_rule(snake_setup *setup, sp_snake_rules barred, sp_rng *rng)
{
    sp_snake_rules picked = 0;
    uint32_t fitting = 0;
    for (int i = 0; i < snake_choices_rule_count(); i++) {
        const sp_snake_rules rule = (sp_snake_rules)1 << i;
        if ((rule & (barred | setup->rules.rules)) == 0 &&
            snake_choices_forbid_rule(setup, rule) == NULL && sp_rng_below(rng, ++fitting) == 0) {
            picked = rule;
        }
    }
    setup->rules.rules |= picked;
}

void snake_choices_shuffle(snake_setup *setup, sp_rng *rng)
{
    snake_setup_expand_preset(setup);
    const sp_snake_rules before = setup->rules.rules;
    const sp_snake_rules dropped = before & (0U - before); /* One goes, so the mix is always new. */
    setup->rules.rules = 0;
    for (uint32_t left = 2 + sp_rng_below(rng, 2); left > 0; left--) {
        add_random_rule(setup, dropped, rng);
    }
    snake_setup_normalise(setup);
}
