#include "os/folders.h"

#include <errno.h>

#include "os/os.h"
#include "os/system.h"

bool os_lock_take(os_lock *lock, const char *path, int64_t patience)
{
    *lock = (os_lock){0};
    const int64_t deadline = os_now() + patience;
    while (!os_lock_try(lock, path) && errno == EAGAIN && os_now() < deadline) {
        os_sleep(NS_PER_MS);
    }
    return lock->held;
}
