/* The profiles in the data folder. Every change is made under a lock, to what was read under it. */
#ifndef STORE_PROGRESS_STORE_H
#define STORE_PROGRESS_STORE_H

#include "store/progress_change.h"
#include "store/scores.h"

/* Returns whether there was a good file. If not, `all` is left with no profile. */
bool progress_load(progress *all, const folder *f, notes *n);

/* Replaces `all` with one profile, which has the streak and the campaign's progress from `s`. */
void progress_inherit(progress *all, const char *name, const scores *s);

/*
 * Makes the changes to the file, and leaves `known` as the file then is. If the file has gone or is
 * damaged, they are made to `known`. Returns false, with `known` as it was, if it cannot be
 * written.
 */
bool progress_submit(progress *known, const folder *f, const progress_changes *changes, notes *n);

#endif
