#include "bots/bot.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "bots/bot_line.h"
#include "match/moves.h"
#include "os/child.h"
#include "os/os.h"

enum {
    LONGEST_ANSWER = 80,
    MOST_UNSENT = 16 << 20 /* Bytes that may wait for a bot to read, when another line is due. */
};

static const int64_t TIME_TO_EXIT = 200 * NS_PER_MS;
static const int64_t TIME_TO_GIVE_STATUS = 50 * NS_PER_MS; /* Once it has closed its output. */

/* What is known of one run of the command. */
typedef struct bot_run {
    os_child *child;          /* NULL once it has failed. */
    uint64_t asked, answered; /* The nth answer is to the nth line that asked for one. */
    bool wanted;              /* The latest line asked for an answer, which is yet to be taken. */
    sp_dir answer;
    char heard[LONGEST_ANSWER]; /* The line that it is in the middle of. */
    size_t heard_size;
    size_t sent, queued; /* Of `lines`. */
    bool cannot_start;
    char fault[SP_QUOTED_SIZE + 64];
} bot_run;

struct bot {
    const char *command;
    bot_run run;
    char *lines; /* On their way to it. */
    size_t capacity;
    uint64_t timeouts;
};

static os_ending stop(bot_run *run, int64_t patience)
{
    os_child *child = run->child;
    run->child = NULL;
    return child != NULL ? os_child_stop(child, patience) : (os_ending){0};
}

static void fail(bot_run *run, const char *format, ...) PRINTF_LIKE(2, 3);

static void fail(bot_run *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->fault, sizeof run->fault, format, arguments);
    va_end(arguments);
    stop(run, 0);
}

static void fail_by_ending(bot_run *run)
{
    const os_ending ending = stop(run, TIME_TO_GIVE_STATUS);
    run->cannot_start = run->answered == 0 && (ending.status == OS_SHELL_CANNOT_FIND ||
                                               ending.status == OS_SHELL_CANNOT_RUN);
    if (run->cannot_start) {
        fail(run, "cannot start: the command %s",
             ending.status == OS_SHELL_CANNOT_FIND ? "was not found" : "is not executable");
    } else if (!ending.by_itself) {
        fail(run, "closed its output");
    } else if (ending.signal != 0) {
        fail(run, "was killed by signal %d", ending.signal);
    } else {
        fail(run, "exited with status %d", ending.status);
    }
}

void bot_restart(bot *b)
{
    stop(&b->run, 0);
    b->run = (bot_run){.child = os_child_start(b->command)};
    if (b->run.child == NULL) {
        b->run.cannot_start = true;
        fail(&b->run, "cannot start: %s", strerror(errno));
    }
}

