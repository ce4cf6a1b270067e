#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/macros.h"
#include "os/os.h"
#include "os/paths.h"
#include "os/system.h"

enum {
    PATH_SIZE = 4096,
    TEMPORARY_NAME_SIZE = 40,
    MOST_LINKS = 40,
    NEW_FILE_MODE = 0666, /* Less the umask. */
    PERMISSION_BITS = 0777
};

/* Where a path leads. */
typedef struct target {
    bool exists;
    struct stat status;
    int stream;    /* The standard output or error that it is, or -1. */
    bool in_place; /* A rename would replace the device, or leave a stream with the old file. */
    char path[PATH_SIZE];
    char folder[PATH_SIZE];
} target;

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static int follow_links(char path[PATH_SIZE])
{
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[PATH_SIZE];
        const ssize_t length = readlink(path, link, sizeof link);
        if (length <= 0) {
            return 0;
        }
        const size_t kept = link[0] == '/' ? 0 : os_folder_length(path);
        if (kept + (size_t)length >= PATH_SIZE) {
            return ENAMETOOLONG;
        }
        memcpy(path + kept, link, (size_t)length);
        path[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

static int stream_of(const struct stat *file)
{
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        struct stat status;
        if (fstat(stream, &status) == 0 && status.st_dev == file->st_dev &&
            status.st_ino == file->st_ino) {
            return stream;
        }
    }
    return -1;
}

static int find_target(target *t, const char *path)
{
    t->exists = stat(path, &t->status) == 0;
    if (!t->exists && (errno != ENOENT || *path == '\0')) {
        return errno;
    }
    if (t->exists && S_ISDIR(t->status.st_mode)) {
        return EISDIR;
    }
    t->stream = t->exists ? stream_of(&t->status) : -1;
    t->in_place = t->exists && (t->stream >= 0 || !S_ISREG(t->status.st_mode));
    if (t->exists && t->stream < 0 && access(path, W_OK) != 0) {
        return errno;
    }
    if (snprintf(t->path, sizeof t->path, "%s", path) >= PATH_SIZE) {
        return ENAMETOOLONG;
    }
    const int failure = t->in_place ? 0 : follow_links(t->path);
    const int length = (int)os_folder_length(t->path);
    snprintf(t->folder, sizeof t->folder, "%.*s", length > 0 ? length : 2,
             length > 0 ? t->path : "./");
    return failure;
}

static int write_all(int file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(file, bytes + done, size - done);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

/* Returns the earlier failure if there is one, or else that of closing. */
static int close_after(int file, int failure)
{
    return close(file) != 0 && failure == 0 ? errno : failure;
}

static int write_in_place(const target *t, const char *bytes, size_t size)
{
    if (t->stream >= 0) {
        return write_all(t->stream, bytes, size);
    }
    const int file = open(t->path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
    return file < 0 ? errno : close_after(file, write_all(file, bytes, size));
}

/* Some file systems cannot sync a folder. The new file is in place by now, so that is no failure.
 */
static void sync_folder(const char *path)
{
    const int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

static int write_and_rename(const target *t, const char *bytes, size_t size)
{
    char temporary[PATH_SIZE + TEMPORARY_NAME_SIZE];
    int file = -1;
    do {
        snprintf(temporary, sizeof temporary,
                 "%s" OS_TEMPORARY_PREFIX "%016" PRIx64 OS_TEMPORARY_SUFFIX, t->folder,
                 os_fresh_seed());
        file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    } while (file < 0 && errno == EEXIST);
    if (file < 0) {
        return errno;
    }
    if (t->exists) {
        (void)fchmod(file, t->status.st_mode & PERMISSION_BITS);
    }
    int failure = write_all(file, bytes, size);
    if (failure == 0 && fsync(file) != 0) {
        failure = errno;
    }
    failure = close_after(file, failure);
    if (failure == 0 && rename(temporary, t->path) != 0) {
        failure = errno;
    }
    if (failure != 0) {
        unlink(temporary);
    } else {
        sync_folder(t->folder);
    }
    return failure;
}

int os_replace_file(const char *path, const char *bytes, size_t size)
{
    /* A limit on the size of files is then an error to report, and does not kill the program. */
    signal(SIGXFSZ, SIG_IGN);
    target t = {0};
    const int failure = find_target(&t, path);
    if (failure != 0) {
        return failure;
    }
    return t.in_place ? write_in_place(&t, bytes, size) : write_and_rename(&t, bytes, size);
}

int os_check_replaceable(const char *path)
{
    target t = {0};
    const int failure = find_target(&t, path);
    if (failure != 0 || t.in_place) {
        return failure;
    }
    return access(t.folder, W_OK | X_OK) == 0 ? 0 : errno;
}

bool os_is_stream(const char *path)
{
    target t = {0};
    return find_target(&t, path) == 0 && t.in_place;
}

/* A pipe that polls as writable takes _POSIX_PIPE_BUF bytes without blocking. */
static int write_patiently(int file, const char *bytes, size_t size, int64_t patience, size_t *done)
{
    for (*done = 0; *done < size;) {
        struct pollfd wait = {.fd = file, .events = POLLOUT};
        const int ready = poll(&wait, 1, (int)(patience / NS_PER_MS));
        if (ready == 0) {
            return ETIMEDOUT;
        }
        const ssize_t written =
            ready > 0 ? write(file, bytes + *done, MIN(size - *done, _POSIX_PIPE_BUF)) : -1;
        if (written < 0 && errno != EINTR && errno != EAGAIN) {
            return errno;
        }
        *done += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

int os_write_stream(const char *path, const char *bytes, size_t size, int64_t patience)
{
    target t = {0};
    size_t done = 0;
    const int failure = find_target(&t, path);
    if (failure != 0 || t.stream >= 0) {
        return failure != 0 ? failure : write_patiently(t.stream, bytes, size, patience, &done);
    }
    for (const int64_t deadline = os_now() + patience; os_now() < deadline; os_sleep(NS_PER_MS)) {
        const int file = open(t.path, O_WRONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
        if (file >= 0) {
            return close_after(file, write_patiently(file, bytes, size, patience, &done));
        }
        if (errno != ENXIO) { /* That one means that the pipe has no reader yet. */
            return errno;
        }
    }
    return ETIMEDOUT;
}

int os_write_output(const char *bytes, size_t size, int64_t patience, size_t *written)
{
    return write_patiently(STDOUT_FILENO, bytes, size, patience, written);
}

void os_sweep_temporaries(const char *folder)
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        struct stat about;
        if (fnmatch(OS_TEMPORARY_PREFIX "*" OS_TEMPORARY_SUFFIX, entry->d_name, 0) == 0 &&
            fstatat(dirfd(listing), entry->d_name, &about, AT_SYMLINK_NOFOLLOW) == 0 &&
            about.st_mtime < time(NULL) - OS_ABANDONED_SECONDS) {
            unlinkat(dirfd(listing), entry->d_name, 0);
        }
    }
    closedir(listing);
}
