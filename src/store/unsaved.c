/* A file is a line "serpentine-unsaved 1 DIGEST LENGTH", a path of that length and then the text.
 */
#include "store/unsaved.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "os/os.h"
#include "os/paths.h"

#define SIGNATURE "serpentine-unsaved 1 "

enum {
    HEADER_SIZE = FOLDER_PATH_SIZE + 64
};

static const shelf UNSAVED = {.name = "unsaved"};
static const char EXTENSION[] = ".txt";

typedef struct place {
    char name[2 * SHELF_NAME_SIZE];
} place;

static place place_of(const unsaved_hold *hold, bool of_lock)
{
    place p = {""};
    sp_append(p.name, sizeof p.name, of_lock ? "holds/%s-%s.lock" : "%s/%s", UNSAVED.name,
              hold->name);
    return p;
}

static void remove_place(const folder *f, place p)
{
    char path[FOLDER_PATH_SIZE];
    if (folder_path(f, p.name, path)) {
        os_remove(path);
    }
}

/* Returns false only if another copy holds it. Where no lock can be made, no copy can write. */
static bool try_to_hold(const folder *f, unsaved_hold *hold)
{
    char path[FOLDER_PATH_SIZE];
    return !folder_path_to_write(f, place_of(hold, true).name, path, &(notes){0}) ||
           os_lock_take(&hold->lock, path, 0) || errno != EAGAIN;
}

void unsaved_let_go(const folder *f, unsaved_hold *hold)
{
    if (hold->lock.held) {
        remove_place(f, place_of(hold, true));
    }
    os_lock_release(&hold->lock);
    hold->name[0] = '\0';
}

void unsaved_discard(const folder *f, unsaved_hold *hold)
{
    if (hold->name[0] != '\0') {
        remove_place(f, place_of(hold, false));
    }
    unsaved_let_go(f, hold);
}

bool unsaved_store(const folder *f, const shelf *s, unsaved_hold *hold, const shelf_file *file,
                   const char *text, notes *n)
{
    if (hold->name[0] == '\0') {
        sp_append(hold->name, sizeof hold->name, "%s-%016" PRIx64 "%s", s->name, os_fresh_seed(),
                  EXTENSION);
        try_to_hold(f, hold);
    }
    char path[FOLDER_PATH_SIZE];
    if (!folder_path_to_write(f, place_of(hold, false).name, path, n)) {
        return false;
    }
    sp_error cause = {0};
    const size_t room = HEADER_SIZE + strlen(text);
    char *bytes = calloc(room, 1);
    if (bytes == NULL) {
        sp_fail_memory(&cause);
    } else {
        char origin[FOLDER_PATH_SIZE];
        os_absolute_path(file->path, origin, sizeof origin);
        sp_append(bytes, room, SIGNATURE "%" PRIu64 " %zu\n%s\n%s", file->digest, strlen(origin),
                  origin, text);
        file_replace(path, bytes, strlen(bytes), &cause);
    }
    free(bytes);
    if (cause.status != SP_OK) {
        folder_note_unwritable(n, &cause);
        return false;
    }
    os_touch(path);
    return true;
}

/* Returns where the text begins, or NULL if the header is not sound. */
static const char *read_header(const char *bytes, shelf_file *file)
{
    if (strncmp(bytes, SIGNATURE, strlen(SIGNATURE)) != 0) {
        return NULL;
    }
    const char *at = bytes + strlen(SIGNATURE);
    uint64_t length = 0;
    if (!sp_scan_number(&at, UINT64_MAX, &file->digest) || *at++ != ' ' ||
        !sp_scan_number(&at, sizeof file->path - 1, &length) || *at++ != '\n' ||
        strlen(at) <= length || at[length] != '\n') {
        return NULL;
    }
    memcpy(file->path, at, length);
    file->path[length] = '\0';
    return at + length + 1;
}

static char *read_work(const char *path, const shelf *s, shelf_file *file, notes *n)
{
    sp_error cause = {0};
    size_t size = 0;
    char *bytes = file_read(path, HEADER_SIZE + 2 * s->limit, &size, &cause);
    const char *text = bytes != NULL ? read_header(bytes, file) : NULL;
    if (text != NULL) {
        return memmove(bytes, text, strlen(text) + 1);
    }
    if (bytes != NULL) {
        sp_fail(&cause, SP_ERR_INVALID, "%s:1: this is not unsaved work", sp_quote(path).text);
    }
    folder_handle_unread(path, bytes != NULL ? FILE_DAMAGED : FILE_UNREADABLE, &cause, n);
    free(bytes);
    return NULL;
}

static bool is_wanted(const shelf_file *wanted, const shelf_file *found)
{
    char path[FOLDER_PATH_SIZE];
    os_absolute_path(wanted->path, path, sizeof path);
    return path[0] == '\0' || strcmp(path, found->path) == 0 || os_same_file(path, found->path);
}

static bool is_of_shelf(const char *name, const shelf *s)
{
    const char *extension = strrchr(name, '.');
    return strncmp(name, s->name, strlen(s->name)) == 0 && extension != NULL &&
           strcmp(extension, EXTENSION) == 0;
}

static int newest_first(const void *first, const void *second)
{
    const shelf_entry *a = first;
    const shelf_entry *b = second;
    return a->written != b->written ? (a->written < b->written) - (a->written > b->written)
                                    : strcmp(a->name, b->name);
}

char *unsaved_recover(const folder *f, const shelf *s, unsaved_hold *hold, shelf_file *file,
                      notes *n)
{
    const shelf_listing list = shelf_list(f, &UNSAVED);
    if (list.count > 0) {
        qsort(list.entries, list.count, sizeof *list.entries, newest_first);
    }
    unsaved_let_go(f, hold);
    char *text = NULL;
    for (size_t i = 0; text == NULL && i < list.count; i++) {
        char path[FOLDER_PATH_SIZE];
        shelf_file found;
        memcpy(hold->name, list.entries[i].name, sizeof hold->name);
        if (is_of_shelf(hold->name, s) && shelf_path(f, &UNSAVED, hold->name, path) &&
            try_to_hold(f, hold)) {
            text = read_work(path, s, &found, n);
        }
        if (text != NULL && is_wanted(file, &found)) {
            *file = found;
        } else {
            free(text);
            text = NULL;
            unsaved_let_go(f, hold);
        }
    }
    free(list.entries);
    return text;
}
