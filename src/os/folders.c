#ifdef __APPLE__
#define _DARWIN_C_SOURCE /* For flock() and st_mtimespec. */
#endif

#include "os/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/macros.h"
#include "os/os.h"

#ifdef __APPLE__
#define DATA_HOME "Library/Application Support"
#define MODIFIED st_mtimespec
#else
#define DATA_HOME ".local/share"
#define MODIFIED st_mtim
#endif

enum {
    SECONDS_PER_DAY = 24 * 60 * 60
};

const char *os_data_home(void)
{
    return DATA_HOME;
}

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

void os_absolute_path(const char *path, char *absolute, size_t size)
{
    const bool relative = path[0] != '\0' && path[0] != '/';
    size_t used = 0;
    if (relative && getcwd(absolute, size) != NULL && strlen(absolute) + strlen(path) + 1 < size) {
        used = strlen(absolute);
        absolute[used++] = '/';
    }
    snprintf(absolute + used, size - used, "%s", path);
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

/* flock() belongs to the open file. POSIX's own locks belong to the process, with every thread. */
static bool try_lock(os_lock *lock, const char *path)
{
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return false;
    }
    struct stat about;
    const bool locked = flock(file, LOCK_EX | LOCK_NB) == 0 && fstat(file, &about) == 0;
    /* A file with no name was removed by the last holder, so locking it shuts nobody out. */
    if (locked && about.st_nlink > 0) {
        *lock = (os_lock){true, file};
        return true;
    }
    const int cause = locked || errno == EWOULDBLOCK || errno == EINTR ? EAGAIN : errno;
    close(file);
    errno = cause;
    return false;
}

bool os_lock_take(os_lock *lock, const char *path, int64_t patience)
{
    *lock = (os_lock){0};
    const int64_t deadline = os_now() + patience;
    while (!try_lock(lock, path) && errno == EAGAIN && os_now() < deadline) {
        os_sleep(NS_PER_MS);
    }
    return lock->held;
}

void os_lock_release(os_lock *lock)
{
    if (lock->held) {
        close(lock->descriptor);
    }
    *lock = (os_lock){0};
}

static void write_date(const struct tm *parts, char date[OS_DATE_SIZE])
{
    if (parts == NULL || strftime(date, OS_DATE_SIZE, "%Y-%m-%d", parts) == 0) {
        date[0] = '\0';
    }
}

void os_local_date(char date[OS_DATE_SIZE])
{
    const time_t now = time(NULL);
    struct tm parts;
    write_date(localtime_r(&now, &parts), date);
}

void os_date_of_day(int day, char date[OS_DATE_SIZE])
{
    const time_t midnight = (time_t)day * SECONDS_PER_DAY;
    struct tm parts;
    write_date(gmtime_r(&midnight, &parts), date);
}

void os_local_time(int64_t moment, char text[OS_TIME_SIZE])
{
    const time_t seconds = (time_t)(moment / NS_PER_SECOND);
    struct tm parts;
    if (localtime_r(&seconds, &parts) == NULL ||
        strftime(text, OS_TIME_SIZE, "%Y-%m-%d %H:%M", &parts) == 0) {
        text[0] = '\0';
    }
}
