#include "app/unsaved_writer.h"

#include <stdlib.h>
#include <string.h>

static void forget(unsaved_work *work)
{
    free(work->text);
    work->text = NULL;
}

static void store(void *context)
{
    unsaved_writer *w = context;
    if (unsaved_store(w->data, w->files, &w->hold, &w->writing.file, w->writing.text,
                      &w->warnings)) {
        forget(&w->writing);
    }
}

/* Work that could not be written stays in `writing`, until there is newer. */
static void take_waiting(unsaved_writer *w)
{
    if (w->waiting.text != NULL) {
        forget(&w->writing);
        w->writing = w->waiting;
        w->waiting.text = NULL;
    }
}

char *unsaved_writer_recover(unsaved_writer *w, shelf_file *file, notes *n)
{
    unsaved_writer_close(w, n);
    return unsaved_recover(w->data, w->files, &w->hold, file, n);
}

void unsaved_writer_post(unsaved_writer *w, const shelf_file *file, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    if (copy != NULL) {
        forget(&w->waiting);
        w->waiting = (unsaved_work){*file, memcpy(copy, text, size)};
    }
}

bool unsaved_writer_update(unsaved_writer *w, notes *n)
{
    if (job_collect(&w->worker)) {
        notes_take(n, &w->warnings);
    }
    if (!w->worker.busy && w->waiting.text != NULL) {
        take_waiting(w);
        job_start(&w->worker, store, w);
    }
    return w->worker.busy;
}

void unsaved_writer_discard(unsaved_writer *w, notes *n)
{
    job_wait(&w->worker);
    forget(&w->waiting);
    forget(&w->writing);
    unsaved_discard(w->data, &w->hold);
    notes_take(n, &w->warnings);
}

void unsaved_writer_close(unsaved_writer *w, notes *n)
{
    job_wait(&w->worker);
    take_waiting(w);
    if (w->writing.text != NULL) {
        store(w);
    }
    forget(&w->writing);
    unsaved_let_go(w->data, &w->hold);
    notes_take(n, &w->warnings);
}
