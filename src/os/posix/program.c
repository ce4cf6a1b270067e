#include "os/program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/os.h"
#include "os/system.h"

os_arguments os_begin(int argc, char **argv)
{
    os_ignore_broken_pipes();
    return (os_arguments){argc, argv};
}

void os_print_error(const char *text)
{
    fputs(text, stderr);
}

void os_show_failure(const char *message)
{
    (void)message;
}

bool os_variable(const char *name, char *value, size_t size)
{
    const char *found = getenv(name);
    return found != NULL && (size_t)snprintf(value, size, "%s", found) < size;
}

uint64_t os_process_id(void)
{
    return (uint64_t)getpid();
}

void os_ignore_broken_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
}

static void hang_up(int number)
{
    (void)number;
    raise(SIGTERM);
}

void os_heed_stop_signals(void)
{
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    struct sigaction before;
    if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &(struct sigaction){.sa_handler = hang_up}, NULL);
    }
}

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) == 1;
}
