#include "store/shelf.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <serpentine/ladders.h>
#include <serpentine/snake_level.h>

#include "base/fail.h"
#include "base/hash.h"
#include "base/lines.h"
#include "base/text.h"
#include "os/os.h"
#include "snake/level_alphabet.h"

enum {
    STEM_SIZE = 48
};

static const char USUAL_EXTENSION[] = "txt";

const shelf LEVEL_SHELF = {"levels", SP_LEVEL_MAX_TEXT};
const shelf BOARD_SHELF = {"boards", SP_LADDERS_MAX_TEXT};

static void consider(void *context, const char *name, int64_t modified)
{
    shelf_listing *list = context;
    const size_t length = strlen(name);
    if (name[0] == '.' || name[length - 1] == '~' || length >= SHELF_NAME_SIZE) {
        return;
    }
    if (list->count == list->capacity) {
        const size_t capacity = 2 * list->capacity + 1;
        shelf_entry *entries = realloc(list->entries, capacity * sizeof *entries);
        if (entries == NULL) {
            return;
        }
        list->entries = entries;
        list->capacity = capacity;
    }
    shelf_entry *entry = &list->entries[list->count++];
    entry->written = modified;
    memcpy(entry->name, name, length + 1);
}

/* The part before the extension decides, so that "maze.txt" comes before "maze-2.txt". */
static int by_name(const void *first, const void *second)
{
    const char *a = ((const shelf_entry *)first)->name;
    const char *b = ((const shelf_entry *)second)->name;
    const size_t a_stem = strcspn(a, ".");
    const size_t b_stem = strcspn(b, ".");
    const int order = strncmp(a, b, MIN(a_stem, b_stem));
    if (order != 0 || a_stem == b_stem) {
        return strcmp(a, b);
    }
    return a_stem < b_stem ? -1 : 1;
}

shelf_listing shelf_list(const folder *f, const shelf *s)
{
    shelf_listing list = {0};
    char path[FOLDER_PATH_SIZE];
    if (folder_path(f, s->name, path)) {
        os_list_files(path, consider, &list);
    }
    if (list.count > 0) {
        qsort(list.entries, list.count, sizeof *list.entries, by_name);
    }
    return list;
}

bool shelf_path(const folder *f, const shelf *s, const char *name, char path[FOLDER_PATH_SIZE])
{
    char place[2 * SHELF_NAME_SIZE] = "";
    sp_append(place, sizeof place, "%s/%s", s->name, name);
    return folder_path(f, place, path);
}

void *shelf_read_all(const folder *f, const shelf *s, size_t item_size,
                     void (*fill)(void *item, const shelf_text *file), size_t *count)
{
    const shelf_listing list = shelf_list(f, s);
    char *items = list.count > 0 ? calloc(list.count, item_size) : NULL;
    *count = 0;
    for (size_t i = 0; items != NULL && i < list.count; i++) {
        shelf_text file = {.name = list.entries[i].name};
        if (shelf_path(f, s, file.name, file.path)) {
            file.text = file_read(file.path, s->limit, &file.size, &file.problem);
            fill(items + (*count)++ * item_size, &file);
            free(file.text);
        }
    }
    free(list.entries);
    return items;
}

static uint64_t digest_of(const char *text)
{
    return text != NULL ? sp_hash_text(0, text) | 1U : 0;
}

sp_status shelf_read(const shelf *s, const char *path, shelf_file *file, char **text,
                     sp_error *error)
{
    *text = NULL;
    if (strlen(path) >= sizeof file->path) {
        return sp_fail(error, SP_ERR_SYSTEM, "%s: the path is too long", sp_quote(path).text);
    }
    if (!os_is_absent(path)) {
        size_t size = 0;
        sp_error cause = {0};
        char *bytes = file_read(path, s->limit, &size, &cause);
        sp_lines lines;
        if (bytes != NULL && sp_lines_open(&lines, bytes, size, &cause) != SP_OK) {
            sp_fail_context(&cause, "%s:%zu", sp_quote(path).text, lines.number);
        }
        if (cause.status != SP_OK) {
            free(bytes);
            return sp_fail(error, cause.status, "%s", cause.message);
        }
        *text = bytes;
    }
    memmove(file->path, path, strlen(path) + 1);
    file->digest = digest_of(*text);
    return SP_OK;
}

/* Small ASCII letters and digits, with a hyphen for each gap, mean the same on every file system.
 */
