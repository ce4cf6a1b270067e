/*
 * A change to the profiles. It is made twice: at once to those in memory, and later to whatever the
 * file holds by then. That is how two running copies keep each other's work.
 */
#ifndef STORE_PROGRESS_CHANGE_H
#define STORE_PROGRESS_CHANGE_H

#include "store/progress.h"

typedef enum change_kind {
    CHANGE_MARK,
    CHANGE_LOOK,
    CHANGE_ADD,
    CHANGE_RENAME,
    CHANGE_SWITCH,
    CHANGE_DELETE
} change_kind;

typedef struct progress_change {
    change_kind kind;
    int64_t id;                      /* Of the profile. */
    char text[SP_LADDERS_NAME_SIZE]; /* The name of the mark, look or profile. */
    progress_section section;        /* Of a mark, */
    int64_t value;                   /* and what is merged with it. */
    look_part part;
    struct progress_change *next; /* In a list. */
} progress_change;

/* Start from zero. */
typedef struct progress_changes {
    progress_change *first; /* The oldest. */
} progress_changes;

typedef enum change_effect {
    CHANGE_MADE,
    CHANGE_NEEDLESS, /* It is so already, its profile has gone, or it deletes the only one. */
    CHANGE_REFUSED   /* It is past a limit, or memory ran out. */
} change_effect;

progress_change change_of(change_kind kind, int64_t id, const char *text);
progress_change change_of_mark(int64_t id, progress_section section, const char *key,
                               int64_t value);

change_effect progress_apply(progress *all, const progress_change *change);
void progress_apply_all(progress *all, const progress_changes *list);

/* Adds a copy, or merges it with an earlier one of its mark. Returns false for lack of memory. */
bool progress_changes_add(progress_changes *list, const progress_change *change);

/* Moves the changes of `later` to the end of `list`. */
void progress_changes_take(progress_changes *list, progress_changes *later);

void progress_changes_release(progress_changes *list);

#endif
