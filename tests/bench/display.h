/* A display for the benchmarks that open windows. */
#ifndef TESTS_BENCH_DISPLAY_H
#define TESTS_BENCH_DISPLAY_H

#include "support/process.h"

typedef struct display {
    bool is_private;
    process server;
} display;

/* Uses the X display that is set. If there is none, starts an Xvfb and points DISPLAY at it. */
void display_open(display *d, int width, int height);
void display_close(display *d);

#endif