static void make_stem(const char *title, char stem[STEM_SIZE])
{
    size_t length = 0;
    bool gap = false;
    for (; *title != '\0' && length + 2 < STEM_SIZE; title++) {
        const int letter = sp_level_letter((unsigned char)*title);
        const bool kept = letter >= 0 || (*title >= '0' && *title <= '9');
        if (kept && gap && length > 0) {
            stem[length++] = '-';
        }
        if (kept) {
            stem[length++] = (char)(letter >= 0 ? 'a' + letter : *title);
        }
        gap = !kept;
    }
    stem[length] = '\0';
    sp_append(stem, STEM_SIZE, "%s", length == 0 ? "untitled" : "");
}

/* To Windows these are devices, whatever the extension. */
static bool is_device(const char *stem)
{
    static const char *const NAMES[] = {"con", "prn", "aux", "nul"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(stem, NAMES[i]) == 0) {
            return true;
        }
    }
    return (strncmp(stem, "com", 3) == 0 || strncmp(stem, "lpt", 3) == 0) &&
           isdigit((unsigned char)stem[3]) && stem[4] == '\0';
}

static sp_status take_free_name(const folder *f, const shelf *s, shelf_file *file,
                                const char *title, const char *extension, sp_error *error)
{
    char stem[STEM_SIZE];
    make_stem(title, stem);
    for (unsigned long number = 1;; number++) {
        char name[SHELF_NAME_SIZE] = "";
        char path[FOLDER_PATH_SIZE];
        sp_append(name, sizeof name, number > 1 || is_device(stem) ? "%s-%lu" : "%s", stem, number);
        sp_append(name, sizeof name, ".%s", extension);
        errno = ENAMETOOLONG;
        if (shelf_path(f, s, name, path) &&
            (strcmp(path, file->path) == 0 || os_rename_to_new(file->path, path))) {
            memcpy(file->path, path, sizeof path);
            return SP_OK;
        }
        if (errno != EEXIST) {
            return sp_fail(error, SP_ERR_SYSTEM, "%s: cannot name the file: %s", name,
                           strerror(errno));
        }
    }
}

sp_status shelf_rename(const folder *f, const shelf *s, shelf_file *file, const char *title,
                       sp_error *error)
{
    return take_free_name(f, s, file, title, USUAL_EXTENSION, error);
}

/* It is written whole under a hidden name, and then takes the first name that is free. */
sp_status shelf_add(const folder *f, const shelf *s, shelf_file *file, const char *title,
                    const char *extension, const char *text, sp_error *error)
{
    char place[SHELF_NAME_SIZE] = "";
    sp_append(place, sizeof place, "%s/.new-%016" PRIx64, s->name, os_fresh_seed());
    shelf_file added = {.digest = digest_of(text)};
    notes n = {0};
    if (!folder_path_to_write(f, place, added.path, &n)) {
        return sp_fail(error, SP_ERR_SYSTEM, "%s", n.unwritable);
    }
    sp_status status = file_replace(added.path, text, strlen(text), error);
    status = status == SP_OK ? take_free_name(f, s, &added, title, extension, error) : status;
    if (status == SP_OK) {
        *file = added;
    } else {
        os_remove(added.path);
    }
    return status;
}

static bool may_replace(const shelf *s, const shelf_file *file)
{
    shelf_file now;
    char *text = NULL;
    const bool read =
        file->path[0] != '\0' && shelf_read(s, file->path, &now, &text, NULL) == SP_OK;
    const bool absent = text == NULL;
    free(text);
    return read && (absent || now.digest == file->digest);
}

sp_status shelf_save(const folder *f, const shelf *s, shelf_file *file, const char *title,
                     const char *text, sp_error *error)
{
    if (strlen(text) > s->limit) {
        return sp_fail(error, SP_ERR_INVALID, "a file may have %zu bytes at most", s->limit);
    }
    if (!may_replace(s, file)) {
        return shelf_add(f, s, file, title, USUAL_EXTENSION, text, error);
    }
    const sp_status status = file_replace(file->path, text, strlen(text), error);
    file->digest = status == SP_OK ? digest_of(text) : file->digest;
    return status;
}

sp_status shelf_delete(const char *path, sp_error *error)
{
    if (!os_remove(path) && errno != ENOENT) {
        return sp_fail(error, SP_ERR_SYSTEM, "%s: cannot delete it: %s", sp_quote(path).text,
                       strerror(errno));
    }
    return SP_OK;
}
