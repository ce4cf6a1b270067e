/* How the options of Snakes and Ladders are spelt, and how they fit together. */
#include "options/ladders_setup.h"
#include "support/suite.h"

static void set(ladders_setup *setup, const char *name, const char *text)
{
    sp_error error = {0};
    ck_assert_msg(ladders_setup_set(setup, name, text, &error) == SP_OK, "%s", error.message);
}

static void assert_name(const ladders_setup *setup, int seat, const char *expected)
{
    char name[SP_LADDERS_NAME_SIZE];
    ladders_setup_name(setup, seat, name);
    ck_assert_str_eq(name, expected);
}

START_TEST(names_are_trimmed_and_computers_sit_last)
{
    ladders_setup setup = ladders_setup_default();
    set(&setup, "players", " Zoë ,\tMary Ann");
    set(&setup, "computers", "1");
    assert_name(&setup, 0, "Zoë");
    assert_name(&setup, 1, "Mary Ann");
    assert_name(&setup, 2, "Computer");

    set(&setup, "players", "1");
    set(&setup, "computers", "2");
    assert_name(&setup, 0, "Player 1");
    assert_name(&setup, 1, "Computer 1");
    assert_name(&setup, 2, "Computer 2");
}
END_TEST

START_TEST(the_finish_follows_the_dice_unless_it_is_chosen)
{
    ladders_setup setup = ladders_setup_default();
    set(&setup, "dice", "d20");
    ck_assert(setup.rules.dice.count == 1 && setup.rules.dice.sides == 20);
    ck_assert(ladders_setup_rules(&setup).finish == SP_FINISH_EXACT);
    set(&setup, "dice", "6D100");
    ck_assert(ladders_setup_rules(&setup).finish == SP_FINISH_BOUNCE);
    set(&setup, "finish", "Exact");
    ck_assert(ladders_setup_rules(&setup).finish == SP_FINISH_EXACT);
}
END_TEST

START_TEST(a_refused_value_changes_nothing)
{
    const char *const mistakes[][2] = {{"players", "Cy,,Di"}, {"players", "7"}, {"finish", "soon"},
                                       {"squares", "3"},      {"seed", "-1"},   {"jumps", "none"},
                                       {"colour", "red"}};
    ladders_setup setup = ladders_setup_default();
    set(&setup, "players", "Ada");
    set(&setup, "jumps", "single");
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        ck_assert(ladders_setup_set(&setup, mistakes[i][0], mistakes[i][1], NULL) ==
                  SP_ERR_INVALID);
    }
    assert_name(&setup, 0, "Ada");
    ck_assert(setup.people == 1 && setup.rules.jumps == SP_JUMPS_SINGLE);
    ck_assert(!setup.has_finish && !setup.has_squares && !setup.has_seed);
}
END_TEST

SUITE(names_are_trimmed_and_computers_sit_last, the_finish_follows_the_dice_unless_it_is_chosen,
      a_refused_value_changes_nothing)
