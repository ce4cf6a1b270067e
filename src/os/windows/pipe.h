/* A pipe to or from a child. The child's end is an ordinary one, and this end never blocks. */
#ifndef OS_WINDOWS_PIPE_H
#define OS_WINDOWS_PIPE_H

#include "os/windows/win32.h"

typedef struct transfer transfer;

/* Start from zero. */
typedef struct win_pipe {
    HANDLE end;
    transfer *first, *last; /* The reads or writes that are under way. */
    size_t unread;          /* The bytes of those writes. */
} win_pipe;

/* Returns the child's end, which it may inherit, or NULL with the cause as the last error. */
HANDLE win_pipe_open(win_pipe *p, bool to_child);

/* Drops whatever the child has not read. */
void win_pipe_close(win_pipe *p);

/* Each returns how many bytes it moved, which may be 0, or -1 once the child has closed its end. */
ptrdiff_t win_pipe_write(win_pipe *p, const char *bytes, size_t size);
ptrdiff_t win_pipe_read(win_pipe *p, char *buffer, size_t size);

/* Returns an event that is set when that call is worth making, or NULL if it already is. */
HANDLE win_pipe_room(const win_pipe *p);
HANDLE win_pipe_arrival(const win_pipe *p);

/* Waits up to `patience` nanoseconds for the child to have read everything. */
bool win_pipe_drain(const win_pipe *p, int64_t patience);

#endif
