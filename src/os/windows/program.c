#include "os/program.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/macros.h"
#include "os/os.h"
#include "os/system.h"
#include "os/windows/win32.h"

#include <shellapi.h>

enum {
    OUTPUT_BUFFER_SIZE = 64 << 10
};

/* Windows ends a program this long after its console was closed. */
static const int64_t TIME_TO_STOP = 5 * NS_PER_SECOND;
static const int64_t ASKING_PERIOD = 250 * NS_PER_MS;

static UINT console_code_page;
static DWORD window_thread;

static bool is_connected(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* The program without a console of its own borrows its parent's, for what was not redirected. */
static void borrow_console(void)
{
    const struct {
        bool connected;
        FILE *stream;
    } outputs[] = {{is_connected(STD_OUTPUT_HANDLE), stdout},
                   {is_connected(STD_ERROR_HANDLE), stderr}};
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        for (size_t i = 0; i < COUNT_OF(outputs); i++) {
            if (!outputs[i].connected) {
                (void)freopen("CONOUT$", "w+", outputs[i].stream);
            }
        }
    }
}

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

static void prepare_streams(void)
{
    borrow_console();
    FILE *streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        if (_fileno(streams[i]) >= 0) {
            _setmode(_fileno(streams[i]), _O_BINARY);
        }
    }
    /* A console has no buffer otherwise, and would be handed each byte of a character on its own.
     */
    setvbuf(stdout, NULL, _IOFBF, OUTPUT_BUFFER_SIZE);
    console_code_page = GetConsoleOutputCP();
    if (console_code_page != 0 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_console);
    }
}

/* Makes one block: the pointers, and then their text. No unit of UTF-16 takes over three bytes. */
static char **narrow_words(wchar_t *const *wide, size_t count)
{
    size_t room = 0;
    for (size_t i = 0; i < count; i++) {
        room += 3 * wcslen(wide[i]) + 1;
    }
    char **words = calloc(1, (count + 1) * sizeof *words + room);
    for (size_t i = 0, used = 0; words != NULL && i < count; i++) {
        words[i] = (char *)(words + count + 1) + used;
        win_narrow(wide[i], words[i], room - used);
        used += 3 * wcslen(wide[i]) + 1;
    }
    return words;
}

/* main() is given its arguments in the system's code page, which loses most scripts. */
os_arguments os_begin(int argc, char **argv)
{
    prepare_streams();
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **words = wide != NULL ? narrow_words(wide, (size_t)count) : NULL;
    LocalFree(wide);
    return words != NULL ? (os_arguments){count, words} : (os_arguments){argc, argv};
}

/* Through a stream with no buffer, each byte would be written on its own. */
void os_print_error(const char *text)
{
    if (_fileno(stderr) >= 0) {
        _write(_fileno(stderr), text, (unsigned)strlen(text));
    }
}

void os_show_failure(const char *message)
{
    wchar_t wide[WIN_PATH_SIZE];
    if (!is_connected(STD_ERROR_HANDLE) && GetConsoleCP() == 0 &&
        win_widen(message, wide, COUNT_OF(wide))) {
        MessageBoxW(NULL, wide, L"Serpentine", MB_OK | MB_ICONERROR);
    }
}

bool os_variable(const char *name, char *value, size_t size)
{
    wchar_t wide_name[MAX_PATH];
    wchar_t wide[WIN_PATH_SIZE] = L"";
    if (!win_widen(name, wide_name, COUNT_OF(wide_name))) {
        return false;
    }
    SetLastError(ERROR_SUCCESS);
    const DWORD length = GetEnvironmentVariableW(wide_name, wide, COUNT_OF(wide));
    return GetLastError() != ERROR_ENVVAR_NOT_FOUND && length < COUNT_OF(wide) &&
           win_narrow(wide, value, size);
}

uint64_t os_process_id(void)
{
    return GetCurrentProcessId();
}

void os_ignore_broken_pipes(void)
{
    /* Windows has no such signal. */
}

static BOOL CALLBACK close_window(HWND window, LPARAM unused)
{
    (void)unused;
    if (IsWindowVisible(window)) {
        PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

/* It runs on a thread of its own. If the console was closed, the program ends when it returns. */
static BOOL WINAPI stop(DWORD event)
{
    (void)event;
    const int64_t deadline = os_now() + TIME_TO_STOP;
    /* The window may be yet to appear. */
    while (os_now() < deadline) {
        EnumThreadWindows(window_thread, close_window, 0);
        os_sleep(ASKING_PERIOD);
    }
    return TRUE;
}

void os_heed_stop_signals(void)
{
    window_thread = GetCurrentThreadId();
    signal(SIGINT, SIG_IGN); /* Keeps out SDL's handler, which does not end its wait for events. */
    SetConsoleCtrlHandler(NULL, FALSE);
    SetConsoleCtrlHandler(stop, TRUE);
}

/* _isatty() would also say so of NUL. */
bool os_is_terminal(FILE *stream)
{
    const DWORD standard = stream == stdin    ? STD_INPUT_HANDLE
                           : stream == stdout ? STD_OUTPUT_HANDLE
                                              : STD_ERROR_HANDLE;
    DWORD mode = 0;
    return _isatty(_fileno(stream)) && GetConsoleMode(GetStdHandle(standard), &mode);
}
