/* What the program is started with, and how it is told to stop. All text is UTF-8. */
#ifndef OS_PROGRAM_H
#define OS_PROGRAM_H

#include <stdbool.h>
#include <stddef.h>

typedef struct os_arguments {
    int count;
    char **words; /* They last as long as the program, and NULL follows them. */
} os_arguments;

/*
 * The first call of main(), which passes its own arguments. From then on the standard streams carry
 * bytes unchanged, and broken pipes are ignored.
 */
os_arguments os_begin(int argc, char **argv);

/* Writes to standard error in one piece, so that a console is handed whole characters. */
void os_print_error(const char *text);

/* Shows a message in a box if the program has no standard error, as after a double click. */
void os_show_failure(const char *message);

/* Reads a variable of the environment. Returns false if it is not set, or does not fit. */
bool os_variable(const char *name, char *value, size_t size);

/* Makes a closed pipe a write error to report, not a signal that kills the program. */
void os_ignore_broken_pipes(void);

/*
 * Lets SIGINT and SIGTERM through, even if the program began with them ignored, as in `command &`.
 * SIGHUP becomes SIGTERM, unless it is ignored, as under nohup. On Windows, Ctrl+C, Ctrl+Break and
 * closing the console each close the calling thread's window.
 */
void os_heed_stop_signals(void);

#endif
