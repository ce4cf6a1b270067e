#include "os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/macros.h"
#include "os/os.h"
#include "os/program.h"

extern char **environ;

/*
 * A second shell, the guard, leads the child's process group. It reads a pipe that only this
 * program holds open, and kills the group when that closes. So no signal needs a handler, and even
 * a crash leaves nothing running.
 */
static const char GUARD[] = "trap '' HUP INT TERM; read -r line; kill -s KILL 0";

static const int64_t EXIT_POLL = NS_PER_MS / 4;

/* Held while pipes are made, so that another thread's child cannot inherit one. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

struct os_child {
    pid_t guard, shell;          /* 0 until started. */
    int lifeline, input, output; /* This program's ends of the pipes, or -1. */
};

static void close_end(int end)
{
    if (end >= 0) {
        close(end);
    }
}

/* Both ends close on exec, and keep clear of the standard streams. Returns 0 or an errno value. */
static int open_pipe(int *reading, int *writing)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return errno;
    }
    *reading = fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    *writing = fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(ends[0]);
    close(ends[1]);
    return *reading >= 0 && *writing >= 0 ? 0 : EMFILE;
}

/* Starts a shell in `group`, or for 0 in a new one. Returns 0 or an errno value. */
static int spawn(pid_t *id, const char *command, pid_t group, int input, int output)
{
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_t actions;
    int cause = posix_spawnattr_init(&attributes);
    if (cause != 0) {
        return cause;
    }
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    cause = posix_spawn_file_actions_init(&actions);
    if (cause == 0) {
        /* posix_spawn() changes none of its arguments, but its type does not say so. */
        const union {
            const char *given[4];
            char *taken[4];
        } words = {{"sh", "-c", command, NULL}};
        cause = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
        cause = cause ? cause : posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
        cause =
            cause ? cause : posix_spawn(id, "/bin/sh", &actions, &attributes, words.taken, environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    posix_spawnattr_destroy(&attributes);
    *id = cause == 0 ? *id : 0;
    return cause;
}

static int launch(os_child *child, const char *command)
{
    int watched = -1;
    int input = -1;
    int output = -1;
    int cause = open_pipe(&watched, &child->lifeline);
    cause = cause ? cause : open_pipe(&input, &child->input);
    cause = cause ? cause : open_pipe(&child->output, &output);
    cause = cause ? cause : spawn(&child->guard, GUARD, 0, watched, watched);
    cause = cause ? cause : spawn(&child->shell, command, child->guard, input, output);
    close_end(watched);
    close_end(input);
    close_end(output);
    return cause;
}

os_child *os_child_start(const char *command)
{
    os_child *child = malloc(sizeof *child);
    if (child == NULL) {
        return NULL;
    }
    *child = (os_child){.lifeline = -1, .input = -1, .output = -1};
    pthread_mutex_lock(&starting);
    os_ignore_broken_pipes();
    const int cause = launch(child, command);
    pthread_mutex_unlock(&starting);
    if (cause != 0) {
        os_child_stop(child, 0);
        errno = cause;
        return NULL;
    }
    fcntl(child->input, F_SETFL, O_NONBLOCK);
    fcntl(child->output, F_SETFL, O_NONBLOCK);
    return child;
}

static void kill_and_reap(pid_t id)
{
    if (id > 0) {
        kill(id, SIGKILL);
        while (waitpid(id, NULL, 0) < 0 && errno == EINTR) {
        }
    }
}

static os_ending await_exit(pid_t id, int64_t patience)
{
    const int64_t deadline = os_now() + patience;
    int how = 0;
    while (waitpid(id, &how, WNOHANG) == 0) {
        if (os_now() >= deadline) {
            return (os_ending){0};
        }
        os_sleep(EXIT_POLL);
    }
    return (os_ending){.by_itself = true,
                       .status = WIFEXITED(how) ? WEXITSTATUS(how) : 0,
                       .signal = WIFSIGNALED(how) ? WTERMSIG(how) : 0};
}

os_ending os_child_stop(os_child *child, int64_t patience)
{
    close_end(child->input);
    const os_ending ending = child->shell > 0 ? await_exit(child->shell, patience) : (os_ending){0};
    if (child->guard > 0) {
        /* The guard is not yet reaped, so its number cannot have gone to another group. */
        kill(-child->guard, SIGKILL);
    }
    kill_and_reap(ending.by_itself ? 0 : child->shell);
    kill_and_reap(child->guard);
    close_end(child->output);
    close_end(child->lifeline);
    free(child);
    return ending;
}

static ptrdiff_t bytes_moved(ssize_t count)
{
    if (count > 0) {
        return count;
    }
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

ptrdiff_t os_child_write(os_child *child, const char *bytes, size_t size)
{
    return bytes_moved(write(child->input, bytes, size));
}

ptrdiff_t os_child_read(os_child *child, char *buffer, size_t size)
{
    return bytes_moved(read(child->output, buffer, size));
}

bool os_child_has_read(const os_child *child)
{
    int unread = 0;
    return ioctl(child->input, FIONREAD, &unread) != 0 || unread == 0;
}

void os_child_wait(const os_child *child, bool writing, int64_t patience)
{
    struct pollfd waits[] = {{.fd = child->output, .events = POLLIN},
                             {.fd = child->input, .events = POLLOUT}};
    const int64_t milliseconds = (patience + NS_PER_MS - 1) / NS_PER_MS;
    poll(waits, writing ? 2 : 1, (int)CLAMP(milliseconds, 0, INT_MAX));
}
