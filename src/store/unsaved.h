/*
 * An editor's unsaved work, in unsaved/. Each piece has a file of its own, which the copy that is
 * working on it holds by a lock. So no copy writes over another's, and a kill frees it.
 */
#ifndef STORE_UNSAVED_H
#define STORE_UNSAVED_H

#include "store/shelf.h"

/* Start from zero. */
typedef struct unsaved_hold {
    char name[SHELF_NAME_SIZE]; /* Empty until something is stored or recovered. */
    os_lock lock;
} unsaved_hold;

/*
 * Takes the newest work on `file` that no running copy holds, and returns its text, to be freed, or
 * NULL. With no path it takes work on any file. `file` becomes what that work was begun from.
 */
char *unsaved_recover(const folder *f, const shelf *s, unsaved_hold *hold, shelf_file *file,
                      notes *n);

bool unsaved_store(const folder *f, const shelf *s, unsaved_hold *hold, const shelf_file *file,
                   const char *text, notes *n);

/* The first leaves the work to be recovered, and the second removes it. */
void unsaved_let_go(const folder *f, unsaved_hold *hold);
void unsaved_discard(const folder *f, unsaved_hold *hold);

#endif
