/* The rules of Snakes and Ladders in a player's words. */
#include "report/rule_words.h"
#include "support/suite.h"

START_TEST(a_summary_has_the_dice_the_finish_and_each_house_rule)
{
    char text[RULE_WORDS_SIZE];
    rule_words_summary((sp_ladders_rules){.dice = {1, 6}}, text);
    ck_assert_str_eq(text, "One die · exact roll wins");
    rule_words_summary((sp_ladders_rules){.dice = {2, 8},
                                          .finish = SP_FINISH_BOUNCE,
                                          .jumps = SP_JUMPS_SINGLE,
                                          .six_again = true,
                                          .six_to_enter = true,
                                          .bump = true},
                       text);
    ck_assert_str_eq(text, "Two 8-sided dice · bounce back · one jump a roll · "
                           "throw 16 to go again · throw 16 to start · bumping");
}
END_TEST

START_TEST(a_stored_title_is_reworded_only_if_its_rules_can_be_read)
{
    static const char DAMAGED[] = "Snakes and Ladders · 100 squares · 0d6";
    char text[RULE_WORDS_SIZE];
    rule_words_score_title("Snakes and Ladders · 100 squares · 2d6 · bounce back · six again",
                           text);
    ck_assert_str_eq(
        text, "Snakes and Ladders · 100 squares · two dice · bounce back · throw 12 to go again");
    rule_words_score_title(DAMAGED, text);
    ck_assert_str_eq(text, DAMAGED);
}
END_TEST

SUITE(a_summary_has_the_dice_the_finish_and_each_house_rule,
      a_stored_title_is_reworded_only_if_its_rules_can_be_read)
