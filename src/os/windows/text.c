#include "os/windows/win32.h"

bool win_widen(const char *text, wchar_t *wide, size_t size)
{
    return size > 0 && MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, (int)size) > 0;
}

bool win_narrow(const wchar_t *wide, char *text, size_t size)
{
    return size > 0 && WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)size, NULL, NULL) > 0;
}
