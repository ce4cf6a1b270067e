#include "os/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/system.h"

/* flock() belongs to the open file. POSIX's own locks belong to the process, with every thread. */
bool os_lock_try(os_lock *lock, const char *path)
{
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return false;
    }
    struct stat about;
    const bool locked = flock(file, LOCK_EX | LOCK_NB) == 0 && fstat(file, &about) == 0;
    /* A file with no name was removed by the last holder, so locking it shuts nobody out. */
    if (locked && about.st_nlink > 0) {
        *lock = (os_lock){.held = true, .file.descriptor = file};
        return true;
    }
    const int cause = locked || errno == EWOULDBLOCK || errno == EINTR ? EAGAIN : errno;
    close(file);
    errno = cause;
    return false;
}

void os_lock_release(os_lock *lock)
{
    if (lock->held) {
        close(lock->file.descriptor);
    }
    *lock = (os_lock){0};
}
