/* A set of rules is one game, however it is spelt. */
#include "options/snake_choices.h"
#include "store/score_rules.h"
#include "support/suite.h"

static score_table table_of(const char *mode, const char *rules, const char *length)
{
    snake_setup setup = snake_setup_default();
    require(snake_setup_set(&setup, "mode", mode, NULL) == SP_OK);
    require(snake_setup_set(&setup, "rules", rules, NULL) == SP_OK);
    require(snake_setup_set(&setup, "length", length, NULL) == SP_OK);
    return score_rules_of_snake(&setup);
}

START_TEST(a_preset_shares_its_table_with_its_rule)
{
    const score_table table = table_of("classic", "WALLS", "1");
    ck_assert_str_eq(table.key, "snake walls size=24x16 speed=8 food=1 reverse=ignore");
    ck_assert_str_eq(table.title, "Walls · 24 × 16 · speed 8");
}
END_TEST

START_TEST(rules_and_length_have_one_spelling_in_a_key)
{
    const score_table table = table_of("portals", "walls, Poison", "5");
    ck_assert_str_eq(table.key, "snake classic size=24x16 speed=8 food=1 reverse=ignore "
                                "rules=poison,portals,walls length=5");
}
END_TEST

START_TEST(an_unknown_rule_is_told_the_nearest)
{
    snake_setup setup = snake_setup_default();
    sp_error error;
    ck_assert_int_eq(snake_setup_set(&setup, "rules", "walls,posion", &error), SP_ERR_INVALID);
    assert_contains(error.message, "'posion' is not a rule: the nearest is poison");
}
END_TEST

START_TEST(a_switch_adds_its_rule_and_disables_what_clashes)
{
    const sp_snake_rules peaceful = sp_snake_rules_named("peaceful");
    const sp_snake_rules mines = sp_snake_rules_named("mines");
    snake_setup setup = snake_setup_default();
    snake_choices_switch_rule(&setup, peaceful);
    ck_assert(setup.mode == MODE_PEACEFUL && snake_setup_rules(&setup) == peaceful);
    assert_contains(snake_choices_forbid_rule(&setup, mines), "kills");
    snake_choices_switch_rule(&setup, peaceful);
    ck_assert(snake_setup_rules(&setup) == 0 && snake_choices_forbid_rule(&setup, mines) == NULL);
}
END_TEST

SUITE(a_switch_adds_its_rule_and_disables_what_clashes, a_preset_shares_its_table_with_its_rule,
      rules_and_length_have_one_spelling_in_a_key, an_unknown_rule_is_told_the_nearest)
