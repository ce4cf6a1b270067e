#include "app/autosave.h"

#include <stdlib.h>

#include "base/text.h"
#include "os/files.h"
#include "store/lifetime.h"
#include "store/progress_file.h"

static void deliver(void *context)
{
    autosave *k = context;
    save_batch_write(&k->current, &k->data, k->records_to_stream ? NULL : k->record_path, &k->hold);
}

/* Takes in what other copies have stored. Each copy keeps its own player, if it can. */
static void take_people(autosave *k, progress *stored)
{
    const profile *player = progress_current(&k->people);
    progress_apply_all(stored, &k->waiting.changes);
    if (progress_find(stored, player->id) != NULL) {
        stored->current = player->id;
    } else {
        notes_add(&k->warnings, "Another copy has changed the profiles, and %s is no longer one.",
                  sp_quote(player->name).text);
    }
    progress_release(&k->people);
    k->people = *stored;
    *stored = (progress){0};
}

static void take_result(autosave *k)
{
    save_batch *done = &k->current;
    if (done->scored) {
        scores_release(&k->best);
        k->best = done->best;
        done->best = (scores){0};
        done->scored = false;
    }
    if (done->people.count > 0) {
        take_people(k, &done->people);
    }
    if (!done->has_settings) {
        k->stored = done->now;
    }
    notes_take(&k->warnings, &done->warnings);
    if (done->record_error.status != SP_OK && k->record_error.status == SP_OK) {
        notes_add(&k->warnings, "%s", done->record_error.message);
    }
    k->record_error = done->record_error;
    k->progress_unsaved = done->changes_failed;
    k->deliveries++;
}

bool autosave_update(autosave *k)
{
    if (job_collect(&k->worker)) {
        take_result(k);
    }
    if (k->due && !k->worker.busy) {
        k->due = false;
        k->current.before = k->stored;
        if (!k->current.has_settings) {
            k->current.now = k->stored;
        }
        save_batch_merge(&k->current, &k->waiting);
        job_start(&k->worker, deliver, k);
    }
    return k->worker.busy;
}

void autosave_flush(autosave *k)
{
    autosave_send(k);
    while (autosave_update(k)) {
        job_wait(&k->worker);
    }
}

static void ask(autosave *k)
{
    k->due = true;
    autosave_update(k);
}

void autosave_load_people(autosave *k)
{
    progress_release(&k->people);
    if (!progress_load(&k->people, &k->data, &k->warnings)) {
        progress_inherit(&k->people, k->stored.name, &k->best);
    }
    if (!progress_copy(&k->current.known, &k->people)) {
        notes_add(&k->warnings, "There is too little memory to read the profiles.");
    }
}

void autosave_change(autosave *k, progress_change change)
{
    const change_effect effect = progress_apply(&k->people, &change);
    if (effect == CHANGE_NEEDLESS) {
        return;
    }
    k->deliveries++;
    if (effect == CHANGE_REFUSED || !progress_changes_add(&k->waiting.changes, &change)) {
        notes_add(&k->warnings, "There is no room to keep '%s' in the profiles.",
                  sp_quote(change.text).text);
    }
}

void autosave_send(autosave *k)
{
    if (k->waiting.changes.first != NULL) {
        ask(k);
    }
}

record_credit autosave_credit(const autosave *k)
{
    return scores_credit(progress_current(&k->people)->name);
}

static void pay(autosave *k, const profile *p, const record *game)
{
    const earnings earned = lifetime_earnings(p, game);
    for (size_t i = 0; i < earned.count; i++) {
        autosave_change(k, earned.marks[i]);
    }
}

/* In Snakes and Ladders, other profiles may have seats, and the current one may have none. */
static void note_earnings(autosave *k, const record *game)
{
    const int64_t current = progress_current(&k->people)->id;
    pay(k, progress_current(&k->people), game);
    for (int seat = 0; game->kind == RECORD_LADDERS && seat < game->ladders.people; seat++) {
        const profile *seated = progress_find(&k->people, game->ladders.profiles[seat]);
        if (seated != NULL && seated->id != current) {
            pay(k, seated, game);
        }
    }
}

void autosave_record_to(autosave *k, const char *path)
{
    k->record_path = path;
    k->records_to_stream = path != NULL && os_is_stream(path);
    k->has_recorded = path != NULL && !k->records_to_stream && !os_is_absent(path);
}

void autosave_retry_scores(autosave *k)
{
    k->waiting.retries_scores = true;
    ask(k);
}

static void note_recording(autosave *k, const record *game)
{
    if (k->record_path != NULL && (game->count > 0 || !k->has_recorded) &&
        record_copy(&k->waiting.recording, game, NULL) == SP_OK) {
        k->waiting.recording.credit = (record_credit){0};
        k->waiting.has_recording = k->has_recorded = k->due = true;
    }
}

void autosave_resume(autosave *k, const record *game, save_id id)
{
    k->waiting.in_play = id;
    note_recording(k, game);
    autosave_update(k);
}

static void add_request(autosave *k, record *game, save_id id)
{
    save_request *added = malloc(sizeof *added);
    if (added == NULL) {
        notes_add(&k->warnings, "There is too little memory to save the game.");
        return;
    }
    *added = (save_request){.game = *game, .id = id};
    *game = (record){0};
    save_batch_add(&k->waiting, added);
    ask(k);
}

void autosave_post(autosave *k, record *game, save_id id)
{
    note_recording(k, game);
    k->waiting.in_play = id;
    if (game->result.finished) {
        game->credit = autosave_credit(k);
    }
    note_earnings(k, game);
    if (game->count > 0 || game->rewound) {
        add_request(k, game, id);
    }
    autosave_update(k);
}

void autosave_score(autosave *k, record *game)
{
    note_earnings(k, game);
    add_request(k, game, (save_id){""});
}

void autosave_drop(autosave *k, save_id id)
{
    add_request(k, &(record){0}, id);
}

void autosave_leave(autosave *k)
{
    k->waiting.in_play = (save_id){""};
    ask(k);
}

bool autosave_post_settings(autosave *k, const settings *now)
{
    /* Only this thread changes a batch's `now`, so it may be read while the worker is busy. */
    const settings *latest = k->waiting.has_settings                     ? &k->waiting.now
                             : k->worker.busy || k->current.has_settings ? &k->current.now
                                                                         : &k->stored;
    const bool changed = settings_differ(latest, now);
    if (changed) {
        k->waiting.has_settings = true;
        k->waiting.now = *now;
        ask(k);
    }
    return changed;
}

save_hold *autosave_hold(autosave *k)
{
    autosave_flush(k);
    return &k->hold;
}

void autosave_close(autosave *k)
{
    autosave_flush(k);
    k->waiting.in_play = (save_id){""};
    autosave_retry_scores(k);
    autosave_flush(k);
    if (k->current.changes.first != NULL) {
        notes_add(&k->warnings, "The latest progress could not be saved in %s, and is lost.",
                  PROGRESS_FILE_NAME);
    }
}

void autosave_release(autosave *k)
{
    autosave_flush(k);
    if (k->records_to_stream && k->current.has_recording) {
        record_send(&k->current.recording, k->record_path, &k->record_error);
    }
    saves_let_go(&k->data, &k->hold);
    save_batch_release(&k->current);
    save_batch_release(&k->waiting);
    scores_release(&k->best);
    progress_release(&k->people);
}
