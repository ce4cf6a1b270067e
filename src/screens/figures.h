/* The figure of a score, in a player's words. */
#ifndef SCREENS_FIGURES_H
#define SCREENS_FIGURES_H

#include "store/scores.h"

typedef struct figure_text {
    char text[40];
} figure_text;

/* Returns "12 apples", "30 turns" or "41.25 s". A sprint is timed at its starting speed. */
figure_text figure_describe(const score_table *table, int64_t figure);

#endif
