/* Numbers as the odds screen writes them. Use one in place: `number_whole(count).text`. */
#ifndef SCREENS_ODDS_NUMBERS_H
#define SCREENS_ODDS_NUMBERS_H

#include <stddef.h>

typedef struct number_text {
    char text[32];
} number_text;

/* Returns "10,000". */
number_text number_whole(size_t count);

/* Returns "0.25", "39.2" or "1,204": as many decimals as the size deserves. */
number_text number_amount(double amount);

/* Returns "2.4%" for a share of 1, and never rounds what can happen down to "0%". */
number_text number_percent(double share);

#endif
