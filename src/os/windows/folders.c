#include "os/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>

#include "os/windows/win32.h"

static bool is_folder(const win_path *path)
{
    const DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

/* It takes its parent's permissions, which under the user's own folders are private. */
bool os_make_folder(const char *path)
{
    win_path wide;
    if (!win_path_of(path, &wide)) {
        return false;
    }
    if (CreateDirectoryW(wide.text, NULL)) {
        return true;
    }
    const int cause = win_cause();
    errno = cause == EEXIST ? ENOTDIR : cause;
    return is_folder(&wide);
}

bool os_is_absent(const char *path)
{
    win_path wide;
    if (win_path_of(path, &wide) &&
        (GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES || win_fail())) {
        return false;
    }
    return errno == ENOENT || errno == ENOTDIR;
}

HANDLE win_open(const win_path *path, DWORD access)
{
    return CreateFileW(path->text, access, WIN_SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool identify(HANDLE file, BY_HANDLE_FILE_INFORMATION *about)
{
    return file != INVALID_HANDLE_VALUE && GetFileType(file) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(file, about);
}

bool win_same_file(HANDLE a, HANDLE b)
{
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

static HANDLE open_file(const char *path, DWORD access)
{
    win_path wide;
    return win_path_of(path, &wide) && !win_is_device(&wide) ? win_open(&wide, access)
                                                             : INVALID_HANDLE_VALUE;
}

static void close_file(HANDLE file)
{
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
}

bool os_same_file(const char *a, const char *b)
{
    HANDLE first = open_file(a, FILE_READ_ATTRIBUTES);
    HANDLE second = open_file(b, FILE_READ_ATTRIBUTES);
    const bool same = win_same_file(first, second);
    close_file(first);
    close_file(second);
    return same;
}

static FILE *stream_from(HANDLE file)
{
    const int descriptor = _open_osfhandle((intptr_t)file, _O_RDONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) {
        CloseHandle(file);
        return NULL;
    }
    FILE *stream = _fdopen(descriptor, "rb");
    if (stream == NULL) {
        _close(descriptor);
    }
    return stream;
}

FILE *os_open_to_read(const char *path)
{
    win_path wide;
    if (!win_path_of(path, &wide)) {
        return NULL;
    }
    if (!win_is_device(&wide) && is_folder(&wide)) {
        errno = EISDIR;
        return NULL;
    }
    int64_t deadline = 0;
    do {
        HANDLE file = win_open(&wide, GENERIC_READ);
        if (file != INVALID_HANDLE_VALUE) {
            return stream_from(file);
        }
    } while (win_wait_if_busy(&deadline));
    win_fail();
    return NULL;
}

bool os_remove(const char *path)
{
    win_path wide;
    if (!win_path_of(path, &wide)) {
        return false;
    }
    const bool folder = is_folder(&wide);
    for (int64_t deadline = 0; !(folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text));) {
        if (!win_wait_if_busy(&deadline)) {
            return win_fail();
        }
    }
    return true;
}

bool os_rename_to_new(const char *from, const char *to)
{
    win_path old_name;
    win_path new_name;
    if (!win_path_of(from, &old_name) || !win_path_of(to, &new_name)) {
        return false;
    }
    for (int64_t deadline = 0; !MoveFileExW(old_name.text, new_name.text, 0);) {
        if (!win_wait_if_busy(&deadline)) {
            return win_fail();
        }
    }
    return true;
}

void os_touch(const char *path)
{
    HANDLE file = open_file(path, FILE_WRITE_ATTRIBUTES);
    if (file != INVALID_HANDLE_VALUE) {
        FILETIME now;
        GetSystemTimePreciseAsFileTime(&now);
        SetFileTime(file, NULL, &now, &now);
        CloseHandle(file);
    }
}

void os_list_files(const char *path, os_visitor *visit, void *context)
{
    char pattern[WIN_PATH_SIZE];
    win_path wide;
    if (path[0] == '\0' || snprintf(pattern, sizeof pattern, "%s\\*", path) >= WIN_PATH_SIZE ||
        !win_path_of(pattern, &wide)) {
        return;
    }
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(wide.text, &entry);
    if (listing == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        char name[3 * MAX_PATH]; /* No unit of UTF-16 takes more than three bytes. */
        if ((entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0 &&
            win_narrow(entry.cFileName, name, sizeof name)) {
            visit(context, name, win_moment_of(entry.ftLastWriteTime));
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
}
