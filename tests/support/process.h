/* Runs real programs. Whatever goes wrong on the way fails the calling test. */
#ifndef TESTS_SUPPORT_PROCESS_H
#define TESTS_SUPPORT_PROCESS_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "support/scratch.h"

enum {
    PROCESS_LINE_SIZE = 4096,
    PROCESS_TEXT_SIZE = 32768,
    PROCESS_PATIENCE_SECONDS = 30 /* Only a guard against a hang. */
};

/* A list of arguments or settings. Every such list ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct process {
#ifdef _WIN32
    void *handle;
#else
    pid_t pid;
#endif
    int input, output; /* Pipes, or -1 once closed. */
    FILE *errors;
    folder scratch; /* Its XDG_DATA_HOME, removed when it finishes. */
    char line[PROCESS_LINE_SIZE];
} process;

typedef struct outcome {
    int status;                  /* As a shell gives it: 128 + N for signal N. */
    char out[PROCESS_TEXT_SIZE]; /* What had not been read as lines. */
    char err[PROCESS_TEXT_SIZE];
} outcome;

/* Starts a child that has no display, no sound and no saved data, and that dies with the test.
 * `env` is NULL, or names and values in turn, which override those defaults. */
void process_start(process *p, const char *program, const char *const *args,
                   const char *const *env);

void process_write(const process *p, const char *text);

/* Waits for a line of output, and returns it without its newline. It lasts until the next call. */
const char *process_read_line(process *p);
bool process_has_output(const process *p);
void process_close_output(process *p);

/* Suspends the child, and returns once it has stopped. These two are for POSIX alone. */
void process_suspend(const process *p);
void process_resume(const process *p);

/* Ends the child's input, and waits for it to exit. */
outcome process_finish(process *p);

/* Sends SIGTERM first. Windows has no such signal, so there it kills the child. */
outcome process_terminate(process *p);

/* Runs the game to its exit. `input` is NULL, or short enough for a pipe to hold. */
outcome process_run(const char *const *args, const char *input, const char *const *env);

#define assert_status(result, expected)                                                            \
    ck_assert_msg((result).status == (expected), "exit %d, not %d: %.900s", (result).status,       \
                  expected, (result).err)

#endif
