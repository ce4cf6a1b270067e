#include "store/folder.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "os/files.h"
#include "os/os.h"
#include "os/paths.h"
#include "os/program.h"

/* A copy that was suspended while it held a lock must not hang this one. */
static const int64_t LOCK_PATIENCE = 3 * NS_PER_SECOND;

void notes_add(notes *n, const char *format, ...)
{
    if (n->count == NOTES_MAX) {
        return;
    }
    char *line = n->lines[n->count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, SP_ERROR_SIZE, format, arguments);
    va_end(arguments);
    sp_utf8_drop_broken_tail(line);
}

void notes_take(notes *n, notes *more)
{
    for (size_t i = 0; i < more->count; i++) {
        notes_add(n, "%s", more->lines[i]);
    }
    if (more->unwritable[0] != '\0') {
        memcpy(n->unwritable, more->unwritable, sizeof n->unwritable);
    }
    *more = (notes){0};
}

static bool fits(int length)
{
    return length >= 0 && length < FOLDER_PATH_SIZE;
}

/* Returns whether a variable holds an absolute path. */
static bool absolute_path_in(const char *variable, char path[FOLDER_PATH_SIZE])
{
    return os_variable(variable, path, FOLDER_PATH_SIZE) && os_is_absolute(path);
}

folder folder_find(void)
{
    char base[FOLDER_PATH_SIZE];
    folder f = {""};
    int length = 0;
    if (absolute_path_in("XDG_DATA_HOME", base)) {
        length = snprintf(f.path, sizeof f.path, "%s/serpentine", base);
    } else if (absolute_path_in(OS_PLACES.data_variable, base)) {
        length = snprintf(f.path, sizeof f.path, "%s%s/serpentine", base, OS_PLACES.data_below);
    }
    return fits(length) ? f : (folder){""};
}

bool folder_path(const folder *f, const char *name, char path[FOLDER_PATH_SIZE])
{
    path[0] = '\0';
    return f->path[0] != '\0' && fits(snprintf(path, FOLDER_PATH_SIZE, "%s/%s", f->path, name));
}

static sp_status make_parents(char *path, sp_error *error)
{
    sp_status status = SP_OK;
    for (char *at = path + os_root_length(path); *at != '\0' && status == SP_OK; at++) {
        const char character = *at;
        if (!os_is_separator(character)) {
            continue;
        }
        *at = '\0';
        if (!os_make_folder(path)) {
            status = sp_fail(error, SP_ERR_SYSTEM, "%s: cannot make the folder: %s",
                             sp_quote(path).text, strerror(errno));
        }
        *at = character;
    }
    return status;
}

static void sweep_beside(char *path)
{
    char *slash = strrchr(path, '/');
    *slash = '\0';
    os_sweep_temporaries(path);
    *slash = '/';
}

bool folder_is_known(const folder *f, notes *n)
{
    if (f->path[0] == '\0') {
        sp_error cause = {0};
        sp_fail(&cause, SP_ERR_SYSTEM, "neither XDG_DATA_HOME nor %s names a folder",
                OS_PLACES.data_variable);
        folder_note_unwritable(n, &cause);
    }
    return f->path[0] != '\0';
}

bool folder_path_to_write(const folder *f, const char *name, char path[FOLDER_PATH_SIZE], notes *n)
{
    sp_error cause = {0};
    if (folder_path(f, name, path)) {
        if (make_parents(path, &cause) == SP_OK) {
            sweep_beside(path);
            return true;
        }
    } else if (!folder_is_known(f, n)) {
        return false;
    } else {
        sp_fail(&cause, SP_ERR_SYSTEM, "%s: the path is too long", sp_quote(f->path).text);
    }
    folder_note_unwritable(n, &cause);
    return false;
}

bool folder_lock(const folder *f, const char *name, os_lock *lock, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    if (!folder_path_to_write(f, name, path, n)) {
        return false;
    }
    if (os_lock_take(lock, path, LOCK_PATIENCE)) {
        return true;
    }
    sp_error cause = {0};
    sp_fail(&cause, SP_ERR_SYSTEM, "%s: cannot lock it: %s", sp_quote(path).text,
            errno == EAGAIN ? "another copy holds it" : strerror(errno));
    folder_note_unwritable(n, &cause);
    return false;
}

void folder_note_unwritable(notes *n, const sp_error *cause)
{
    if (n->unwritable[0] == '\0') {
        sp_error note = *cause;
        sp_fail_context(&note, "Games, stars, scores and settings cannot be saved");
        memcpy(n->unwritable, note.message, sizeof n->unwritable);
    }
}

/* Renames a file to the first free name of PATH.damaged-1, PATH.damaged-2 and so on. */
static bool set_aside(const char *path, char aside[FOLDER_PATH_SIZE])
{
    for (unsigned long number = 1;; number++) {
        if (!fits(snprintf(aside, FOLDER_PATH_SIZE, "%s.damaged-%lu", path, number))) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (os_rename_to_new(path, aside)) {
            return true;
        }
        if (errno != EEXIST) {
            return false;
        }
    }
}

static bool handle_damaged(const char *path, const sp_error *cause, notes *n)
{
    char aside[FOLDER_PATH_SIZE];
    if (!set_aside(path, aside)) {
        notes_add(n, "A damaged file could not be set aside (%s): %s", strerror(errno),
                  cause->message);
        return false;
    }
    notes_add(n, "A damaged file was set aside as %s: %s", sp_quote(os_base_name(aside)).text,
              cause->message);
    return true;
}

bool folder_handle_unread(const char *path, file_verdict verdict, const sp_error *cause, notes *n)
{
    /* With a file where the folder should be, the one warning is the one about writing. */
    if (verdict == FILE_MISSING || os_is_absent(path)) {
        return true;
    }
    if (verdict == FILE_DAMAGED) {
        return handle_damaged(path, cause, n);
    }
    if (verdict == FILE_NEWER) {
        notes_add(n, "A file from a newer version of Serpentine is left untouched: %s",
                  sp_quote(path).text);
    } else {
        notes_add(n, "A file that did not open is left untouched: %s", cause->message);
    }
    return false;
}
