/* Stores an editor's unsaved work on another thread, so that it outlasts a quit or a kill. */
#ifndef APP_KEEPER_H
#define APP_KEEPER_H

#include "app/job.h"
#include "store/unsaved.h"

typedef struct kept_work {
    shelf_file file;
    char *text; /* NULL for none. */
} kept_work;

/* Start from zero, with the first two members set. */
typedef struct keeper {
    const folder *data;
    const shelf *files;
    kept_work waiting;
    job worker; /* While it is busy, the members below are its own. */
    kept_work writing;
    unsaved_hold hold;
    notes warnings;
} keeper;

/* As unsaved_recover(). What is posted from then on takes the place of that work. */
char *keeper_recover(keeper *k, shelf_file *file, notes *n);

/* Copies the work as it now is. Only the latest is written, so it may be called at every change. */
void keeper_post(keeper *k, const shelf_file *file, const char *text);

/* Call it in each update. It never waits. Returns whether anything is still to be written. */
bool keeper_update(keeper *k, notes *n);

/* Removes what was stored, for work that has been saved or given up. */
void keeper_discard(keeper *k, notes *n);

/*
 * Waits until the work is stored, and leaves it to be recovered. Call it before freeing the keeper.
 * What is posted afterwards is another piece of work.
 */
void keeper_close(keeper *k, notes *n);

#endif
