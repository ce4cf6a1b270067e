/* The data folder, and what to tell the player about it. Nothing here stops the game. */
#ifndef STORE_FOLDER_H
#define STORE_FOLDER_H

#include "base/macros.h"
#include "os/folders.h"
#include "store/files.h"

enum {
    FOLDER_PATH_SIZE = 4096,
    NOTES_MAX = 8
};

/* Warnings for the player. Start from zero. Any past the most are dropped. */
typedef struct notes {
    char lines[NOTES_MAX][SP_ERROR_SIZE];
    size_t count;
    /* Why something could not be written, or empty. It is apart so that it can be said just once.
     */
    char unwritable[SP_ERROR_SIZE];
} notes;

void notes_add(notes *n, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds the warnings of `more` to `n`, and empties it. */
void notes_take(notes *n, notes *more);

/* It never changes, so threads may share it. With an empty path it reads and writes nothing. */
typedef struct folder {
    char path[FOLDER_PATH_SIZE];
} folder;

/* Finds `serpentine` under XDG_DATA_HOME, or its default. It creates nothing, and may be empty. */
folder folder_find(void);

/* Returns whether one was found. If not, that is noted as `unwritable`. */
bool folder_is_known(const folder *f, notes *n);

/* Writes the path of a file inside it. Fails if there is no folder, or the path is too long. */
bool folder_path(const folder *f, const char *name, char path[FOLDER_PATH_SIZE]);

/*
 * The same, and makes any folders on the way, and clears the last of abandoned temporary files. A
 * failure is noted as `unwritable`.
 */
bool folder_path_to_write(const folder *f, const char *name, char path[FOLDER_PATH_SIZE], notes *n);

/* Takes the lock called `name`, by which running copies take turns. A failure is noted. */
bool folder_lock(const folder *f, const char *name, os_lock *lock, notes *n);

/* Notes a failure to write. */
void folder_note_unwritable(notes *n, const sp_error *cause);

/*
 * Deals with a file of the folder's that did not open. A damaged one is set aside under a new name,
 * and any other is left alone. It notes all but a missing one. Returns whether the path is now
 * free.
 */
bool folder_handle_unread(const char *path, file_verdict verdict, const sp_error *cause, notes *n);

#endif
