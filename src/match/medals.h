/* The medals of a challenge, and the apples that earn each. */
#ifndef MATCH_MEDALS_H
#define MATCH_MEDALS_H

#include "options/snake_setup.h"

/* Progress stores these numbers. */
typedef enum medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_COUNT
} medal;

/* It is all zero for a game that has no medals. */
typedef struct medal_targets {
    int apples[MEDAL_COUNT];
    medal highest; /* That can be earned. Below the normal speed it is bronze. */
} medal_targets;

/* Works them out for a prepared set-up, by having the reference player play it. */
sp_status medal_targets_of(const snake_setup *setup, medal_targets *targets, sp_error *error);

/* Returns the targets of a challenge in which the reference player eats so many apples. */
medal_targets medal_targets_for(int reference_score);

medal medal_earned(const medal_targets *targets, int64_t apples);

/* Returns the medal after the one that `apples` earn, or MEDAL_NONE if there is none to earn. */
medal medal_next(const medal_targets *targets, int64_t apples);

/* Returns a word such as "Gold", or "No medal". */
const char *medal_title(medal which);

#endif
