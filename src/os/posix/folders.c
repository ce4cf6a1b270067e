#include "os/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/macros.h"
#include "os/os.h"

#ifdef __APPLE__
#define MODIFIED st_mtimespec
#else
#define MODIFIED st_mtim
#endif

bool os_make_folder(const char *path)
{
    if (mkdir(path, S_IRWXU) == 0) {
        return true;
    }
    const int cause = errno == EEXIST ? ENOTDIR : errno;
    struct stat about;
    const bool there = stat(path, &about) == 0 && S_ISDIR(about.st_mode);
    errno = cause;
    return there;
}

bool os_is_absent(const char *path)
{
    struct stat about;
    return lstat(path, &about) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

bool os_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

FILE *os_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

bool os_remove(const char *path)
{
    return remove(path) == 0;
}

bool os_rename_to_new(const char *from, const char *to)
{
    /* An empty file claims the name. A hard link would too, but some file systems have none. */
    const int claim = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (claim < 0) {
        return false;
    }
    close(claim);
    if (rename(from, to) == 0) {
        return true;
    }
    const int cause = errno;
    unlink(to);
    errno = cause;
    return false;
}

void os_touch(const char *path)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    utimensat(AT_FDCWD, path, (const struct timespec[]){now, now}, 0);
}

static int64_t nanoseconds(struct timespec time)
{
    const int64_t seconds = CLAMP((int64_t)time.tv_sec, 0, INT64_MAX / NS_PER_SECOND - 1);
    return seconds * NS_PER_SECOND + time.tv_nsec;
}

void os_list_files(const char *path, os_visitor *visit, void *context)
{
    DIR *listing = opendir(path);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        struct stat about;
        if (fstatat(dirfd(listing), entry->d_name, &about, 0) == 0 && S_ISREG(about.st_mode)) {
            visit(context, entry->d_name, nanoseconds(about.MODIFIED));
        }
    }
    closedir(listing);
}
