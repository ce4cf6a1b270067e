/* Between the program's UTF-8 and errno values, and Windows' UTF-16, errors and times. */
#ifndef OS_WINDOWS_WIN32_H
#define OS_WINDOWS_WIN32_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WIN_PATH_SIZE = 4096,
    WIN_SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE
};

/* text.c. Each returns false if the result does not fit. `size` counts the terminator. */
bool win_widen(const char *text, wchar_t *wide, size_t size);
bool win_narrow(const wchar_t *wide, char *text, size_t size);

/* paths.c. A path in full, in the form that lifts the limit of 260 characters if it needs that. */
typedef struct win_path {
    wchar_t text[WIN_PATH_SIZE];
} win_path;

/* On failure the cause is in errno. */
bool win_path_of(const char *path, win_path *wide);

/* Returns whether it is such as NUL, CON or a named pipe. */
bool win_is_device(const win_path *path);

/* errors.c. Returns the errno value that is nearest to this thread's last error. */
int win_cause(void);

/* Puts that in errno, and returns false. */
bool win_fail(void);

/*
 * Windows refuses to replace or remove a file that is open, as in another copy or a virus scanner.
 * After a failure, this returns whether to try again, and then has waited a moment. `*deadline`
 * starts at 0. The last error is kept.
 */
bool win_wait_if_busy(int64_t *deadline);

/* clock.c. Returns nanoseconds since 1970. */
int64_t win_moment_of(FILETIME time);

/* Returns how long a wait function should wait, rounded up. */
DWORD win_milliseconds(int64_t nanoseconds);

/* folders.c. Opens a file or folder that exists, in a way that hinders nobody. */
HANDLE win_open(const win_path *path, DWORD access);

bool win_same_file(HANDLE a, HANDLE b);

/* streams.c. It fails with ETIMEDOUT once a pipe has been full for `patience` nanoseconds. */
int win_write(HANDLE file, const char *bytes, size_t size, int64_t patience, size_t *done);

/* Returns the standard output or error if `path` is that file, and otherwise NULL. */
HANDLE win_stream_at(const win_path *path);

#endif
