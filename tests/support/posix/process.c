#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "support/suite.h"

enum {
    MAX_ARGUMENTS = 64,
    STATUS_NOT_RUN = 127,
    STATUS_SIGNALLED = 128
};

/* A later child must not inherit an end, or the pipe would never close. */
static void open_pipe(int ends[2])
{
    require(pipe(ends) == 0);
    require(fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0);
}

static void close_end(int *end)
{
    if (*end >= 0) {
        close(*end);
        *end = -1;
    }
}

static void set_environment(const char *const *env)
{
    for (; env != NULL && env[0] != NULL; env += 2) {
        setenv(env[0], env[1], 1);
    }
}

/* Keeps the child away from the desktop and the files of whoever runs the tests. */
static void isolate(const char *scratch)
{
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    set_environment(WORDS("XDG_DATA_HOME", scratch, "XDG_RUNTIME_DIR", scratch));
    set_environment(WORDS("SDL_AUDIODRIVER", "dummy", "DBUS_SESSION_BUS_ADDRESS", "disabled:"));
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

static _Noreturn void execute(const char *program, const char *const *args)
{
    char *argv[MAX_ARGUMENTS + 2] = {strdup(program)};
    for (size_t i = 0; i < MAX_ARGUMENTS && args[i] != NULL; i++) {
        argv[i + 1] = strdup(args[i]);
    }
    signal(SIGPIPE, SIG_DFL); /* An ignored signal would stay ignored in the new program. */
    execvp(program, argv);
    perror(program);
    _exit(STATUS_NOT_RUN);
}

void process_start(process *p, const char *program, const char *const *args, const char *const *env)
{
    int input[2];
    int output[2];
    open_pipe(input);
    open_pipe(output);
    *p = (process){
        .input = input[1], .output = output[0], .errors = tmpfile(), .scratch = scratch_folder()};
    require(p->errors != NULL);
    signal(SIGPIPE, SIG_IGN);
    p->pid = fork();
    require(p->pid >= 0);
    if (p->pid == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(fileno(p->errors), STDERR_FILENO);
        isolate(p->scratch.path);
        set_environment(env);
        execute(program, args);
    }
    close(input[0]);
    close(output[1]);
}

void process_write(const process *p, const char *text)
{
    const size_t length = strlen(text);
    /* A child may exit without reading. Its outcome then tells more than this failure would. */
    require(write(p->input, text, length) == (ssize_t)length || errno == EPIPE);
}

static bool output_arrives(const process *p, int seconds)
{
    return poll(&(struct pollfd){.fd = p->output, .events = POLLIN}, 1, seconds * 1000) > 0;
}

/* With no buffer here, polling the pipe tells the whole truth. Returns false at the end. */
static bool read_byte(const process *p, char *byte)
{
    if (!output_arrives(p, PROCESS_PATIENCE_SECONDS)) {
        ck_abort_msg("the child has gone silent after '%.900s'", p->line);
    }
    return read(p->output, byte, 1) == 1;
}

const char *process_read_line(process *p)
{
    char byte = '\0';
    for (size_t used = 0; read_byte(p, &byte); used++) {
        require(used < sizeof p->line);
        if (byte == '\n') {
            p->line[used] = '\0';
            return p->line;
        }
        p->line[used] = byte;
    }
    const outcome end = process_finish(p);
    ck_abort_msg("exit %d in place of a line: %.900s", end.status, end.err);
    return "";
}

bool process_has_output(const process *p)
{
    return output_arrives(p, 0);
}

void process_close_output(process *p)
{
    close_end(&p->output);
}

void process_suspend(const process *p)
{
    int status = 0;
    require(kill(p->pid, SIGSTOP) == 0);
    require(waitpid(p->pid, &status, WUNTRACED) == p->pid && WIFSTOPPED(status));
}

void process_resume(const process *p)
{
    require(kill(p->pid, SIGCONT) == 0);
}

outcome process_finish(process *p)
{
    outcome result = {0};
    close_end(&p->input);
    for (size_t used = 0; p->output >= 0 && read_byte(p, &result.out[used]); used++) {
        require(used + 1 < sizeof result.out);
    }
    close_end(&p->output);

    int status = 0;
    require(waitpid(p->pid, &status, 0) == p->pid);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNALLED + WTERMSIG(status);
    require(pread(fileno(p->errors), result.err, sizeof result.err - 1, 0) >= 0);
    fclose(p->errors);
    scratch_remove(&p->scratch);
    return result;
}

outcome process_terminate(process *p)
{
    require(kill(p->pid, SIGTERM) == 0);
    return process_finish(p);
}

outcome process_run(const char *const *args, const char *input, const char *const *env)
{
    process child;
    process_start(&child, PROGRAM, args, env);
    if (input != NULL) {
        process_write(&child, input);
    }
    return process_finish(&child);
}
