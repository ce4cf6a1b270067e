#include "store/saves.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "os/folders.h"
#include "os/os.h"
#include "store/record_file.h"

#define SAVES_FOLDER "saves"
#define EXTENSION ".json"

static const char *const PREFIXES[RECORD_KINDS] = {"snake-", "ladders-"};

/* A save's name within the data folder. */
typedef struct save_place {
    char name[sizeof SAVES_FOLDER + sizeof(save_id)];
} save_place;

/* The newest saves seen so far, newest first. */
typedef struct listing {
    record_kind kind;
    save_id *ids;
    int64_t times[SAVES_LISTED];
    size_t count;
} listing;

save_id saves_new_id(record_kind kind)
{
    save_id id = {""};
    snprintf(id.name, sizeof id.name, "%s%016" PRIx64 EXTENSION, PREFIXES[kind], os_fresh_seed());
    return id;
}

static save_place place_of(save_id id)
{
    save_place place;
    snprintf(place.name, sizeof place.name, SAVES_FOLDER "/%s", id.name);
    return place;
}

/* Temporary files, and those that were set aside, have other endings. */
static bool names_a_save(const char *name, record_kind kind)
{
    const char *extension = strrchr(name, '.');
    if (strlen(name) >= sizeof(save_id) || extension == NULL || strcmp(extension, EXTENSION) != 0) {
        return false;
    }
    for (record_kind each = 0; each < RECORD_KINDS; each++) {
        if (strncmp(name, PREFIXES[each], strlen(PREFIXES[each])) == 0) {
            return kind == each || kind == RECORD_KINDS;
        }
    }
    return false;
}

static save_id id_of(const char *name)
{
    save_id id = {""};
    snprintf(id.name, sizeof id.name, "%s", name);
    return id;
}

static void consider(void *context, const char *name, int64_t modified)
{
    listing *found = context;
    const bool full = found->count == SAVES_LISTED;
    if (!names_a_save(name, found->kind) || (full && modified <= found->times[SAVES_LISTED - 1])) {
        return;
    }
    size_t at = full ? SAVES_LISTED - 1 : found->count++;
    for (; at > 0 && found->times[at - 1] < modified; at--) {
        found->ids[at] = found->ids[at - 1];
        found->times[at] = found->times[at - 1];
    }
    found->ids[at] = id_of(name);
    found->times[at] = modified;
}

size_t saves_list(const folder *f, record_kind kind, save_id ids[SAVES_LISTED])
{
    listing found = {.kind = kind, .ids = ids};
    char path[FOLDER_PATH_SIZE];
    if (folder_path(f, SAVES_FOLDER, path)) {
        os_list_files(path, consider, &found);
    }
    return found.count;
}

bool saves_open(const folder *f, save_id id, record *r, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    return folder_path(f, place_of(id).name, path) && record_open(r, path, n);
}

bool saves_open_latest(const folder *f, record_kind kind, save_id *id, record *r, notes *n)
{
    save_id ids[SAVES_LISTED];
    const size_t count = saves_list(f, kind, ids);
    for (size_t i = 0; i < count; i++) {
        if (saves_open(f, ids[i], r, n)) {
            *id = ids[i];
            return true;
        }
    }
    return false;
}

bool saves_identify(const folder *f, const char *path, save_id *id)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    char own[FOLDER_PATH_SIZE];
    if (!names_a_save(name, RECORD_KINDS) || !folder_path(f, place_of(id_of(name)).name, own) ||
        !os_same_file(path, own)) {
        return false;
    }
    *id = id_of(name);
    return true;
}

void saves_write(const folder *f, save_id id, const record *r, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    if (!folder_path_to_write(f, place_of(id).name, path, n)) {
        return;
    }
    sp_error cause = {0};
    if (record_write(r, path, &cause) == SP_OK) {
        os_touch(path);
    } else {
        folder_note_unwritable(n, &cause);
    }
}

void saves_remove(const folder *f, save_id id)
{
    char path[FOLDER_PATH_SIZE];
    if (names_a_save(id.name, RECORD_KINDS) && folder_path(f, place_of(id).name, path)) {
        remove(path);
    }
}
