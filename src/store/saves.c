#include "store/saves.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/os.h"
#include "os/paths.h"

#define SAVES_FOLDER "saves"
#define HOLDS_FOLDER "holds"
#define EXTENSION ".json"
#define ABANDONED "-abandoned"

static const char *const PREFIXES[RECORD_KINDS] = {"snake-", "ladders-"};

/* A name within the data folder. */
typedef struct save_place {
    char name[sizeof SAVES_FOLDER + sizeof(save_id)];
} save_place;

typedef struct listing {
    record_kind kind;
    save_list list;
    size_t capacity;
} listing;

static save_id new_id(record_kind kind, const char *suffix)
{
    save_id id = {""};
    snprintf(id.name, sizeof id.name, "%s%016" PRIx64 "%s" EXTENSION, PREFIXES[kind],
             os_fresh_seed(), suffix);
    return id;
}

save_id saves_new_id(record_kind kind)
{
    return new_id(kind, "");
}

save_id saves_new_abandoned_id(record_kind kind)
{
    return new_id(kind, ABANDONED);
}

bool saves_is_abandoned(save_id id)
{
    return strstr(id.name, ABANDONED EXTENSION) != NULL;
}

static save_place place_of(save_id id)
{
    save_place place;
    snprintf(place.name, sizeof place.name, SAVES_FOLDER "/%s", id.name);
    return place;
}

static save_place hold_of(save_id id)
{
    save_place place;
    snprintf(place.name, sizeof place.name, HOLDS_FOLDER "/%.*s.lock",
             (int)(strlen(id.name) - strlen(EXTENSION)), id.name);
    return place;
}

/* Returns RECORD_KINDS for what is no save, such as a temporary file or one that was set aside. */
static record_kind kind_of(const char *name)
{
    const char *extension = strrchr(name, '.');
    if (strlen(name) >= sizeof(save_id) || extension == NULL || strcmp(extension, EXTENSION) != 0) {
        return RECORD_KINDS;
    }
    record_kind kind = 0;
    while (kind < RECORD_KINDS && strncmp(name, PREFIXES[kind], strlen(PREFIXES[kind])) != 0) {
        kind++;
    }
    return kind;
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
    const record_kind kind = kind_of(name);
    if (kind == RECORD_KINDS || (found->kind != kind && found->kind != RECORD_KINDS)) {
        return;
    }
    if (found->list.count == found->capacity) {
        const size_t capacity = 2 * found->capacity + 1;
        save_entry *entries = realloc(found->list.entries, capacity * sizeof *entries);
        if (entries == NULL) {
            return;
        }
        found->list.entries = entries;
        found->capacity = capacity;
    }
    found->list.entries[found->list.count++] = (save_entry){id_of(name), kind, modified};
}

static int newest_first(const void *first, const void *second)
{
    const save_entry *a = first;
    const save_entry *b = second;
    return a->written != b->written ? (a->written < b->written) - (a->written > b->written)
                                    : strcmp(a->id.name, b->id.name);
}

save_list saves_list(const folder *f, record_kind kind)
{
    listing found = {.kind = kind};
    char path[FOLDER_PATH_SIZE];
    if (folder_path(f, SAVES_FOLDER, path)) {
        os_list_files(path, consider, &found);
    }
    if (found.list.count > 0) {
        qsort(found.list.entries, found.list.count, sizeof *found.list.entries, newest_first);
    }
    return found.list;
}

bool saves_open(const folder *f, save_id id, record_trust trust, record *r, notes *n)
{
    char path[FOLDER_PATH_SIZE];
    return folder_path(f, place_of(id).name, path) && record_open(r, path, trust, n);
}

/* Returns false only if another copy holds it. Where no lock can be made, no copy can write. */
static bool try_to_hold(const folder *f, save_id id, save_hold *hold)
{
    char path[FOLDER_PATH_SIZE];
    notes unsaid = {0};
    hold->id = id;
    return !folder_path_to_write(f, hold_of(id).name, path, &unsaid) ||
           os_lock_take(&hold->lock, path, 0) || errno != EAGAIN;
}

void saves_hold(const folder *f, save_id id, save_hold *hold)
{
    const record_kind kind = kind_of(id.name);
    assert(kind != RECORD_KINDS);
    saves_let_go(f, hold);
    if (!try_to_hold(f, id, hold)) {
        try_to_hold(f, saves_new_id(kind), hold);
    }
}

void saves_let_go(const folder *f, save_hold *hold)
{
    char path[FOLDER_PATH_SIZE];
    if (hold->lock.held && folder_path(f, hold_of(hold->id).name, path)) {
        os_remove(path);
    }
    os_lock_release(&hold->lock);
    hold->id = (save_id){""};
}

bool saves_resume(const folder *f, save_id id, save_hold *hold, record *r, notes *n)
{
    saves_hold(f, id, hold);
    const bool opened = saves_open(f, id, RECORD_VERIFIED, r, n);
    if (!opened) {
        saves_let_go(f, hold);
    }
    return opened;
}

bool saves_resume_latest(const folder *f, record_kind kind, save_hold *hold, record *r, notes *n)
{
    const save_list list = saves_list(f, kind);
    bool opened = false;
    for (size_t i = 0; i < list.count && !opened; i++) {
        opened = saves_resume(f, list.entries[i].id, hold, r, n);
    }
    free(list.entries);
    return opened;
}

bool saves_identify(const folder *f, const char *path, save_id *id)
{
    const char *name = os_base_name(path);
    char own[FOLDER_PATH_SIZE];
    if (kind_of(name) == RECORD_KINDS || !folder_path(f, place_of(id_of(name)).name, own) ||
        !os_same_file(path, own)) {
        return false;
    }
    *id = id_of(name);
    return true;
}

bool saves_write(const folder *f, save_id id, const record *r, notes *n)
{
    return record_store(r, f, place_of(id).name, n);
}

void saves_remove(const folder *f, save_id id)
{
    char path[FOLDER_PATH_SIZE];
    if (kind_of(id.name) != RECORD_KINDS && folder_path(f, place_of(id).name, path)) {
        os_remove(path);
    }
}
