/* Unfinished games. Each has a file of its own, so that starting another discards nothing. */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include "store/record_file.h"

/* The name of a save's file, which also says which game it is of. */
typedef struct save_id {
    char name[64];
} save_id;

typedef struct save_entry {
    save_id id;
    record_kind kind;
    int64_t written; /* In nanoseconds since 1970. */
} save_entry;

typedef struct save_list {
    save_entry *entries; /* The newest first. To be freed. */
    size_t count;
} save_list;

/* While a copy holds a save, other copies leave its file alone. Start from zero. */
typedef struct save_hold {
    save_id id;
    os_lock lock;
} save_hold;

save_id saves_new_id(record_kind kind);

/* An abandoned save is of a game that was restarted. It opens only when it is chosen itself. */
save_id saves_new_abandoned_id(record_kind kind);
bool saves_is_abandoned(save_id id);

/* Lists the saves of a kind, or of any for RECORD_KINDS, without opening them. */
save_list saves_list(const folder *f, record_kind kind);

/* Opens one. If it cannot, that is noted and dealt with. */
bool saves_open(const folder *f, save_id id, record_trust trust, record *r, notes *n);

/*
 * Holds a save, in place of any that `hold` had. If another copy has it, the hold is of a new save
 * of that kind instead. Hold a save before reading it, or it may have moved on in between.
 */
void saves_hold(const folder *f, save_id id, save_hold *hold);
void saves_let_go(const folder *f, save_hold *hold);

/* Holds and opens one, to go on with under `hold->id`. */
bool saves_resume(const folder *f, save_id id, save_hold *hold, record *r, notes *n);

/* The same for the newest of a kind, or of any, that does open. */
bool saves_resume_latest(const folder *f, record_kind kind, save_hold *hold, record *r, notes *n);

/* Returns whether `path` is one of the folder's saves, and which. */
bool saves_identify(const folder *f, const char *path, save_id *id);

/* A failure is noted. */
bool saves_write(const folder *f, save_id id, const record *r, notes *n);
void saves_remove(const folder *f, save_id id);

#endif
