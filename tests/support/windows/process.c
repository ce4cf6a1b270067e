#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "os/folders.h"
#include "store/files.h"
#include "support/suite.h"

enum {
    COMMAND_SIZE = 32768,
    MAX_ARGUMENTS = 64,
    MAX_SETTINGS = 16,
    PIPE_SIZE = 65536
};

static const char STANDARD_INPUT[] = "/dev/stdin";

typedef struct command {
    char text[COMMAND_SIZE];
    size_t length;
} command;

static void append(command *c, char byte, size_t count)
{
    require(c->length + count < sizeof c->text);
    memset(c->text + c->length, byte, count);
    c->length += count;
}

/* Backslashes are doubled only before a quote, which is how the C runtime reads them. */
static void append_word(command *c, const char *word)
{
    append(c, ' ', c->length > 0);
    append(c, '"', 1);
    size_t backslashes = 0;
    for (; *word != '\0'; word++) {
        append(c, '\\', *word == '"' ? backslashes + 1 : 0);
        append(c, *word, 1);
        backslashes = *word == '\\' ? backslashes + 1 : 0;
    }
    append(c, '\\', backslashes);
    append(c, '"', 1);
}

/* A child copies this process's environment, so its settings are made here and then undone. */
typedef struct earlier_settings {
    const char *names[MAX_SETTINGS];
    char *values[MAX_SETTINGS];
    size_t count;
} earlier_settings;

static void apply_settings(earlier_settings *earlier, const char *const *env)
{
    for (; env != NULL && env[0] != NULL; env += 2) {
        require(earlier->count < MAX_SETTINGS);
        const char *value = getenv(env[0]);
        earlier->names[earlier->count] = env[0];
        earlier->values[earlier->count++] = strdup(value != NULL ? value : "");
        require(setenv(env[0], env[1], 1) == 0);
    }
}

static void undo_settings(earlier_settings *earlier)
{
    while (earlier->count-- > 0) {
        require(setenv(earlier->names[earlier->count], earlier->values[earlier->count], 1) == 0);
        free(earlier->values[earlier->count]);
    }
}

static HANDLE handle_of(int descriptor)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime returns a handle as a number. */
    return (HANDLE)_get_osfhandle(descriptor);
}

