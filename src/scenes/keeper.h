/* Stores games as they are played. The writing is on another thread, so no frame waits for a disk.
 */
#ifndef SCENES_KEEPER_H
#define SCENES_KEEPER_H

#include "scenes/job.h"
#include "store/saves.h"
#include "store/scores.h"

typedef struct parcel {
    record game;
    save_id id;
    char name[SP_LADDERS_NAME_SIZE];
} parcel;

/* Start from zero, which stores nothing, and set the first three. */
typedef struct keeper {
    folder data;
    const char *record_path; /* A file that also gets every game, or NULL. */
    const char *name;        /* Whom Snake's scores go to. */

    scores best;
    notes warnings;
    sp_error record_error; /* Why the latest write to `record_path` failed, if it did. */
    unsigned deliveries;   /* Goes up whenever the saves or the scores may have changed. */

    bool has_waiting, has_recorded;
    parcel waiting;
    job worker;
    /* The worker's own, while it is busy. */
    parcel current;
    bool scored;
    scores new_best;
    notes new_warnings;
    sp_error new_record_error;
} keeper;

/* Finishes all writing first. */
void keeper_release(keeper *k);

/* Takes over a record. An unfinished one is saved; a finished one is scored, and its save removed.
 */
void keeper_post(keeper *k, record *game, save_id id);

/* Returns whether there is writing still to do. */
bool keeper_update(keeper *k);

/* Waits until there is none. */
void keeper_flush(keeper *k);

#endif
