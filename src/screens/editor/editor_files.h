/* The file that an editor's work belongs to, and the keeping of work that is not saved to it. */
#ifndef SCREENS_EDITOR_EDITOR_FILES_H
#define SCREENS_EDITOR_EDITOR_FILES_H

#include "app/unsaved_writer.h"
#include "screens/editor/history.h"

/* Start from zero, with the writer's `data` and `files` set. */
typedef struct editor_files {
    unsaved_writer unsaved;
    shelf_file file;
    unsigned work;  /* The piece of work that the file is for. Any other has no file yet, */
    bool pinned;    /* unless the editor was started on this file, which then takes them all. */
    uint64_t clean; /* A hash of the text as it was last saved or opened. */
    bool is_unsaved;
} editor_files;

/* Notes that `now` is what a file holds. With no path, it is what a new document holds. */
void editor_files_adopt(editor_files *f, const shelf_file *file, snapshot now);

/* Call it after each edit, undo and redo. */
void editor_files_follow(editor_files *f, snapshot now, notes *n);

/* Waits until unsaved work is stored, before a screen that will not see to that. */
void editor_files_flush(editor_files *f, notes *n);

/* Saves to the work's file, or to a new one that is named after `title`. */
sp_status editor_files_save(editor_files *f, snapshot now, const char *title, sp_error *error);

#endif
