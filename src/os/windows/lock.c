/* A lock is a file that is open for writing, and shared with no other writer. */
#include "os/folders.h"

#include <errno.h>

#include "os/system.h"
#include "os/windows/win32.h"

bool os_lock_try(os_lock *lock, const char *path)
{
    win_path wide;
    if (!win_path_of(path, &wide)) {
        return false;
    }
    /* Access is denied from when the holder removes the file until it lets go. */
    int64_t deadline = 0;
    do {
        HANDLE file = CreateFileW(wide.text, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                  NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            *lock = (os_lock){.held = true, .file.handle = file};
            return true;
        }
    } while (GetLastError() == ERROR_ACCESS_DENIED && win_wait_if_busy(&deadline));
    errno = GetLastError() == ERROR_SHARING_VIOLATION ? EAGAIN : win_cause();
    return false;
}

void os_lock_release(os_lock *lock)
{
    if (lock->held) {
        CloseHandle(lock->file.handle);
    }
    *lock = (os_lock){0};
}
