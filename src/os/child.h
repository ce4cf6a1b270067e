/*
 * A command run by the system's shell, with pipes to its input and output that never block. Its
 * standard error is the program's own. Neither it nor what it starts outlives the program, however
 * that ends, unless it leaves its POSIX process group.
 */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct os_child os_child;

/* The statuses by which the shell says that it did not start the command. */
enum {
    OS_SHELL_CANNOT_RUN = 126,
    OS_SHELL_CANNOT_FIND = 127
};

typedef struct os_ending {
    bool by_itself; /* Otherwise it had to be killed, and the rest is 0. */
    int status;
    int signal; /* The one that ended it, or 0. */
} os_ending;

/* On failure it returns NULL, with the cause in errno. */
os_child *os_child_start(const char *command);

/* Ends its input and gives it `patience` nanoseconds to exit. Then kills its group and frees it. */
os_ending os_child_stop(os_child *child, int64_t patience);

/* Each returns how many bytes it moved, which may be 0, or -1 once the child has closed its end. */
ptrdiff_t os_child_write(os_child *child, const char *bytes, size_t size);
ptrdiff_t os_child_read(os_child *child, char *buffer, size_t size);

/* Returns whether it has read all that was written. Where the system cannot tell, it has. */
bool os_child_has_read(const os_child *child);

/* Waits up to `patience` nanoseconds for something to read, or if `writing` for room to write. */
void os_child_wait(const os_child *child, bool writing, int64_t patience);

#endif
