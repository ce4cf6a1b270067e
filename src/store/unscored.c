#include "store/unscored.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "os/os.h"
#include "store/record_file.h"

#define FOLDER "unscored"
#define EXTENSION ".json"

enum {
    NAME_SIZE = 64
};

/* The search for the oldest game that is newer than `after`. */
typedef struct search {
    int64_t after, written;
    char name[NAME_SIZE]; /* Within the data folder, or empty if there is none. */
} search;

static void forget(const folder *f, const char *name)
{
    char path[FOLDER_PATH_SIZE];
    if (folder_path(f, name, path)) {
        os_remove(path);
    }
}

/* The game is written first, because the program may be killed while it waits for the lock. */
score_fate unscored_submit(scores *s, const folder *f, const record *r, notes *n)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, FOLDER "/%016" PRIx64 EXTENSION, os_fresh_seed());
    const bool kept = scores_may_rank(r) && record_store(r, f, name, n);
    if (scores_submit(s, f, r, n)) {
        forget(f, name);
        return SCORE_STORED;
    }
    return kept ? SCORE_WAITING : SCORE_UNWRITTEN;
}

static void consider(void *context, const char *name, int64_t modified)
{
    search *found = context;
    const char *extension = strrchr(name, '.');
    if (extension != NULL && strcmp(extension, EXTENSION) == 0 &&
        strlen(name) < NAME_SIZE - sizeof FOLDER && modified > found->after &&
        (found->name[0] == '\0' || modified < found->written)) {
        found->written = modified;
        snprintf(found->name, sizeof found->name, FOLDER "/%s", name);
    }
}

static search find_next(const folder *f, int64_t after)
{
    search found = {.after = after};
    char path[FOLDER_PATH_SIZE];
    if (folder_path(f, FOLDER, path)) {
        os_list_files(path, consider, &found);
    }
    return found;
}

bool unscored_any(const folder *f)
{
    return find_next(f, -1).name[0] != '\0';
}

/* They go in the order that they were played, which decides ties and the daily streak. */
void unscored_retry(scores *s, const folder *f, notes *n)
{
    bool stored = true;
    for (search next = find_next(f, -1); stored && next.name[0] != '\0';) {
        char path[FOLDER_PATH_SIZE];
        record r = {0};
        const bool opened =
            folder_path(f, next.name, path) && record_open(&r, path, RECORD_VERIFIED, n);
        stored = !opened || scores_submit(s, f, &r, n);
        const bool gone = opened && stored && os_remove(path);
        next = find_next(f, gone ? next.after : next.written);
        record_release(&r);
    }
}