bot *bot_create(const char *command, sp_error *error)
{
    bot *b = calloc(1, sizeof *b);
    if (b == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    b->command = command;
    bot_restart(b);
    return b;
}

void bot_destroy(bot *b)
{
    if (b != NULL) {
        /* One that is behind is not about to see the end of its input. */
        stop(&b->run, b->run.asked - b->run.answered > 1 ? 0 : TIME_TO_EXIT);
        free(b->lines);
        free(b);
    }
}

/* Returns the move in a line that holds just one, or else SP_DIR_NONE. */
static sp_dir move_in(const char *line, size_t size)
{
    move_reader reader = {0};
    sp_dir move = SP_DIR_NONE;
    for (size_t i = 0; i < size; i++) {
        sp_dir dir = SP_DIR_NONE;
        if (move_read(&reader, line[i], &dir, NULL) != SP_OK) {
            return SP_DIR_NONE;
        }
        move = dir != SP_DIR_NONE ? dir : move;
    }
    return reader.moves == 1 ? move : SP_DIR_NONE;
}

static void hear_line(bot_run *run)
{
    run->answer = move_in(run->heard, run->heard_size);
    if (run->answer == SP_DIR_NONE) {
        fail(run, "answered '%s', which is not U, D, L or R",
             sp_quote_bytes(run->heard, run->heard_size).text);
    } else if (run->answered == run->asked) {
        fail(run, "floods its output: it gave more answers than it was asked for, and a dead snake "
                  "or a finished game asks for none");
    } else {
        run->answered++;
    }
    run->heard_size = 0;
}

static void hear(bot_run *run)
{
    char bytes[4 * LONGEST_ANSWER];
    const ptrdiff_t count = os_child_read(run->child, bytes, sizeof bytes);
    if (count < 0) {
        fail_by_ending(run);
    }
    for (ptrdiff_t i = 0; i < count && run->child != NULL; i++) {
        if (bytes[i] == '\n') {
            hear_line(run);
        } else if (run->heard_size == sizeof run->heard) {
            fail(run, "floods its output: it wrote a line of over %d bytes", LONGEST_ANSWER);
        } else {
            run->heard[run->heard_size++] = bytes[i];
        }
    }
}

/* What a closed input refuses is dropped. The cause shows in the bot's output, or in its silence.
 */
static void flush(bot *b)
{
    bot_run *run = &b->run;
    if (run->sent < run->queued) {
        const ptrdiff_t count =
            os_child_write(run->child, b->lines + run->sent, run->queued - run->sent);
        run->sent = count < 0 ? run->queued : run->sent + (size_t)count;
    }
    if (run->sent > 0 && run->sent >= run->queued / 2) {
        memmove(b->lines, b->lines + run->sent, run->queued - run->sent);
        run->queued -= run->sent;
        run->sent = 0;
    }
}

/* Returns 0, or -1 for lack of memory. */
static int enqueue(const char *bytes, size_t size, void *context)
{
    bot *b = context;
    const size_t needed = b->run.queued + size;
    if (needed > b->capacity) {
        char *lines = realloc(b->lines, 2 * needed);
        if (lines == NULL) {
            return -1;
        }
        b->lines = lines;
        b->capacity = 2 * needed;
    }
    memcpy(b->lines + b->run.queued, bytes, size);
    b->run.queued = needed;
    return 0;
}

sp_status bot_send(bot *b, const snake_match *m, size_t seat, sp_error *error)
{
    bot_run *run = &b->run;
    if (run->child != NULL && run->queued - run->sent > MOST_UNSENT) {
        fail(run, "does not read its input");
    }
    if (run->child == NULL) {
        return SP_OK;
    }
    const size_t before = run->queued;
    if (!bot_line_write(m, seat, enqueue, b)) {
        run->queued = before;
        return sp_fail_memory(error);
    }
    run->wanted =
        sp_snake_get_state(m->game) == SP_SNAKE_PLAYING && sp_snake_get_info(m->game, seat).alive;
    run->asked += run->wanted;
    flush(b);
    return SP_OK;
}

static bool is_awaited(const bot_run *run)
{
    return run->child != NULL && run->wanted && run->answered < run->asked;
}

bool bot_wait(bot *b, int64_t deadline)
{
    bot_run *run = &b->run;
    for (bool again = run->child != NULL; again; again = is_awaited(run) && os_now() < deadline) {
        if (is_awaited(run)) {
            os_child_wait(run->child, run->sent < run->queued, deadline - os_now());
        }
        flush(b);
        hear(run);
    }
    return !is_awaited(run);
}

sp_dir bot_take(bot *b)
{
    bot_run *run = &b->run;
    const bool late = is_awaited(run);
    const bool answered = run->child != NULL && run->wanted && !late;
    run->wanted = false;
    b->timeouts += late;
    if (late && run->asked - run->answered >= BOT_MOST_BEHIND) {
        fail(run, "fell %d answers behind: it %s", BOT_MOST_BEHIND,
             run->answered == 0 && !os_child_has_read(run->child)
                 ? "does not read its input"
                 : "is too slow, or does not flush its output");
    }
    return answered ? run->answer : SP_DIR_NONE;
}

bool bot_is_starting(const bot *b)
{
    const bot_run *run = &b->run;
    return run->child != NULL && run->asked == 1 && run->answered == 0 &&
           !os_child_has_read(run->child);
}

uint64_t bot_timeouts(const bot *b)
{
    return b->timeouts;
}

const char *bot_fault(const bot *b)
{
    return b->run.child == NULL ? b->run.fault : NULL;
}

bool bot_cannot_start(const bot *b)
{
    return b->run.cannot_start;
}
