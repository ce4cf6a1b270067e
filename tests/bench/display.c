#include "bench/display.h"

#include <stdlib.h>

#include "bench/bench.h"

void display_open(display *d, int width, int height)
{
    const char *given = getenv("DISPLAY");
    d->is_private = given == NULL || given[0] == '\0';
    if (d->is_private) {
        process probe;
        process_start(&probe, "Xvfb", WORDS("-help"), NULL);
        bench_require(process_finish(&probe).status == 0,
                      "finding a display: set DISPLAY or install Xvfb");
        char size[32];
        snprintf(size, sizeof size, "%dx%dx24", width, height);
        /* It picks a free display, and prints the number once it is ready for clients. */
        process_start(
            &d->server, "Xvfb",
            WORDS("-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"), NULL);
        char name[16];
        snprintf(name, sizeof name, ":%s", process_read_line(&d->server));
        bench_require(setenv("DISPLAY", name, 1) == 0, "setting DISPLAY");
    }
}

void display_close(display *d)
{
    if (d->is_private) {
        process_terminate(&d->server);
        unsetenv("DISPLAY");
    }
}
