#include "scenes/keeper.h"

#include <stdio.h>
#include <string.h>

#include "store/record_file.h"

static void deliver(void *context)
{
    keeper *k = context;
    const record *game = &k->current.game;
    if (k->record_path != NULL) {
        record_write(game, k->record_path, &k->new_record_error);
    }
    const bool campaign = game->kind == RECORD_SNAKE && game->snake.mode == MODE_CAMPAIGN;
    k->scored = game->result.finished || campaign;
    if (k->scored) {
        scores_submit(&k->new_best, &k->data, game, k->current.name, &k->new_warnings);
    }
    if (game->result.finished || game->count == 0) {
        saves_remove(&k->data, k->current.id);
    } else {
        saves_write(&k->data, k->current.id, game, &k->new_warnings);
    }
}

static void take_receipt(keeper *k)
{
    if (k->scored) {
        scores_release(&k->best);
        k->best = k->new_best;
        k->new_best = (scores){0};
    }
    for (size_t i = 0; i < k->new_warnings.count; i++) {
        notes_add(&k->warnings, "%s", k->new_warnings.lines[i]);
    }
    if (k->new_warnings.unwritable[0] != '\0') {
        memcpy(k->warnings.unwritable, k->new_warnings.unwritable, sizeof k->warnings.unwritable);
    }
    if (k->new_record_error.status != SP_OK && k->record_error.status == SP_OK) {
        notes_add(&k->warnings, "%s", k->new_record_error.message);
    }
    k->record_error = k->new_record_error;
    k->new_record_error.status = SP_OK;
    k->new_warnings = (notes){0};
    record_release(&k->current.game);
    k->deliveries++;
}

bool keeper_update(keeper *k)
{
    if (job_collect(&k->worker)) {
        take_receipt(k);
    }
    if (k->has_waiting && !k->worker.busy) {
        k->current = k->waiting;
        k->waiting.game = (record){0};
        k->has_waiting = false;
        job_start(&k->worker, deliver, k);
    }
    return k->worker.busy;
}

void keeper_flush(keeper *k)
{
    while (keeper_update(k)) {
        job_wait(&k->worker);
    }
}

void keeper_post(keeper *k, record *game, save_id id)
{
    /* A game that has yet to begin must not take the place of one that has been recorded. */
    if (game->count == 0 && !game->rewound && (k->has_recorded || k->record_path == NULL)) {
        record_release(game);
        return;
    }
    if (k->has_waiting && strcmp(k->waiting.id.name, id.name) != 0) {
        keeper_flush(k); /* Only a later state of the same game may replace one that waits. */
    }
    record_release(&k->waiting.game);
    k->waiting = (parcel){.game = *game, .id = id};
    snprintf(k->waiting.name, sizeof k->waiting.name, "%s", k->name);
    *game = (record){0};
    k->has_waiting = k->has_recorded = true;
    keeper_update(k);
}

void keeper_release(keeper *k)
{
    keeper_flush(k);
    scores_release(&k->best);
}
