/* The table of trophies, and how far a profile has come with each. */
#ifndef TROPHIES_TROPHIES_H
#define TROPHIES_TROPHIES_H

#include "store/progress.h"

enum {
    TROPHY_MAX = 96 /* Rows in the table. */
};

typedef enum trophy_group {
    TROPHIES_SNAKE,
    TROPHIES_LADDERS,
    TROPHIES_JOURNEY,
    TROPHIES_PUZZLES,
    TROPHY_GROUPS
} trophy_group;

extern const char *const TROPHY_GROUP_TITLES[TROPHY_GROUPS];

typedef struct trophy trophy;
typedef struct trophy_tick trophy_tick;
typedef struct trophy_roll trophy_roll;
typedef struct trophy_tally trophy_tally;

/*
 * A row has one of four readers, which are in trophies/readers.h. A figure is the best of one game
 * and a collection is a set of names, so to see an event twice changes nothing.
 */
struct trophy {
    const char *id; /* It is stored, so it never changes. */
    const char *name;
    const char *how;  /* One plain line. */
    const char *icon; /* A sprite. */
    int64_t goal;     /* The figure, or the size of the collection, that earns it. */

    /* Each of these three returns the figure so far. */
    int64_t (*on_tick)(const trophy *t, const trophy_tick *tick, trophy_tally *tally);
    int64_t (*on_roll)(const trophy *t, const trophy_roll *roll, trophy_tally *tally);
    int64_t (*on_marks)(const trophy *t, const profile *who, int today);
    /* Returns the name at `index` of those that a tick adds to a collection, or NULL past them. */
    const char *(*collect)(const trophy_tick *tick, size_t index);

    const char *subject; /* What its reader looks for, such as a kind of item. */
    int least;           /* How much of something its reader asks for, such as a speed. */
    trophy_group group;
    bool skill; /* A set-up that is too easy does not count. */
};

size_t trophy_count(void);
const trophy *trophy_at(size_t index);

/* Returns the trophy with an id, or NULL. */
const trophy *trophy_find(const char *id);

/* Returns from 0 to its goal. */
int64_t trophy_progress(const trophy *t, const profile *who);
bool trophy_is_earned(const trophy *t, const profile *who);

/* Returns how many have been earned. */
int trophies_earned(const profile *who);

/* Where progress goes. `earn` must merge a mark into the PROGRESS_TROPHIES of the current profile
 * at once. */
typedef struct trophy_sink {
    const progress *people; /* If NULL, nobody earns anything. */
    void (*earn)(void *context, int64_t profile_id, const char *key, int64_t value);
    void *context;
    int64_t earner; /* The id of a profile that exists, or 0 for the current one. */
} trophy_sink;

/* Each of these gives the sink only what is new to the profile. */
void trophy_reach(const trophy_sink *sink, const trophy *t, int64_t figure);
void trophy_collect(const trophy_sink *sink, const trophy *t, const char *name);

/* Brings up to date the trophies that read the profile's own marks. */
void trophies_read_marks(const trophy_sink *sink, int today);

#endif
