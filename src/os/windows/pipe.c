/*
 * Only a named pipe can be waited on with a time limit. The one to the child has no buffer, and
 * this end holds each write until it is taken, which is how it knows what the child has read.
 */
#include "os/windows/pipe.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "os/os.h"

enum {
    CAPACITY = 64 << 10,
    READ_SIZE = 512,
    NAME_SIZE = 48
};

struct transfer {
    OVERLAPPED progress;
    transfer *next;
    size_t size;
    size_t taken; /* Of a finished read. */
    bool refused;
    char bytes[];
};

static transfer *add_transfer(win_pipe *p, size_t size)
{
    transfer *t = calloc(1, sizeof *t + size);
    HANDLE finished = t != NULL ? CreateEventW(NULL, TRUE, FALSE, NULL) : NULL;
    if (finished == NULL) {
        free(t);
        return NULL;
    }
    t->progress.hEvent = finished;
    t->size = size;
    *(p->last != NULL ? &p->last->next : &p->first) = t;
    p->last = t;
    p->unread += size;
    return t;
}

/* One that is refused at once is marked as finished, as Windows marks any other. */
static void note_start(transfer *t, bool done)
{
    t->refused = !done && GetLastError() != ERROR_IO_PENDING;
    if (t->refused) {
        SetEvent(t->progress.hEvent);
    }
}

static bool await(const transfer *t, DWORD milliseconds)
{
    return WaitForSingleObject(t->progress.hEvent, milliseconds) == WAIT_OBJECT_0;
}

static void drop_first(win_pipe *p)
{
    transfer *t = p->first;
    await(t, INFINITE);
    p->first = t->next;
    p->last = p->first != NULL ? p->last : NULL;
    p->unread -= t->size;
    CloseHandle(t->progress.hEvent);
    free(t);
}

/* A read is always under way, so that there is an event to wait for. */
static void start_read(win_pipe *p)
{
    transfer *t = add_transfer(p, READ_SIZE);
    if (t != NULL) {
        note_start(t, ReadFile(p->end, t->bytes, READ_SIZE, NULL, &t->progress));
    }
}

HANDLE win_pipe_open(win_pipe *p, bool to_child)
{
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "\\\\.\\pipe\\serpentine-%016" PRIx64, os_fresh_seed());
    const DWORD way = to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    const DWORD buffer = to_child ? 0 : CAPACITY;
    HANDLE end = CreateNamedPipeA(name, way | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                  PIPE_REJECT_REMOTE_CLIENTS, 1, buffer, buffer, 0, NULL);
    if (end == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    p->end = end;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD access =
        to_child ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    HANDLE other = CreateFileA(name, access, 0, &inherited, OPEN_EXISTING, 0, NULL);
    if (other == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    if (!to_child) {
        start_read(p);
    }
    return other;
}

void win_pipe_close(win_pipe *p)
{
    if (p->end != NULL) {
        CancelIoEx(p->end, NULL);
        while (p->first != NULL) {
            drop_first(p);
        }
        CloseHandle(p->end);
    }
    *p = (win_pipe){0};
}

ptrdiff_t win_pipe_write(win_pipe *p, const char *bytes, size_t size)
{
    while (p->first != NULL && await(p->first, 0)) {
        drop_first(p);
    }
    size = MIN(size, CAPACITY - p->unread);
    transfer *t = size > 0 ? add_transfer(p, size) : NULL;
    if (t == NULL) {
        return 0;
    }
    memcpy(t->bytes, bytes, size);
    note_start(t, WriteFile(p->end, t->bytes, (DWORD)size, NULL, &t->progress));
    return t->refused ? -1 : (ptrdiff_t)size;
}

ptrdiff_t win_pipe_read(win_pipe *p, char *buffer, size_t size)
{
    transfer *t = p->first;
    if (t == NULL || !await(t, 0)) {
        return t == NULL ? -1 : 0;
    }
    DWORD arrived = 0;
    if (t->refused || !GetOverlappedResult(p->end, &t->progress, &arrived, FALSE)) {
        return -1;
    }
    size = MIN(size, arrived - t->taken);
    memcpy(buffer, t->bytes + t->taken, size);
    t->taken += size;
    if (t->taken == arrived) {
        drop_first(p);
        start_read(p);
    }
    return (ptrdiff_t)size;
}

HANDLE win_pipe_room(const win_pipe *p)
{
    return p->unread == CAPACITY ? p->first->progress.hEvent : NULL;
}

HANDLE win_pipe_arrival(const win_pipe *p)
{
    return p->first != NULL ? p->first->progress.hEvent : NULL;
}

bool win_pipe_drain(const win_pipe *p, int64_t patience)
{
    return p->last == NULL || await(p->last, win_milliseconds(patience));
}
