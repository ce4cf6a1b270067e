#include "report/rule_words.h"

#include <ctype.h>
#include <string.h>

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

static void add_dice(char text[RULE_WORDS_SIZE], sp_dice_shape dice, bool either)
{
    static const char *const COUNTS[SP_DICE_MAX_COUNT] = {"One",  "Two",  "Three",
                                                          "Four", "Five", "Six"};
    sp_append(text, RULE_WORDS_SIZE, "%s", either ? "Pick one of two" : COUNTS[dice.count - 1]);
    if (dice.sides != USUAL_SIDES) {
        sp_append(text, RULE_WORDS_SIZE, " %d-sided", dice.sides);
    }
    sp_append(text, RULE_WORDS_SIZE, " %s", dice.count == 1 && !either ? "die" : "dice");
}

static void add_house_rules(char text[RULE_WORDS_SIZE], sp_ladders_rules rules)
{
    const int top = rules.dice.count * rules.dice.sides;
    if (rules.jumps == SP_JUMPS_SINGLE) {
        sp_append(text, RULE_WORDS_SIZE, " · one jump a roll");
    }
    if (rules.six_again) {
        sp_append(text, RULE_WORDS_SIZE, " · throw %d to go again", top);
    }
    if (rules.six_to_enter) {
        sp_append(text, RULE_WORDS_SIZE, " · throw %d to start", top);
    }
    if (rules.bump) {
        sp_append(text, RULE_WORDS_SIZE, " · bumping");
    }
}

void rule_words_summary(sp_ladders_rules rules, char text[RULE_WORDS_SIZE])
{
    text[0] = '\0';
    add_dice(text, rules.dice, rules.either_die);
    sp_append(text, RULE_WORDS_SIZE, " · %s", rule_words_finish(rules.finish));
    add_house_rules(text, rules);
}

/* Reads what follows the number of squares in a stored title. */
static bool read_rules(const char *text, sp_ladders_rules *rules)
{
    uint64_t count = 0;
    uint64_t sides = 0;
    if (!sp_scan_number(&text, SP_DICE_MAX_COUNT, &count) || count == 0 || *text++ != 'd' ||
        !sp_scan_number(&text, SP_DICE_MAX_SIDES, &sides)) {
        return false;
    }
    *rules = (sp_ladders_rules){.dice = {(int)count, (int)sides},
                                .jumps = strstr(text, "single jumps") != NULL ? SP_JUMPS_SINGLE
                                                                              : SP_JUMPS_CHAIN,
                                .six_again = strstr(text, "six again") != NULL,
                                .six_to_enter = strstr(text, "six to enter") != NULL,
                                .bump = strstr(text, "bumping") != NULL,
                                .either_die = strstr(text, "either-die") != NULL};
    for (sp_ladders_finish f = SP_FINISH_EXACT; f <= SP_FINISH_BOUNCE; f++) {
        rules->finish = strstr(text, rule_words_finish(f)) != NULL ? f : rules->finish;
    }
    return true;
}

void rule_words_score_title(const char *stored, char text[RULE_WORDS_SIZE])
{
    static const char GAME[] = "Snakes and Ladders · ";
    static const char SQUARES[] = " squares · ";
    const char *squares = strstr(stored, SQUARES);
    sp_ladders_rules rules;
    if (strncmp(stored, GAME, strlen(GAME)) != 0 || squares == NULL ||
        !read_rules(squares + strlen(SQUARES), &rules)) {
        sp_utf8_copy(text, RULE_WORDS_SIZE, stored);
        return;
    }
    text[0] = '\0';
    sp_append(text, RULE_WORDS_SIZE, "%.*s%s", (int)(squares - stored), stored, SQUARES);
    char *dice = text + strlen(text);
    add_dice(text, rules.dice, rules.either_die);
    *dice = (char)tolower((unsigned char)*dice);
    if (rules.finish != SP_FINISH_EXACT) {
        sp_append(text, RULE_WORDS_SIZE, " · %s", rule_words_finish(rules.finish));
    }
    add_house_rules(text, rules);
    sp_utf8_drop_broken_tail(text);
}
