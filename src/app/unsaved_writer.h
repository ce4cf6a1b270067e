/* Stores an editor's unsaved work on another thread, so that it outlasts a quit or a kill. */
#ifndef APP_UNSAVED_WRITER_H
#define APP_UNSAVED_WRITER_H

#include "app/job.h"
#include "store/unsaved.h"

typedef struct unsaved_work {
    shelf_file file;
    char *text; /* NULL for none. */
} unsaved_work;

/* Start from zero, with `data` and `files` set. */
typedef struct unsaved_writer {
    const folder *data;
    const shelf *files;
    unsaved_work waiting;
    job worker; /* While it is busy, the members below are its own. */
    unsaved_work writing;
    unsaved_hold hold;
    notes warnings;
} unsaved_writer;

/* As unsaved_recover(). What is posted from then on takes the place of that work. */
char *unsaved_writer_recover(unsaved_writer *w, shelf_file *file, notes *n);

/* Copies the work as it now is. Only the latest is written, so it may be called at every change. */
void unsaved_writer_post(unsaved_writer *w, const shelf_file *file, const char *text);

/* Call it in each update. It never waits. Returns whether anything is still to be written. */
bool unsaved_writer_update(unsaved_writer *w, notes *n);

/* Removes what was stored, for work that has been saved or given up. */
void unsaved_writer_discard(unsaved_writer *w, notes *n);

/*
 * Waits until the work is stored, and leaves it to be recovered. Call it before freeing the writer.
 * What is posted afterwards is another piece of work.
 */
void unsaved_writer_close(unsaved_writer *w, notes *n);

#endif
