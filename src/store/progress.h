/* The people who share this computer, and what each has earned. Nothing here touches a file. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include <jansson.h>

#include "record/record.h"

enum {
    PROGRESS_MAX_PROFILES = 8,
    PROGRESS_MAX_MARKS = 20000, /* Of one profile, in all its sections. */
    PROGRESS_KEY_SIZE = 64,
    PROGRESS_FIRST_ID = 1 /* The same in every copy, so two that start afresh make one profile. */
};

/* The largest mark. Every JSON reader holds it exactly. */
#define PROGRESS_MAX_MARK ((INT64_C(1) << 53) - 1)

/* A mark is a named number above 0. Each section has its way of merging a new mark with the old. */
typedef enum progress_section {
    PROGRESS_STARS,      /* A stage's id: its stars, a bit each. They are joined. */
    PROGRESS_TRIES,      /* A stage's id: its failures. They are added. */
    PROGRESS_MEDALS,     /* A date: 1 for bronze to 3 for gold. The highest stays. */
    PROGRESS_CHALLENGES, /* A date: that challenge's score. The highest stays. */
    PROGRESS_TROPHIES,   /* A trophy's id: how far it has come. The highest stays. */
    PROGRESS_TOTALS,     /* A lifetime count. They are added. */
    PROGRESS_BESTS,      /* A lifetime best. The highest stays. */
    PROGRESS_DAYS,       /* A date: 1 if that day's game was finished on the day. */
    PROGRESS_SEEN,       /* What has been shown: 1 for a skin, hat or fruit, or the map's stages. */
    PROGRESS_PUZZLES,    /* A puzzle's id: its puzzle_grade. The highest stays. */
    PROGRESS_SECTIONS
} progress_section;

typedef enum puzzle_grade {
    PUZZLE_UNSOLVED,
    PUZZLE_SOLVED,
    PUZZLE_CROWNED /* Solved in par. */
} puzzle_grade;

typedef enum look_part {
    LOOK_SKIN,
    LOOK_HAT,
    LOOK_FRUIT,
    LOOK_PARTS
} look_part;

typedef struct profile {
    int64_t id; /* It lasts through a change of name. */
    char name[SP_LADDERS_NAME_SIZE];
    char look[LOOK_PARTS][PROGRESS_KEY_SIZE]; /* Lasting names. Empty means the usual one. */
    json_t *marks[PROGRESS_SECTIONS];         /* Objects of integers, or NULL for none. */
} profile;

/* Start from zero. */
typedef struct progress {
    profile profiles[PROGRESS_MAX_PROFILES]; /* The oldest first. */
    size_t count;
    int64_t current; /* The id of the one who is playing. */
} progress;

/* The name of a mark: printable ASCII. Use it in place: `progress_date(day).text`. */
typedef struct progress_key {
    char text[PROGRESS_KEY_SIZE];
} progress_key;

/* Returns YYYY-MM-DD for a count of days since 1970-01-01. */
progress_key progress_date(int day);

/* Returns a section's key in progress.json. */
const char *progress_section_name(progress_section section);

/* Returns whether `text` can name a mark or a look. */
bool progress_is_key(const char *text);

/* Returns what two marks of a section come to. */
int64_t progress_merge(progress_section section, int64_t old, int64_t value);

/* Returns 0 for a mark that has not been earned. */
int64_t profile_mark(const profile *p, progress_section section, const char *key);

/* Returns how many of a section's marks are `least` or more. */
int profile_count(const profile *p, progress_section section, int64_t least);

/* Returns the stars of the stages that this version has. Those of others are kept, uncounted. */
int64_t profile_stars(const profile *p);

/* Returns how many of those stages have every star. */
int profile_perfect_stages(const profile *p);

/* Returns how many of the puzzles that this version has are at `least` that grade. */
int profile_puzzles(const profile *p, puzzle_grade least);

/* Returns the run of daily games up to `today` or the day before. */
int profile_streak(const profile *p, int today);

/* Merges a mark with the one there. One that cannot be held is dropped. Returns false if so. */
bool profile_earn(profile *p, progress_section section, const char *key, int64_t value);

/* Returns the profile with an id, or NULL. */
const profile *progress_find(const progress *all, int64_t id);

/* Returns the one who is playing. There must be at least one profile. */
const profile *progress_current(const progress *all);

/*
 * Writes what was typed to `name`, less the spaces round it. Returns why it cannot be the name of
 * the profile `id`, as a clause, or NULL if it can.
 */
const char *progress_check_name(const progress *all, int64_t id, const char *typed,
                                char name[SP_LADDERS_NAME_SIZE]);

/* Replaces `copy` with one that shares nothing with `all`. Returns false for lack of memory. */
bool progress_copy(progress *copy, const progress *all);

/* Removes a profile that `all` holds. */
void progress_remove(progress *all, const profile *p);

/* Returns `all` to zero. */
void progress_release(progress *all);

#endif
