/* What counts for a score, and how scores rank. The screens and the stored tables both ask here. */
#ifndef MATCH_RANKING_H
#define MATCH_RANKING_H

#include "options/snake_setup.h"

typedef enum score_unit {
    SCORE_APPLES, /* More is better. */
    SCORE_TICKS,  /* Fewer is better. */
    SCORE_TURNS,  /* Fewer is better. */
    SCORE_POINTS  /* More is better. */
} score_unit;

/* Returns whether a game of Snake is one person's own work, with random food. */
bool score_counts(const snake_setup *setup, bool assisted, bool rewound);

/* Returns the figure by which a game of Snake ranks, in its format's unit, or 0 if it has none. */
int64_t score_figure(const snake_setup *setup, int64_t apples, int64_t points, uint64_t ticks);

/* Returns whether `a` is a better figure than `b`. Any figure beats 0, which stands for none. */
bool score_beats(score_unit unit, int64_t a, int64_t b);

#endif
