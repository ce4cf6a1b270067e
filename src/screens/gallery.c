#include "screens/gallery.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static void make(void *context)
{
    gallery *g = context;
    record game = {0};
    if (g->open(g->data, g->coming.name, &game, &g->warnings)) {
        thumbnail_make(&g->coming.picture, &game, &g->unwanted);
    }
    record_release(&game);
}

static void drop(gallery_entry *entry)
{
    thumbnail_release(&entry->picture);
    entry->name[0] = '\0';
}

static bool is_among(const char *name, const char *const *names, size_t count)
{
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        found |= strcmp(name, names[i]) == 0;
    }
    return found;
}

const thumbnail *gallery_find(const gallery *g, const char *name)
{
    for (size_t i = 0; name[0] != '\0' && i < GALLERY_SIZE; i++) {
        if (strcmp(g->entries[i].name, name) == 0) {
            return &g->entries[i].picture;
        }
    }
    return NULL;
}

static void collect(gallery *g, notes *n)
{
    notes_take(n, &g->warnings);
    for (size_t i = 0; !atomic_load(&g->unwanted) && i < GALLERY_SIZE; i++) {
        if (g->entries[i].name[0] == '\0') {
            g->entries[i] = g->coming;
            g->coming = (gallery_entry){0};
            return;
        }
    }
    drop(&g->coming);
}

bool gallery_update(gallery *g, const char *const *names, size_t count, notes *n)
{
    assert(count <= GALLERY_SIZE);
    for (size_t i = 0; i < GALLERY_SIZE; i++) {
        if (!is_among(g->entries[i].name, names, count)) {
            drop(&g->entries[i]);
        }
    }
    if (g->worker.busy && !is_among(g->coming.name, names, count)) {
        atomic_store(&g->unwanted, true);
    }
    if (job_collect(&g->worker)) {
        collect(g, n);
    }
    for (size_t i = 0; !g->worker.busy && i < count; i++) {
        if (names[i][0] != '\0' && gallery_find(g, names[i]) == NULL) {
            snprintf(g->coming.name, sizeof g->coming.name, "%s", names[i]);
            atomic_store(&g->unwanted, false);
            job_start(&g->worker, make, g);
        }
    }
    return g->worker.busy;
}

void gallery_stop(gallery *g, notes *n)
{
    atomic_store(&g->unwanted, true);
    job_cancel(&g->worker);
    collect(g, n);
}

void gallery_release(gallery *g)
{
    gallery_stop(g, &(notes){0});
    for (size_t i = 0; i < GALLERY_SIZE; i++) {
        drop(&g->entries[i]);
    }
}
