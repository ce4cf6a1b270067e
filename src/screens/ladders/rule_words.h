/* The rules of Snakes and Ladders as a player would say them. */
#ifndef SCREENS_LADDERS_RULE_WORDS_H
#define SCREENS_LADDERS_RULE_WORDS_H

#include <serpentine/ladders.h>

enum {
    RULE_WORDS_SIZE = 160
};

/* Returns a phrase such as "overshooting wins". */
const char *rule_words_finish(sp_ladders_finish finish);

/* Writes a line such as "Two dice · bounce back · 12 rolls again". */
void rule_words_summary(sp_ladders_rules rules, char text[RULE_WORDS_SIZE]);

#endif
