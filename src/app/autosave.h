/*
 * Stores games, progress and settings as they change. The writing is on another thread, so no frame
 * waits for a disk. What could not be written is kept, and tried again with the next write and on
 * closing.
 */
#ifndef APP_AUTOSAVE_H
#define APP_AUTOSAVE_H

#include "app/job.h"
#include "app/save_batch.h"

/* Zeroed, it stores nothing. To store, set `data` and `stored`, and load the people. */
typedef struct autosave {
    folder data;
    settings stored; /* As the file has them, with this run's flags. */

    scores best;
    progress people; /* As the file has them, with the changes that are still to be written. */
    notes warnings;
    sp_error record_error; /* Why the latest write of the recording failed, if it did. */
    bool progress_unsaved; /* The latest write of the profiles failed. */
    unsigned deliveries;   /* Goes up whenever the saves, scores or profiles may have changed. */

    const char *record_path; /* Of the recording: a file that follows the latest game. Or NULL. */
    bool records_to_stream;  /* It is a pipe or device, which gets one record, on closing. */
    bool has_recorded;       /* A game with no move must not replace what it holds. */

    save_batch waiting;
    bool due; /* `waiting` has something in it. */
    job worker;
    /* While the worker is busy, only its thread may touch these two. */
    save_batch current; /* What is being written, or has failed. */
    save_hold hold;
} autosave;

/* Reads the profiles. With no file, there is one, which has the name and scores read so far. */
void autosave_load_people(autosave *store);

/* Makes a change to the profiles. It goes with the next write, which autosave_send() asks for. */
void autosave_change(autosave *store, progress_change change);
void autosave_send(autosave *store);

/* Returns the credit for a score that the current profile has just made. */
record_credit autosave_credit(const autosave *store);

void autosave_record_to(autosave *store, const char *path);

/* Tries again to store the scores that an earlier run could not. */
void autosave_retry_scores(autosave *store);

/*
 * Takes over a record. An unfinished one is saved; a finished one is scored, and its save removed.
 */
void autosave_post(autosave *store, record *game, save_id id);

/* Takes over an unfinished game with a credit, and scores it as it stands. Its save stays. */
void autosave_score(autosave *store, record *game);

/* Takes note of a game that goes on as the save `id`. */
void autosave_resume(autosave *store, const record *game, save_id id);

/* Removes a save, or keeps it from being written. */
void autosave_drop(autosave *store, save_id id);

/* Lets other copies go on with the game that was last posted or resumed. */
void autosave_leave(autosave *store);

/* Writes whatever differs from `stored`. Returns whether anything does. */
bool autosave_post_settings(autosave *store, const settings *now);

/* Finishes all writing, and returns the hold to pass to saves_resume() or saves_resume_latest(). */
save_hold *autosave_hold(autosave *store);

/* Returns whether there is writing still to do. */
bool autosave_update(autosave *store);

/* Waits until there is none. */
void autosave_flush(autosave *store);

/* Gives each failure its last try. */
void autosave_close(autosave *store);

/* Sends the recording, if it goes to a stream, and frees everything. */
void autosave_release(autosave *store);

#endif
