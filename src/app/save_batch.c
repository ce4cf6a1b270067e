#include "app/save_batch.h"

#include <stdlib.h>
#include <string.h>

#include "store/unscored.h"

static void remove_request(save_request **link)
{
    save_request *gone = *link;
    *link = gone->next;
    record_release(&gone->game);
    free(gone);
}

static bool same_save(save_id a, save_id b)
{
    return a.name[0] != '\0' && strcmp(a.name, b.name) == 0;
}

void save_batch_add(save_batch *b, save_request *added)
{
    save_request **link = &b->requests;
    while (*link != NULL) {
        if (same_save((*link)->id, added->id) && !record_has_credit(&(*link)->game)) {
            remove_request(link);
        } else {
            link = &(*link)->next;
        }
    }
    added->next = NULL;
    *link = added;
}

static bool store_score(save_batch *b, const folder *data, const save_request *request)
{
    const score_fate fate = unscored_submit(&b->best, data, &request->game, &b->warnings);
    b->scored = true;
    if (fate != SCORE_UNWRITTEN) {
        saves_remove(data, request->id);
    }
    return fate != SCORE_UNWRITTEN;
}

static bool store_save(save_batch *b, const folder *data, const save_request *request)
{
    const record *game = &request->game;
    if (game->count == 0) {
        saves_remove(data, request->id);
        return true;
    }
    const bool saved = saves_write(data, request->id, game, &b->warnings);
    if (game->kind != RECORD_SNAKE || !match_format_of(&game->snake)->has_stages) {
        return saved;
    }
    b->scored = true; /* A campaign's progress counts before it ends. */
    return scores_submit(&b->best, data, game, &b->warnings) && saved;
}

static void write_requests(save_batch *b, const folder *data, save_hold *hold)
{
    for (save_request **link = &b->requests; *link != NULL;) {
        const save_request *request = *link;
        const bool final = record_has_credit(&request->game);
        if (!final && request->game.count > 0 && same_save(request->id, b->in_play) &&
            !(same_save(request->id, hold->id) && hold->lock.held)) {
            saves_hold(data, request->id, hold);
        }
        /* With no data folder at all, trying again is of no use. */
        if ((final ? store_score : store_save)(b, data, request) || data->path[0] == '\0') {
            remove_request(link);
        } else {
            link = &(*link)->next;
        }
    }
    if (!same_save(hold->id, b->in_play)) {
        saves_let_go(data, hold);
    }
}

/* They are tried again every few seconds in play, so a failure is told only the first time. */
static void write_changes(save_batch *b, const folder *data)
{
    notes said = {0};
    const bool stored = progress_submit(&b->known, data, &b->changes, &said);
    if (stored || !b->changes_failed) {
        notes_take(&b->warnings, &said);
    }
    b->changes_failed = !stored;
    if (stored || data->path[0] == '\0') {
        progress_changes_release(&b->changes);
    }
    if (stored && !progress_copy(&b->people, &b->known)) {
        progress_release(&b->people);
    }
}

void save_batch_write(save_batch *b, const folder *data, const char *record_path, save_hold *hold)
{
    if (b->changes.first != NULL) {
        write_changes(b, data);
    }
    if (b->has_settings) {
        b->has_settings = !settings_save(data, &b->before, &b->now, &b->warnings);
    }
    if (b->has_recording && record_path != NULL) {
        b->record_error.status = SP_OK;
        b->has_recording = record_write(&b->recording, record_path, &b->record_error) != SP_OK;
    }
    if (b->retries_scores && unscored_any(data)) {
        b->scored = true;
        scores_load(&b->best, data, &(notes){0});
        unscored_retry(&b->best, data, &b->warnings);
    }
    b->retries_scores = false;
    write_requests(b, data, hold);
    if (!b->has_recording) {
        record_release(&b->recording);
    }
}

void save_batch_merge(save_batch *b, save_batch *later)
{
    while (later->requests != NULL) {
        save_request *moved = later->requests;
        later->requests = moved->next;
        save_batch_add(b, moved);
    }
    if (later->has_settings) {
        b->has_settings = true;
        b->now = later->now;
    }
    if (later->has_recording) {
        record_release(&b->recording);
        b->has_recording = true;
        b->recording = later->recording;
        later->recording = (record){0};
    }
    progress_changes_take(&b->changes, &later->changes);
    b->retries_scores |= later->retries_scores;
    b->in_play = later->in_play;
    later->has_settings = later->has_recording = later->retries_scores = false;
}

void save_batch_release(save_batch *b)
{
    while (b->requests != NULL) {
        remove_request(&b->requests);
    }
    record_release(&b->recording);
    scores_release(&b->best);
    progress_changes_release(&b->changes);
    progress_release(&b->known);
    progress_release(&b->people);
    memset(b, 0, sizeof *b);
}
