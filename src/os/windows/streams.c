/* Writing to what cannot be replaced: a device, a pipe or the program's own output. */
#include "os/files.h"

#include <errno.h>

#include "base/macros.h"
#include "os/os.h"
#include "os/windows/win32.h"

enum {
    PIPE_PIECE = 512, /* A pipe that does not wait takes a piece whole, or not at all. */
    FILE_PIECE = 1 << 20
};

static int write_pieces(HANDLE file, const char *bytes, size_t size, size_t piece, int64_t patience,
                        size_t *done)
{
    for (int64_t last_taken = os_now(); *done < size;) {
        DWORD written = 0;
        if (!WriteFile(file, bytes + *done, (DWORD)MIN(size - *done, piece), &written, NULL)) {
            return win_cause();
        }
        *done += written;
        if (written > 0) {
            last_taken = os_now();
        } else if (os_now() - last_taken >= patience) {
            return ETIMEDOUT;
        } else {
            os_sleep(NS_PER_MS);
        }
    }
    return 0;
}

static bool set_pipe_mode(HANDLE pipe, DWORD mode)
{
    return SetNamedPipeHandleState(pipe, &mode, NULL, NULL);
}

int win_write(HANDLE file, const char *bytes, size_t size, int64_t patience, size_t *done)
{
    *done = 0;
    const bool is_pipe = size > 0 && set_pipe_mode(file, PIPE_NOWAIT);
    const int failure =
        write_pieces(file, bytes, size, is_pipe ? PIPE_PIECE : FILE_PIECE, patience, done);
    if (is_pipe) {
        set_pipe_mode(file, PIPE_WAIT); /* Other programs may share it. */
    }
    return failure;
}

HANDLE win_stream_at(const win_path *path)
{
    HANDLE file = win_is_device(path) ? INVALID_HANDLE_VALUE : win_open(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    HANDLE streams[] = {GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE)};
    HANDLE found = NULL;
    for (size_t i = 0; i < COUNT_OF(streams) && found == NULL; i++) {
        found = win_same_file(file, streams[i]) ? streams[i] : NULL;
    }
    CloseHandle(file);
    return found;
}

bool os_is_stream(const char *path)
{
    win_path wide;
    return win_path_of(path, &wide) && (win_is_device(&wide) || win_stream_at(&wide) != NULL);
}

int os_write_stream(const char *path, const char *bytes, size_t size, int64_t patience)
{
    win_path wide;
    size_t done = 0;
    if (!win_path_of(path, &wide)) {
        return errno;
    }
    HANDLE stream = win_stream_at(&wide);
    if (stream != NULL) {
        return win_write(stream, bytes, size, patience, &done);
    }
    for (const int64_t start = os_now(); os_now() - start < patience; os_sleep(NS_PER_MS)) {
        HANDLE file = win_open(&wide, GENERIC_WRITE);
        if (file != INVALID_HANDLE_VALUE) {
            const int failure = win_write(file, bytes, size, patience, &done);
            CloseHandle(file);
            return failure;
        }
        if (GetLastError() != ERROR_PIPE_BUSY) {
            return win_cause();
        }
    }
    return ETIMEDOUT;
}

int os_write_output(const char *bytes, size_t size, int64_t patience, size_t *written)
{
    return win_write(GetStdHandle(STD_OUTPUT_HANDLE), bytes, size, patience, written);
}
