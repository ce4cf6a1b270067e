/* Interruptible standard input: each wait also watches a pipe, and closing that pipe ends it. */
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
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
    return input;
}

void os_input_close(os_input *input)
{
    os_input_interrupt(input);
    close(input->watched);
    free(input);
}

size_t os_input_read(os_input *input, char *buffer, size_t size)
{
    for (;;) {
        struct pollfd waits[] = {{.fd = input->watched, .events = POLLIN},
                                 {.fd = STDIN_FILENO, .events = POLLIN}};
        if (poll(waits, 2, -1) > 0) {
            const ssize_t count = waits[0].revents == 0 ? read(STDIN_FILENO, buffer, size) : 0;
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
