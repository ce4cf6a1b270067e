#include "screens/ladders/rule_words.h"

#include <stdio.h>

#include "base/text.h"
#include "options/ladders_options.h"

enum {
    USUAL_SIDES = 6
};

const char *rule_words_finish(sp_ladders_finish finish)
{
    const char *said = LADDERS_FINISHES[finish].score_title;
    return said != NULL ? said : "exact roll wins";
}

void rule_words_summary(sp_ladders_rules rules, char text[RULE_WORDS_SIZE])
{
    static const char *const COUNTS[SP_DICE_MAX_COUNT] = {"One",  "Two",  "Three",
                                                          "Four", "Five", "Six"};
    const int highest = rules.dice.count * rules.dice.sides;
    snprintf(text, RULE_WORDS_SIZE, "%s", COUNTS[rules.dice.count - 1]);
    if (rules.dice.sides != USUAL_SIDES) {
        sp_append(text, RULE_WORDS_SIZE, " %d-sided", rules.dice.sides);
    }
    sp_append(text, RULE_WORDS_SIZE, " %s · %s", rules.dice.count == 1 ? "die" : "dice",
              rule_words_finish(rules.finish));
    if (rules.six_again) {
        sp_append(text, RULE_WORDS_SIZE, " · %d rolls again", highest);
    }
    if (rules.six_to_enter) {
        sp_append(text, RULE_WORDS_SIZE, " · %d to enter", highest);
    }
    if (rules.bump) {
        sp_append(text, RULE_WORDS_SIZE, " · bumping");
    }
}
