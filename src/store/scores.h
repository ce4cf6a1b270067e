/* The best ten for each rule set, the campaign's progress and the daily streak. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "record/record.h"
#include "store/folder.h"

enum {
    SCORES_KEPT = 10,
    SCORES_MAX_TABLES = 3000 /* Over eight years of daily games. */
};

typedef struct score_row {
    char name[SP_LADDERS_NAME_SIZE];
    char date[RECORD_DATE_SIZE]; /* YYYY-MM-DD. */
    int64_t figure;
    char replay[64]; /* Its name in the data folder, or empty. */
    uint64_t game;   /* A digest of the game, so that it is entered only once. */
} score_row;

typedef struct score_table {
    char key[192];   /* Everything that makes the rule set. */
    char title[192]; /* The same, for people. */
    score_unit unit;
    score_row rows[SCORES_KEPT]; /* The best first. */
    size_t count;
} score_table;

/* Start from zero. */
typedef struct scores {
    score_table *tables; /* The one that last gained a row comes first. */
    size_t count;
    int stages_cleared; /* Of the campaign. */
    int daily_last;     /* The latest day whose game was finished on that day. */
    int daily_streak;
} scores;

/* Replaces `s` with what is stored, or with nothing. */
void scores_load(scores *s, const folder *f, notes *n);
void scores_release(scores *s);

/* Returns the credit for a score that `name` has just made. */
record_credit scores_credit(const char *name);

/* Returns whether a record with its credit could take a place in a table. */
bool scores_may_rank(const record *r);

/*
 * Stores whatever a record has earned: progress, and, if it has a credit, a place with its replay.
 * Running copies take turns, so none loses another's scores. It leaves `s` as scores_load() would.
 * Returns false if something was earned but could not be stored.
 */
bool scores_submit(scores *s, const folder *f, const record *r, notes *n);

/* Returns the best figure under a prepared set-up's rules, or 0. */
int64_t scores_best(const scores *s, const snake_setup *setup);

/* Returns the run of daily games up to today or yesterday. */
int scores_streak(const scores *s);

/* Opens a row's replay. If it cannot, that is noted. */
bool scores_open_replay(const folder *f, const score_row *row, record *r, notes *n);

/* The same, but it notes nothing, changes no file, and leaves `r` zero if it fails. */
void scores_peek_replay(const folder *f, const score_row *row, record *r);

#endif
