#include "app/script.h"

#include <stdlib.h>

#include "base/fail.h"
#include "match/moves.h"
#include "os/os.h"

/* A full queue holds seconds of play, so the reader need not look again often. */
enum {
    FULL_QUEUE_REST_MS = 250
};

struct script {
    sp_queue queue;
    os_input *input;
    os_thread *thread;
    void (*wake)(void);
    sp_error error;
    atomic_bool failed; /* Publishes `error`. */
};

/* Waits for room, so that no move is dropped. Returns false if stopped meanwhile. */
static bool post(script *s, sp_dir dir)
{
    while (!sp_queue_push(&s->queue, (uint8_t)dir)) {
        if (!os_input_rest(s->input, FULL_QUEUE_REST_MS)) {
            return false;
        }
    }
    s->wake();
    return true;
}

static void read_moves(void *context)
{
    script *s = context;
    move_reader reader = {0};
    char bytes[SP_QUEUE_CAPACITY];
    for (size_t count = 0; (count = os_input_read(s->input, bytes, sizeof bytes)) > 0;) {
        for (size_t i = 0; i < count; i++) {
            sp_dir dir = SP_DIR_NONE;
            if (move_read(&reader, bytes[i], &dir, &s->error) != SP_OK) {
                atomic_store(&s->failed, true);
                s->wake();
                return;
            }
            if (dir != SP_DIR_NONE && !post(s, dir)) {
                return;
            }
        }
    }
}

script *script_start(void (*wake)(void), sp_error *error)
{
    script *s = calloc(1, sizeof *s);
    if (s == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    sp_queue_init(&s->queue);
    atomic_init(&s->failed, false);
    s->wake = wake;
    s->input = os_input_open();
    s->thread = s->input != NULL ? os_thread_start(read_moves, s) : NULL;
    if (s->thread == NULL) {
        sp_fail(error, SP_ERR_SYSTEM, "--stdin: cannot read standard input");
        script_stop(s);
        return NULL;
    }
    return s;
}

void script_stop(script *s)
{
    if (s->thread != NULL) {
        os_input_interrupt(s->input);
        os_thread_join(s->thread);
    }
    if (s->input != NULL) {
        os_input_close(s->input);
    }
    free(s);
}

sp_queue *script_queue(script *s)
{
    return &s->queue;
}

sp_status script_check(script *s, sp_error *error)
{
    if (atomic_load(&s->failed) && sp_queue_length(&s->queue) == 0) {
        return sp_fail(error, s->error.status, "--stdin: %s", s->error.message);
    }
    return SP_OK;
}
