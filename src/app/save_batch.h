/* Writing that is done in one go. It has copies of all it needs, so any thread can do it. */
#ifndef APP_SAVE_BATCH_H
#define APP_SAVE_BATCH_H

#include "store/progress_store.h"
#include "store/saves.h"
#include "store/scores.h"
#include "store/settings.h"

/* A game to score if it has a credit, and otherwise to save. With no move, its save is removed. */
typedef struct save_request {
    record game;
    save_id id; /* Empty if there is no save to touch. */
    struct save_request *next;
} save_request;

/* Start from zero. */
typedef struct save_batch {
    save_request *requests; /* The oldest first. */
    bool has_settings;
    settings before, now;
    bool has_recording;
    record recording;
    progress_changes changes;
    progress known;      /* What progress.json held when it was last read or written. */
    bool changes_failed; /* The player has been told why. */
    bool retries_scores;
    save_id in_play; /* The save to hold, or empty. */

    /* What came of it. */
    bool scored;
    scores best;
    progress people; /* A copy of `known` if the changes were stored, and otherwise zero. */
    notes warnings;
    sp_error record_error;
} save_batch;

/* Takes over a request, which replaces any earlier one of the same save. */
void save_batch_add(save_batch *b, save_request *added);

/* Does the writing. Whatever fails stays in the batch. */
void save_batch_write(save_batch *b, const folder *data, const char *record_path, save_hold *hold);

/* Moves what `later` asks for into `b`, over anything that it makes needless. */
void save_batch_merge(save_batch *b, save_batch *later);

/* Returns `b` to zero. */
void save_batch_release(save_batch *b);

#endif
