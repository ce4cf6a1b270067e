/* What each format means for a match. Other code reads these columns, and never names a format. */
#ifndef MATCH_MATCH_FORMAT_H
#define MATCH_MATCH_FORMAT_H

#include "match/ranking.h"

typedef struct match_format {
    int lives;       /* The crashes that end a lone snake's match, or 0 if it has just one game. */
    bool has_stages; /* A game that is won leads to the next maze, and its score is carried over. */
    bool has_splits; /* The tick is noted at each fifth of the goal. */
    bool has_streak; /* Finishing it on its own day adds to the daily streak. */
    bool has_medals; /* Its score earns them: see match/medals.h. */
    bool refuses_crashes; /* A move that would be fatal is not made, and takes no tick. */
    score_unit unit;
    const char *won_title, *won_detail; /* What a lone player who wins the match is told. */
} match_format;

const match_format *match_format_of(const snake_setup *setup);

#endif
