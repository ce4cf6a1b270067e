/* Timing and reporting. */
#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double bench_now(void)
{
    struct timespec now;
    bench_require(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) == 0, "reading the thread's clock");
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

void bench_race(bench_rival *rivals, size_t count, int rounds)
{
    for (size_t i = 0; i < count; i++) {
        rivals[i].best = INFINITY;
    }
    for (int round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            const double began = bench_now();
            rivals[i].run(rivals[i].context);
            rivals[i].best = fmin(rivals[i].best, bench_now() - began);
        }
    }
}

void bench_report(bench_row row)
{
    const double ratio = row.figure / row.against;
    printf("  %-50s %9.2f / %9.2f %-5s = %6.2f", row.work, row.figure, row.against, row.unit,
           ratio);
    if (row.at_most > 0) {
        printf("  at most  %4.2f  %s", row.at_most, ratio <= row.at_most ? "met" : "MISSED");
    } else if (row.at_least > 0) {
        printf("  at least %4.2f  %s", row.at_least, ratio >= row.at_least ? "met" : "MISSED");
    }
    putchar('\n');
    fflush(stdout);
}

void bench_require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "bench: failed at %s\n", what);
        exit(EXIT_FAILURE);
    }
}

void *bench_alloc(size_t count, size_t size)
{
    void *block = calloc(count, size);
    bench_require(block != NULL, "allocating memory");
    return block;
}
