/* Thumbnails of the stored games that are in view, made one at a time on another thread. */
#ifndef SCREENS_GALLERY_H
#define SCREENS_GALLERY_H

#include "app/job.h"
#include "screens/thumbnail.h"
#include "store/folder.h"

enum {
    GALLERY_SIZE = 8, /* The most that are in view, and so in memory, beside one being made. */
    GALLERY_NAME_SIZE = 64
};

/* Opens the game that a list knows as `name`, without verifying it. It is called on the thread. */
typedef bool gallery_opener(const folder *f, const char *name, record *game, notes *n);

typedef struct gallery_entry {
    char name[GALLERY_NAME_SIZE]; /* Empty if the place is free. */
    thumbnail picture;
} gallery_entry;

/* Start from zero, with `data` and `open` set. */
typedef struct gallery {
    const folder *data;
    gallery_opener *open;
    gallery_entry entries[GALLERY_SIZE];
    job worker;
    gallery_entry coming;
    atomic_bool unwanted; /* The one that is coming has gone out of view. */
    notes warnings;
} gallery;

/*
 * Drops every thumbnail but those named, and works on the first that is missing. It never waits.
 * An empty name is passed over. Returns whether there is work left.
 */
bool gallery_update(gallery *g, const char *const *names, size_t count, notes *n);

/* Returns NULL for one that has not been made. */
const thumbnail *gallery_find(const gallery *g, const char *name);

/* Gives up any work, so that the files can be changed. The next update begins it again. */
void gallery_stop(gallery *g, notes *n);

void gallery_release(gallery *g);

#endif
