#include "app/autosave.h"

#include <stdlib.h>

#include "base/text.h"
#include "os/files.h"
#include "store/lifetime.h"
#include "store/progress_file.h"

static void deliver(void *context)
{
    autosave *store = context;
    save_batch_write(&store->current, &store->data,
                     store->records_to_stream ? NULL : store->record_path, &store->hold);
}

/* Takes in what other copies have stored. Each copy keeps its own player, if it can. */
static void take_people(autosave *store, progress *stored)
{
    const profile *player = progress_current(&store->people);
    progress_apply_all(stored, &store->waiting.changes);
    if (progress_find(stored, player->id) != NULL) {
        stored->current = player->id;
    } else {
        notes_add(&store->warnings,
                  "Another copy has changed the profiles, and %s is no longer one.",
                  sp_quote(player->name).text);
    }
    progress_release(&store->people);
    store->people = *stored;
    *stored = (progress){0};
}

static void take_result(autosave *store)
{
    save_batch *done = &store->current;
    if (done->scored) {
        scores_release(&store->best);
        store->best = done->best;
        done->best = (scores){0};
        done->scored = false;
    }
    if (done->people.count > 0) {
        take_people(store, &done->people);
    }
    if (!done->has_settings) {
        store->stored = done->now;
    }
    notes_take(&store->warnings, &done->warnings);
    if (done->record_error.status != SP_OK && store->record_error.status == SP_OK) {
        notes_add(&store->warnings, "%s", done->record_error.message);
    }
    store->record_error = done->record_error;
    store->progress_unsaved = done->changes_failed;
    store->deliveries++;
}

bool autosave_update(autosave *store)
{
    if (job_collect(&store->worker)) {
        take_result(store);
    }
    if (store->due && !store->worker.busy) {
        store->due = false;
        store->current.before = store->stored;
        if (!store->current.has_settings) {
            store->current.now = store->stored;
        }
        save_batch_merge(&store->current, &store->waiting);
        job_start(&store->worker, deliver, store);
    }
    return store->worker.busy;
}

void autosave_flush(autosave *store)
{
    autosave_send(store);
    while (autosave_update(store)) {
        job_wait(&store->worker);
    }
}

static void ask(autosave *store)
{
    store->due = true;
    autosave_update(store);
}

void autosave_load_people(autosave *store)
{
    progress_release(&store->people);
    if (!progress_load(&store->people, &store->data, &store->warnings)) {
        progress_inherit(&store->people, store->stored.name, &store->best);
    }
    if (!progress_copy(&store->current.known, &store->people)) {
        notes_add(&store->warnings, "There is too little memory to read the profiles.");
    }
}

void autosave_change(autosave *store, progress_change change)
{
    const change_effect effect = progress_apply(&store->people, &change);
    if (effect == CHANGE_NEEDLESS) {
        return;
    }
    store->deliveries++;
    if (effect == CHANGE_REFUSED || !progress_changes_add(&store->waiting.changes, &change)) {
        notes_add(&store->warnings, "There is no room to keep '%s' in the profiles.",
                  sp_quote(change.text).text);
    }
}

void autosave_send(autosave *store)
{
    if (store->waiting.changes.first != NULL) {
        ask(store);
    }
}

record_credit autosave_credit(const autosave *store)
{
    return scores_credit(progress_current(&store->people)->name);
}

static void pay(autosave *store, const profile *p, const record *game)
{
    const earnings earned = lifetime_earnings(p, game);
    for (size_t i = 0; i < earned.count; i++) {
        autosave_change(store, earned.marks[i]);
    }
}

/* In Snakes and Ladders, other profiles may have seats, and the current one may have none. */
static void note_earnings(autosave *store, const record *game)
{
    const int64_t current = progress_current(&store->people)->id;
    pay(store, progress_current(&store->people), game);
    for (int seat = 0; game->kind == RECORD_LADDERS && seat < game->ladders.people; seat++) {
        const profile *seated = progress_find(&store->people, game->ladders.profiles[seat]);
        if (seated != NULL && seated->id != current) {
            pay(store, seated, game);
        }
    }
}

void autosave_record_to(autosave *store, const char *path)
{
    store->record_path = path;
    store->records_to_stream = path != NULL && os_is_stream(path);
    store->has_recorded = path != NULL && !store->records_to_stream && !os_is_absent(path);
}

void autosave_retry_scores(autosave *store)
{
    store->waiting.retries_scores = true;
    ask(store);
}

static void note_recording(autosave *store, const record *game)
{
    if (store->record_path != NULL && (game->count > 0 || !store->has_recorded) &&
        record_copy(&store->waiting.recording, game, NULL) == SP_OK) {
        store->waiting.recording.credit = (record_credit){0};
        store->waiting.has_recording = store->has_recorded = store->due = true;
    }
}

void autosave_resume(autosave *store, const record *game, save_id id)
{
    store->waiting.in_play = id;
    note_recording(store, game);
    autosave_update(store);
}

static void add_request(autosave *store, record *game, save_id id)
{
    save_request *added = malloc(sizeof *added);
    if (added == NULL) {
        notes_add(&store->warnings, "There is too little memory to save the game.");
        return;
    }
    *added = (save_request){.game = *game, .id = id};
    *game = (record){0};
    save_batch_add(&store->waiting, added);
    ask(store);
}

void autosave_post(autosave *store, record *game, save_id id)
{
    note_recording(store, game);
    store->waiting.in_play = id;
    if (game->result.finished) {
        game->credit = autosave_credit(store);
    }
    note_earnings(store, game);
    if (game->count > 0 || game->rewound) {
        add_request(store, game, id);
    }
    autosave_update(store);
}

void autosave_score(autosave *store, record *game)
{
    note_earnings(store, game);
    add_request(store, game, (save_id){""});
}

void autosave_drop(autosave *store, save_id id)
{
    add_request(store, &(record){0}, id);
}

void autosave_leave(autosave *store)
{
    store->waiting.in_play = (save_id){""};
    ask(store);
}

bool autosave_post_settings(autosave *store, const settings *now)
{
    /* Only this thread changes a batch's `now`, so it may be read while the worker is busy. */
    const settings *latest = store->waiting.has_settings ? &store->waiting.now
                             : store->worker.busy || store->current.has_settings
                                 ? &store->current.now
                                 : &store->stored;
    const bool changed = settings_differ(latest, now);
    if (changed) {
        store->waiting.has_settings = true;
        store->waiting.now = *now;
        ask(store);
    }
    return changed;
}

save_hold *autosave_hold(autosave *store)
{
    autosave_flush(store);
    return &store->hold;
}

void autosave_close(autosave *store)
{
    autosave_flush(store);
    store->waiting.in_play = (save_id){""};
    autosave_retry_scores(store);
    autosave_flush(store);
    if (store->current.changes.first != NULL) {
        notes_add(&store->warnings, "The latest progress could not be saved in %s, and is lost.",
                  PROGRESS_FILE_NAME);
    }
}

void autosave_release(autosave *store)
{
    autosave_flush(store);
    if (store->records_to_stream && store->current.has_recording) {
        record_send(&store->current.recording, store->record_path, &store->record_error);
    }
    saves_let_go(&store->data, &store->hold);
    save_batch_release(&store->current);
    save_batch_release(&store->waiting);
    scores_release(&store->best);
    progress_release(&store->people);
}
