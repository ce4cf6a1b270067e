/* Interruptible standard input: each wait also watches a pipe, and closing that pipe ends it. */
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>

struct os_input {
    int watched;
    int held_open;
};

os_input *os_input_open(void)
{
    /* With standard input closed, the pipe would take its number and be read in its place. */
    if (fcntl(STDIN_FILENO, F_GETFD) < 0) {
        return NULL;
    }
    os_input *input = malloc(sizeof *input);
    int ends[2];
    if (input == NULL || pipe(ends) != 0) {
        free(input);
        return NULL;
    }
    *input = (os_input){.watched = ends[0], .held_open = ends[1]};
    if (input->watched >= FD_SETSIZE) {
        os_input_close(input);
        return NULL;
    }
    return input;
}

void os_input_close(os_input *input)
{
    os_input_interrupt(input);
    close(input->watched);
    free(input);
}

static fd_set both_sources(const os_input *input)
{
    fd_set sources = {0};
    FD_SET(STDIN_FILENO, &sources);
    FD_SET(input->watched, &sources);
    return sources;
}

/* It waits with select(), because the poll() of macOS does not take a terminal. */
size_t os_input_read(os_input *input, char *buffer, size_t size)
{
    for (;;) {
        fd_set ready = both_sources(input);
        if (select(input->watched + 1, &ready, NULL, NULL, NULL) > 0) {
            const ssize_t count =
                FD_ISSET(input->watched, &ready) ? 0 : read(STDIN_FILENO, buffer, size);
            if (count >= 0) {
                return (size_t)count;
            }
        }
        if (errno != EINTR && errno != EAGAIN) {
            return 0;
        }
    }
}

bool os_input_rest(os_input *input, int milliseconds)
{
    struct pollfd wait = {.fd = input->watched, .events = POLLIN};
    return poll(&wait, 1, milliseconds) <= 0;
}

void os_input_interrupt(os_input *input)
{
    if (input->held_open >= 0) {
        close(input->held_open);
        input->held_open = -1;
    }
}
