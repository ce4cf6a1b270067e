/* The child is born in a job, which Windows kills when this program's one handle to it closes. */
#include "os/child.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/macros.h"
#include "os/os.h"
#include "os/windows/pipe.h"

#ifndef PROC_THREAD_ATTRIBUTE_JOB_LIST /* MinGW 10 lacks it. */
#define PROC_THREAD_ATTRIBUTE_JOB_LIST ProcThreadAttributeValue(13, FALSE, TRUE, FALSE)
#endif

enum {
    LINE_SIZE = 8192, /* The most that cmd takes. */
    CMD_CANNOT_FIND = 9009,
    STREAMS = 3
};

struct os_child {
    HANDLE job, shell; /* NULL until made. */
    win_pipe input, output;
};

static void close_handle(HANDLE handle)
{
    if (handle != NULL) {
        CloseHandle(handle);
    }
}

static bool make_job(os_child *child)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    child->job = CreateJobObjectW(NULL, NULL);
    return child->job != NULL &&
           SetInformationJobObject(child->job, JobObjectExtendedLimitInformation, &limits,
                                   sizeof limits);
}

/* Returns this program's standard error, or NUL if it has none, for a child to inherit. */
static HANDLE share_errors(void)
{
    HANDLE self = GetCurrentProcess();
    HANDLE own = GetStdHandle(STD_ERROR_HANDLE);
    HANDLE shared = NULL;
    if (GetFileType(own) != FILE_TYPE_UNKNOWN &&
        DuplicateHandle(self, own, self, &shared, 0, TRUE, DUPLICATE_SAME_ACCESS)) {
        return shared;
    }
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    shared = CreateFileW(L"NUL", GENERIC_WRITE, WIN_SHARE_ALL, &inherited, OPEN_EXISTING, 0, NULL);
    return shared != INVALID_HANDLE_VALUE ? shared : NULL;
}

static bool run_shell(os_child *child, const char *command, STARTUPINFOEXW *startup)
{
    wchar_t shell[2 * MAX_PATH] = L"";
    GetSystemDirectoryW(shell, MAX_PATH);
    wcscat_s(shell, COUNT_OF(shell), L"\\cmd.exe");
    char line[LINE_SIZE];
    wchar_t wide[LINE_SIZE];
    if (snprintf(line, sizeof line, "cmd /d /s /c \"%s\"", command) >= LINE_SIZE ||
        !win_widen(line, wide, COUNT_OF(wide))) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return false;
    }
    /* It shares this program's console, but not its Ctrl+C. Where there is none, none appears. */
    const DWORD console = GetConsoleCP() != 0 ? CREATE_NEW_PROCESS_GROUP : CREATE_NO_WINDOW;
    PROCESS_INFORMATION started;
    if (!CreateProcessW(shell, wide, NULL, NULL, TRUE, console | EXTENDED_STARTUPINFO_PRESENT, NULL,
                        NULL, &startup->StartupInfo, &started)) {
        return false;
    }
    CloseHandle(started.hThread);
    child->shell = started.hProcess;
    return true;
}

/* It inherits these streams alone, and so no other child's pipes. Returns 0 or an errno value. */
static int spawn(os_child *child, const char *command, HANDLE streams[STREAMS])
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 2, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST list = malloc(size);
    if (list == NULL || !InitializeProcThreadAttributeList(list, 2, 0, &size)) {
        free(list);
        return ENOMEM;
    }
    STARTUPINFOEXW startup = {.StartupInfo = {.cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = streams[0],
                                              .hStdOutput = streams[1],
                                              .hStdError = streams[2]},
                              .lpAttributeList = list};
    const bool started =
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                                  STREAMS * sizeof *streams, NULL, NULL) &&
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &child->job,
                                  sizeof child->job, NULL, NULL) &&
        run_shell(child, command, &startup);
    const int cause = started ? 0 : win_cause();
    DeleteProcThreadAttributeList(list);
    free(list);
    return cause;
}

static int launch(os_child *child, const char *command)
{
    HANDLE streams[STREAMS];
    streams[0] = make_job(child) ? win_pipe_open(&child->input, true) : NULL;
    streams[1] = streams[0] != NULL ? win_pipe_open(&child->output, false) : NULL;
    streams[2] = streams[1] != NULL ? share_errors() : NULL;
    const int cause = streams[2] != NULL ? spawn(child, command, streams) : win_cause();
    for (size_t i = 0; i < STREAMS; i++) {
        close_handle(streams[i]);
    }
    return cause;
}

os_child *os_child_start(const char *command)
{
    os_child *child = calloc(1, sizeof *child);
    if (child == NULL) {
        return NULL;
    }
    const int cause = launch(child, command);
    if (cause != 0) {
        os_child_stop(child, 0);
        errno = cause;
        return NULL;
    }
    return child;
}

static os_ending await_exit(HANDLE shell, int64_t patience)
{
    DWORD status = 0;
    if (shell == NULL || WaitForSingleObject(shell, win_milliseconds(patience)) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(shell, &status)) {
        return (os_ending){0};
    }
    return (os_ending){.by_itself = true,
                       .status = status == CMD_CANNOT_FIND ? OS_SHELL_CANNOT_FIND : (int)status};
}

os_ending os_child_stop(os_child *child, int64_t patience)
{
    const int64_t deadline = os_now() + patience;
    win_pipe_drain(&child->input, patience);
    win_pipe_close(&child->input);
    const os_ending ending = await_exit(child->shell, deadline - os_now());
    if (child->shell != NULL && TerminateJobObject(child->job, EXIT_FAILURE)) {
        WaitForSingleObject(child->shell, INFINITE);
    }
    win_pipe_close(&child->output);
    close_handle(child->shell);
    close_handle(child->job);
    free(child);
    return ending;
}

ptrdiff_t os_child_write(os_child *child, const char *bytes, size_t size)
{
    return win_pipe_write(&child->input, bytes, size);
}

ptrdiff_t os_child_read(os_child *child, char *buffer, size_t size)
{
    return win_pipe_read(&child->output, buffer, size);
}

bool os_child_has_read(const os_child *child)
{
    return win_pipe_drain(&child->input, 0);
}

void os_child_wait(const os_child *child, bool writing, int64_t patience)
{
    HANDLE waits[] = {win_pipe_arrival(&child->output), win_pipe_room(&child->input)};
    if (waits[0] != NULL && (!writing || waits[1] != NULL)) {
        WaitForMultipleObjects(writing ? 2 : 1, waits, FALSE, win_milliseconds(patience));
    }
}
