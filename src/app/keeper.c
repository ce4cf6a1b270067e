#include "app/keeper.h"

#include <stdlib.h>
#include <string.h>

static void forget(kept_work *work)
{
    free(work->text);
    work->text = NULL;
}

static void store(void *context)
{
    keeper *k = context;
    if (unsaved_store(k->data, k->files, &k->hold, &k->writing.file, k->writing.text,
                      &k->warnings)) {
        forget(&k->writing);
    }
}

/* Work that could not be written stays in `writing`, until there is newer. */
static void take_waiting(keeper *k)
{
    if (k->waiting.text != NULL) {
        forget(&k->writing);
        k->writing = k->waiting;
        k->waiting.text = NULL;
    }
}

char *keeper_recover(keeper *k, shelf_file *file, notes *n)
{
    keeper_close(k, n);
    return unsaved_recover(k->data, k->files, &k->hold, file, n);
}

void keeper_post(keeper *k, const shelf_file *file, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    if (copy != NULL) {
        forget(&k->waiting);
        k->waiting = (kept_work){*file, memcpy(copy, text, size)};
    }
}

bool keeper_update(keeper *k, notes *n)
{
    if (job_collect(&k->worker)) {
        notes_take(n, &k->warnings);
    }
    if (!k->worker.busy && k->waiting.text != NULL) {
        take_waiting(k);
        job_start(&k->worker, store, k);
    }
    return k->worker.busy;
}

void keeper_discard(keeper *k, notes *n)
{
    job_wait(&k->worker);
    forget(&k->waiting);
    forget(&k->writing);
    unsaved_discard(k->data, &k->hold);
    notes_take(n, &k->warnings);
}

void keeper_close(keeper *k, notes *n)
{
    job_wait(&k->worker);
    take_waiting(k);
    if (k->writing.text != NULL) {
        store(k);
    }
    forget(&k->writing);
    unsaved_let_go(k->data, &k->hold);
    notes_take(n, &k->warnings);
}