static HANDLE inheritable(int descriptor)
{
    require(SetHandleInformation(handle_of(descriptor), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    return handle_of(descriptor);
}

static void close_end(int *end)
{
    if (*end >= 0) {
        _close(*end);
        *end = -1;
    }
}

static FILE *open_errors(const folder *scratch)
{
    char path[FOLDER_PATH_SIZE];
    require(folder_path(scratch, "errors", path));
    FILE *errors = fopen(path, "w+b");
    require(errors != NULL);
    return errors;
}

void process_start(process *p, const char *program, const char *const *args, const char *const *env)
{
    int input[2];
    int output[2];
    require(_pipe(input, PIPE_SIZE, _O_BINARY | _O_NOINHERIT) == 0);
    require(_pipe(output, PIPE_SIZE, _O_BINARY | _O_NOINHERIT) == 0);
    *p = (process){.input = input[1], .output = output[0], .scratch = scratch_folder()};
    p->errors = open_errors(&p->scratch);

    command line = {0};
    append_word(&line, program);
    for (; *args != NULL; args++) {
        append_word(&line, *args);
    }
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = inheritable(input[0]),
                          .hStdOutput = inheritable(output[1]),
                          .hStdError = inheritable(_fileno(p->errors))};
    earlier_settings earlier = {0};
    apply_settings(&earlier, WORDS("XDG_DATA_HOME", p->scratch.path, "SDL_VIDEODRIVER", "none",
                                   "SDL_AUDIODRIVER", "dummy"));
    apply_settings(&earlier, env);
    PROCESS_INFORMATION child;
    const bool started =
        CreateProcessA(NULL, line.text, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child);
    undo_settings(&earlier);
    ck_assert_msg(started, "%s does not start", program);

    require(SetHandleInformation(start.hStdError, HANDLE_FLAG_INHERIT, 0));
    CloseHandle(child.hThread);
    p->handle = child.hProcess;
    _close(input[0]);
    _close(output[1]);
}

void process_write(const process *p, const char *text)
{
    DWORD written = 0;
    /* A child may exit without reading. Its outcome then tells more than this failure would. */
    (void)WriteFile(handle_of(p->input), text, (DWORD)strlen(text), &written, NULL);
}

bool process_has_output(const process *p)
{
    DWORD waiting = 0;
    return !PeekNamedPipe(handle_of(p->output), NULL, 0, NULL, &waiting, NULL) || waiting > 0;
}

/* Returns 0 at the end. */
static size_t read_some(const process *p, char *bytes, size_t size)
{
    const ULONGLONG deadline = GetTickCount64() + PROCESS_PATIENCE_SECONDS * 1000ULL;
    while (!process_has_output(p)) {
        if (GetTickCount64() > deadline) {
            TerminateProcess(p->handle, EXIT_FAILURE);
            ck_abort_msg("the child has gone silent after '%.900s'", p->line);
        }
        Sleep(2);
    }
    const int count = _read(p->output, bytes, (unsigned)size);
    return count > 0 ? (size_t)count : 0;
}

const char *process_read_line(process *p)
{
    for (size_t used = 0; read_some(p, &p->line[used], 1) > 0; used++) {
        if (p->line[used] == '\n') {
            p->line[used] = '\0';
            return p->line;
        }
        require(used + 1 < sizeof p->line);
    }
    const outcome end = process_finish(p);
    ck_abort_msg("exit %d in place of a line: %.900s", end.status, end.err);
    return "";
}

void process_close_output(process *p)
{
    close_end(&p->output);
}

outcome process_finish(process *p)
{
    outcome result = {0};
    close_end(&p->input);
    for (size_t used = 0, count = 1; p->output >= 0 && count > 0; used += count) {
        require(used < sizeof result.out);
        count = read_some(p, result.out + used, sizeof result.out - used);
    }
    close_end(&p->output);

    DWORD status = 0;
    require(WaitForSingleObject(p->handle, INFINITE) == WAIT_OBJECT_0);
    require(GetExitCodeProcess(p->handle, &status));
    CloseHandle(p->handle);
    result.status = (int)status;
    rewind(p->errors);
    (void)fread(result.err, 1, sizeof result.err - 1, p->errors);
    fclose(p->errors);
    scratch_remove(&p->scratch);
    return result;
}

outcome process_terminate(process *p)
{
    require(TerminateProcess(p->handle, EXIT_FAILURE));
    return process_finish(p);
}

/* Windows has no path for standard input, so a word that ends in that path gets a copy's. */
static char *with_copied_input(const char *word, const folder *scratch, const char *input)
{
    const char *found = strstr(word, STANDARD_INPUT);
    if (found == NULL) {
        return strdup(word);
    }
    char path[FOLDER_PATH_SIZE];
    require(folder_path_to_write(scratch, STANDARD_INPUT + 1, path, &(notes){0}));
    require(file_replace(path, input, strlen(input), NULL) == SP_OK);
    char changed[2 * FOLDER_PATH_SIZE];
    snprintf(changed, sizeof changed, "%.*s%s", (int)(found - word), word, path);
    return strdup(changed);
}

outcome process_run(const char *const *args, const char *input, const char *const *env)
{
    const folder scratch = scratch_folder();
    char *copies[MAX_ARGUMENTS] = {0};
    const char *words[MAX_ARGUMENTS + 1] = {0};
    input = input != NULL ? input : "";
    for (size_t i = 0; args[i] != NULL; i++) {
        require(i < MAX_ARGUMENTS);
        words[i] = copies[i] = with_copied_input(args[i], &scratch, input);
    }
    process child;
    process_start(&child, PROGRAM, words, env);
    if (input[0] != '\0') {
        process_write(&child, input);
    }
    const outcome result = process_finish(&child);
    for (size_t i = 0; i < MAX_ARGUMENTS; i++) {
        free(copies[i]);
    }
    scratch_remove(&scratch);
    return result;
}
