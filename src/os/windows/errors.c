#include "os/windows/win32.h"

#include <errno.h>

#include "base/macros.h"
#include "os/os.h"

static const int64_t BUSY_PATIENCE = NS_PER_SECOND;

static const struct {
    DWORD error;
    int cause;
} CAUSES[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},
    {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},
    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_BAD_NET_NAME, ENOENT},
    {ERROR_INVALID_NAME, EINVAL},
    {ERROR_BAD_PATHNAME, EINVAL},
    {ERROR_DIRECTORY, ENOTDIR},
    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},
    {ERROR_ACCESS_DENIED, EACCES},
    {ERROR_WRITE_PROTECT, EROFS},
    {ERROR_SHARING_VIOLATION, EBUSY},
    {ERROR_LOCK_VIOLATION, EBUSY},
    {ERROR_PIPE_BUSY, EBUSY},
    {ERROR_DISK_FULL, ENOSPC},
    {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {ERROR_NOT_SAME_DEVICE, EXDEV},
    {ERROR_BROKEN_PIPE, EPIPE},
    {ERROR_NO_DATA, EPIPE},
    {ERROR_PIPE_NOT_CONNECTED, EPIPE},
    {ERROR_INVALID_HANDLE, EBADF},
    {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
    {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    {ERROR_OUTOFMEMORY, ENOMEM},
};

int win_cause(void)
{
    const DWORD error = GetLastError();
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].error == error) {
            return CAUSES[i].cause;
        }
    }
    return EIO;
}

bool win_fail(void)
{
    errno = win_cause();
    return false;
}

bool win_wait_if_busy(int64_t *deadline)
{
    const DWORD error = GetLastError();
    *deadline = *deadline != 0 ? *deadline : os_now() + BUSY_PATIENCE;
    const bool again =
        (error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED) && os_now() < *deadline;
    if (again) {
        os_sleep(NS_PER_MS);
    }
    SetLastError(error);
    return again;
}
