#include "os/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "os/os.h"
#include "os/paths.h"
#include "os/system.h"
#include "os/windows/win32.h"

static const int64_t FOR_EVER = INT64_MAX;

/* Where a path leads, past any link. */
typedef struct target {
    win_path wide;
    char path[WIN_PATH_SIZE];
} target;

static void follow_links(win_path *path)
{
    HANDLE file = win_open(path, FILE_READ_ATTRIBUTES);
    if (file != INVALID_HANDLE_VALUE) {
        win_path final;
        const DWORD length = GetFinalPathNameByHandleW(file, final.text, WIN_PATH_SIZE, 0);
        if (length > 0 && length < WIN_PATH_SIZE) {
            *path = final;
        }
        CloseHandle(file);
    }
}

static int find_target(target *t, const char *path)
{
    if (!win_path_of(path, &t->wide)) {
        return errno;
    }
    const DWORD attributes = GetFileAttributesW(t->wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        if (GetLastError() != ERROR_FILE_NOT_FOUND) {
            return win_cause();
        }
    } else if ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return EISDIR;
    } else if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) {
        return EACCES;
    } else if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
        follow_links(&t->wide);
    }
    return win_narrow(t->wide.text, t->path, sizeof t->path) ? 0 : ENAMETOOLONG;
}

static int create_temporary(const target *t, win_path *temporary, HANDLE *file)
{
    do {
        char path[2 * WIN_PATH_SIZE];
        snprintf(path, sizeof path, "%.*s" OS_TEMPORARY_PREFIX "%016" PRIx64 OS_TEMPORARY_SUFFIX,
                 (int)os_folder_length(t->path), t->path, os_fresh_seed());
        if (!win_path_of(path, temporary)) {
            return ENAMETOOLONG;
        }
        *file = CreateFileW(temporary->text, GENERIC_WRITE, 0, NULL, CREATE_NEW,
                            FILE_ATTRIBUTE_NORMAL, NULL);
    } while (*file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS);
    return *file == INVALID_HANDLE_VALUE ? win_cause() : 0;
}

static int move_over(const win_path *from, const win_path *to)
{
    const DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int64_t deadline = 0; !MoveFileExW(from->text, to->text, how);) {
        if (!win_wait_if_busy(&deadline)) {
            return win_cause();
        }
    }
    return 0;
}

static int write_and_rename(const target *t, const char *bytes, size_t size)
{
    win_path temporary;
    HANDLE file = INVALID_HANDLE_VALUE;
    int failure = create_temporary(t, &temporary, &file);
    if (failure != 0) {
        return failure;
    }
    size_t done = 0;
    failure = win_write(file, bytes, size, 0, &done);
    if (failure == 0 && !FlushFileBuffers(file)) {
        failure = win_cause();
    }
    CloseHandle(file);
    failure = failure != 0 ? failure : move_over(&temporary, &t->wide);
    if (failure != 0) {
        DeleteFileW(temporary.text);
    }
    return failure;
}

int os_replace_file(const char *path, const char *bytes, size_t size)
{
    if (os_is_stream(path)) {
        return os_write_stream(path, bytes, size, FOR_EVER);
    }
    target t = {0};
    const int failure = find_target(&t, path);
    return failure != 0 ? failure : write_and_rename(&t, bytes, size);
}

int os_check_replaceable(const char *path)
{
    if (os_is_stream(path)) {
        return 0;
    }
    target t = {0};
    const int failure = find_target(&t, path);
    if (failure != 0) {
        return failure;
    }
    t.path[os_folder_length(t.path)] = '\0';
    if (!win_path_of(t.path, &t.wide)) {
        return errno;
    }
    HANDLE folder = win_open(&t.wide, FILE_ADD_FILE);
    if (folder == INVALID_HANDLE_VALUE) {
        return win_cause();
    }
    CloseHandle(folder);
    return 0;
}

static bool is_temporary(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return strncmp(name, OS_TEMPORARY_PREFIX, strlen(OS_TEMPORARY_PREFIX)) == 0 &&
           strcmp(suffix, OS_TEMPORARY_SUFFIX) == 0;
}

static void sweep(void *context, const char *name, int64_t modified)
{
    const char *const *folder = context;
    char path[WIN_PATH_SIZE];
    if (is_temporary(name) && modified < os_wall_clock() - OS_ABANDONED_SECONDS * NS_PER_SECOND &&
        snprintf(path, sizeof path, "%s\\%s", *folder, name) < WIN_PATH_SIZE) {
        os_remove(path);
    }
}

void os_sweep_temporaries(const char *folder)
{
    os_list_files(folder, sweep, &folder);
}
