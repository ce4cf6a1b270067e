/* The rules of Snakes and Ladders as a player would say them. */
#ifndef REPORT_RULE_WORDS_H
#define REPORT_RULE_WORDS_H

#include <serpentine/ladders.h>

enum {
    RULE_WORDS_SIZE = 256
};

/* Returns a phrase such as "overshooting wins". */
const char *rule_words_finish(sp_ladders_finish finish);

/* Writes a line such as "Two dice · bounce back · throw 12 to go again". */
void rule_words_summary(sp_ladders_rules rules, char text[RULE_WORDS_SIZE]);

/*
 * Writes the title of a score table. Titles are stored as 1.0.0 wrote them, with "2d6" and the
 * names of flags, so they are put into these words as they are shown. Snake's stay as they are.
 */
void rule_words_score_title(const char *stored, char text[RULE_WORDS_SIZE]);

#endif
