/*
 * Interruptible standard input. No one wait covers a console, a pipe and a file, so each read is
 * made by a thread of its own, which an interruption cancels and leaves behind.
 */
#include "os/os.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "os/windows/win32.h"

struct os_input {
    HANDLE source;
    HANDLE interrupted;
};

/* Whichever thread is the last to finish with it frees it. */
typedef struct request {
    atomic_int users;
    HANDLE source;
    DWORD wanted, count;
    char bytes[];
} request;

os_input *os_input_open(void)
{
    HANDLE source = GetStdHandle(STD_INPUT_HANDLE);
    os_input *input = GetFileType(source) != FILE_TYPE_UNKNOWN ? malloc(sizeof *input) : NULL;
    if (input == NULL) {
        return NULL;
    }
    *input = (os_input){source, CreateEventW(NULL, TRUE, FALSE, NULL)};
    if (input->interrupted == NULL) {
        free(input);
        return NULL;
    }
    return input;
}

void os_input_close(os_input *input)
{
    CloseHandle(input->interrupted);
    free(input);
}

static void let_go(request *r)
{
    if (atomic_fetch_sub(&r->users, 1) == 1) {
        free(r);
    }
}

static DWORD WINAPI serve(void *argument)
{
    request *r = argument;
    /* On a pipe, a write of no bytes arrives as a read of none. Its end is an error. */
    while (ReadFile(r->source, r->bytes, r->wanted, &r->count, NULL) && r->count == 0 &&
           GetNamedPipeInfo(r->source, NULL, NULL, NULL, NULL)) {
    }
    let_go(r);
    return 0;
}

size_t os_input_read(os_input *input, char *buffer, size_t size)
{
    request *r = os_input_rest(input, 0) ? malloc(sizeof *r + size) : NULL;
    if (r == NULL) {
        return 0;
    }
    atomic_init(&r->users, 2);
    r->source = input->source;
    r->wanted = (DWORD)MIN(size, MAXDWORD);
    r->count = 0;
    HANDLE reader = CreateThread(NULL, 0, serve, r, 0, NULL);
    if (reader == NULL) {
        free(r);
        return 0;
    }
    size_t count = 0;
    HANDLE waits[] = {input->interrupted, reader};
    if (WaitForMultipleObjects(COUNT_OF(waits), waits, FALSE, INFINITE) == WAIT_OBJECT_0 + 1) {
        count = r->count;
        memcpy(buffer, r->bytes, count);
    } else {
        CancelSynchronousIo(reader);
    }
    CloseHandle(reader);
    let_go(r);
    return count;
}

bool os_input_rest(os_input *input, int milliseconds)
{
    return WaitForSingleObject(input->interrupted, (DWORD)milliseconds) == WAIT_TIMEOUT;
}

void os_input_interrupt(os_input *input)
{
    SetEvent(input->interrupted);
}
