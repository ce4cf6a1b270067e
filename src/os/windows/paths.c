#include "os/paths.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "os/windows/win32.h"

enum {
    LONGEST_PLAIN_PATH = MAX_PATH - 13, /* The limit for a folder, which leaves room for a name. */
    LONGEST_PREFIX = 8
};

const os_places OS_PLACES = {
    .home_variable = "USERPROFILE", .data_variable = "APPDATA", .data_below = ""};

bool os_is_separator(char character)
{
    return character == '/' || character == '\\';
}

static bool has_drive(const char *path)
{
    return isalpha((unsigned char)path[0]) && path[1] == ':';
}

static bool has_server(const char *path)
{
    return os_is_separator(path[0]) && os_is_separator(path[1]);
}

static const char *after_part(const char *path)
{
    path += strcspn(path, "/\\");
    return *path != '\0' ? path + 1 : path;
}

size_t os_root_length(const char *path)
{
    if (!has_server(path)) {
        const size_t drive = has_drive(path) ? 2 : 0;
        return drive + os_is_separator(path[drive]);
    }
    /* "\\?\C:\" has two parts, as "\\server\share\" has. */
    static const char LONG_SERVER[] = "\\\\?\\UNC\\";
    const size_t start =
        strncmp(path, LONG_SERVER, strlen(LONG_SERVER)) == 0 ? strlen(LONG_SERVER) : 2;
    return (size_t)(after_part(after_part(path + start)) - path);
}

bool os_is_absolute(const char *path)
{
    return has_server(path) || (has_drive(path) && os_is_separator(path[2]));
}

static bool write_in_full(const char *path, win_path *full)
{
    win_path given;
    errno = ENAMETOOLONG;
    if (!win_widen(path, given.text, WIN_PATH_SIZE)) {
        return false;
    }
    const DWORD room = WIN_PATH_SIZE - LONGEST_PREFIX;
    const DWORD length = GetFullPathNameW(given.text, room, full->text, NULL);
    errno = length == 0 ? ENOENT : ENAMETOOLONG;
    return length > 0 && length < room;
}

void os_absolute_path(const char *path, char *absolute, size_t size)
{
    win_path full;
    if (os_is_absolute(path) || !write_in_full(path, &full) ||
        !win_narrow(full.text, absolute, size)) {
        snprintf(absolute, size, "%s", path);
    }
}

bool win_is_device(const win_path *path)
{
    return wcsncmp(path->text, L"\\\\.\\", 4) == 0;
}

bool win_path_of(const char *path, win_path *wide)
{
    if (!write_in_full(path, wide)) {
        return false;
    }
    const size_t length = wcslen(wide->text);
    if (length > LONGEST_PLAIN_PATH && !win_is_device(wide) && wide->text[2] != L'?') {
        const bool on_server = wide->text[0] == L'\\';
        const wchar_t *prefix = on_server ? L"\\\\?\\UNC" : L"\\\\?\\";
        const size_t dropped = on_server ? 1 : 0;
        wmemmove(wide->text + wcslen(prefix), wide->text + dropped, length + 1 - dropped);
        wmemcpy(wide->text, prefix, wcslen(prefix));
    }
    return true;
}
