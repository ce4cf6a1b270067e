/* A profile's lifetime figures, and what a game adds to them and to the streak. */
#ifndef STORE_LIFETIME_H
#define STORE_LIFETIME_H

#include "store/progress_change.h"

typedef enum lifetime_figure {
    LIFETIME_GAMES, /* Of both kinds. */
    LIFETIME_APPLES,
    LIFETIME_LONGEST,
    LIFETIME_LADDERS_WON,
    LIFETIME_MAZES,
    LIFETIME_FIGURES
} lifetime_figure;

typedef struct earnings {
    progress_change marks[LIFETIME_FIGURES + 1]; /* The one more is the streak's day. */
    size_t count;
} earnings;

/* Returns words such as "Longest snake". */
const char *lifetime_label(lifetime_figure figure);

int64_t lifetime_value(const profile *p, lifetime_figure figure);

/* Returns how many of the campaign's mazes have been cleared. */
int lifetime_mazes(const profile *p);

/* Returns the change that adds to a count, or offers a best. */
progress_change lifetime_change(int64_t id, lifetime_figure figure, int64_t value);

/* Returns score_counts(), but false for a player's own level file that is played as a stage. */
bool lifetime_counts(const snake_setup *setup, bool assisted, bool rewound);

/*
 * Returns the seat that picked the profile or has its name. Failing that it is the first person's,
 * unless that is another profile's, or else SP_LADDERS_NOBODY.
 */
int lifetime_seat(const profile *p, const ladders_setup *setup);

/* A game that does not count earns nothing. One with no credit can only further the campaign. */
earnings lifetime_earnings(const profile *p, const record *r);

#endif
