/*
 * Stores games and settings as they change. The writing is on another thread, so no frame waits for
 * a disk. What could not be written is kept, and tried again with the next write and on closing.
 */
#ifndef APP_AUTOSAVE_H
#define APP_AUTOSAVE_H

#include "app/job.h"
#include "app/save_batch.h"

/* Start from zero, which stores nothing, and set `data`, `name` and `stored`. */
typedef struct keeper {
    folder data;
    const char *name; /* Whom Snake's scores go to. */
    settings stored;  /* As the file has them, with this run's flags. */

    scores best;
    notes warnings;
    sp_error record_error; /* Why the latest write of the recording failed, if it did. */
    unsigned deliveries;   /* Goes up whenever the saves or the scores may have changed. */

    const char *record_path; /* Of the recording: a file that follows the latest game. Or NULL. */
    bool records_to_stream;  /* It is a pipe or device, which gets one record, on closing. */
    bool has_recorded;       /* A game with no move must not replace what it holds. */

    batch waiting;
    bool due; /* `waiting` has something in it. */
    job worker;
    batch current; /* What is being written, or has failed. It and the hold are a busy worker's. */
    save_hold hold;
} keeper;

void keeper_record_to(keeper *k, const char *path);

/* Tries again to store the scores that an earlier run could not. */
void keeper_retry_scores(keeper *k);

/* Takes over a record. An unfinished one is saved; a finished one is scored, and its save removed.
 */
void keeper_post(keeper *k, record *game, save_id id);

/* Takes over an unfinished game with a credit, and scores it as it stands. Its save stays. */
void keeper_score(keeper *k, record *game);

/* Takes note of a game that goes on as the save `id`. */
void keeper_resume(keeper *k, const record *game, save_id id);

/* Removes a save, or keeps it from being written. */
void keeper_drop(keeper *k, save_id id);

/* Lets other copies go on with the game that was last posted or resumed. */
void keeper_leave(keeper *k);

/* Writes whatever differs from `stored`. Returns whether anything does. */
bool keeper_post_settings(keeper *k, const settings *now);

/* Finishes all writing, and returns the hold for saves_resume() and its kind to use. */
save_hold *keeper_hold(keeper *k);

/* Returns whether there is writing still to do. */
bool keeper_update(keeper *k);

/* Waits until there is none. */
void keeper_flush(keeper *k);

/* Gives each failure its last try. */
void keeper_close(keeper *k);

/* Sends the recording, if it goes to a stream, and frees everything. */
void keeper_release(keeper *k);

#endif
