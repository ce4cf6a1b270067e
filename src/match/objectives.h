/* What a stage asks: its goal, which earns the first star, and what earns each of the others. */
#ifndef MATCH_OBJECTIVES_H
#define MATCH_OBJECTIVES_H

#include "match/snake_match.h"

enum {
    OBJECTIVES_MAX = 1 + SP_LEVEL_MAX_STARS,
    OBJECTIVE_GOAL = 0 /* The index of the first, and its bit among the stars. */
};

typedef enum objective_state {
    OBJECTIVE_OPEN,
    OBJECTIVE_MET,   /* Its star is earned once the goal is met too. */
    OBJECTIVE_FAILED /* It cannot earn its star in this run. */
} objective_state;

/* Use it in place: `objective_words(level, 0).text`. */
typedef struct objective_text {
    char text[96];
} objective_text;

typedef struct objective {
    objective_state state;
    int64_t count, target;   /* In its own unit, which for a time is ticks. */
    objective_text progress; /* Such as "3 / 8" or "12 / 30 s". */
} objective;

/* Returns how many objectives a level has: 0 if it has no goal. */
int objective_count(const sp_snake_level *level);

/* Returns one of them in a player's words, such as "Eat 8 apples". */
objective_text objective_words(const sp_snake_level *level, int index);

/* Returns how one of them stands in a match that is a stage. */
objective objective_of(const snake_match *m, int index);

/* Returns the stars that a match has earned, with bit `1 << index` for each objective. */
unsigned objective_stars(const snake_match *m);

/* Returns whether a stage is played below its own speed, where only the goal earns a star. */
bool objective_is_slowed(const snake_match *m);

#endif
