/* Unfinished games. Each has a file of its own, so that starting another discards nothing. */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "record/record.h"
#include "store/folder.h"

enum {
    SAVES_LISTED = 64
};

/* The name of a save's file, which also says which game it is of. */
typedef struct save_id {
    char name[64];
} save_id;

save_id saves_new_id(record_kind kind);

/* Lists the newest saves of a kind, or of any for RECORD_KINDS, without opening them. */
size_t saves_list(const folder *f, record_kind kind, save_id ids[SAVES_LISTED]);

/* Opens one. If it cannot, that is noted and dealt with. */
bool saves_open(const folder *f, save_id id, record *r, notes *n);

/* Opens the newest of a kind, or of any, that does open. */
bool saves_open_latest(const folder *f, record_kind kind, save_id *id, record *r, notes *n);

/* Returns whether `path` is one of the folder's saves, and which. */
bool saves_identify(const folder *f, const char *path, save_id *id);

void saves_write(const folder *f, save_id id, const record *r, notes *n);
void saves_remove(const folder *f, save_id id);

#endif
