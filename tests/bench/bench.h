/* What the benchmarks share: a fair way to time rivals, and one way to print a result. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <stdbool.h>
#include <stddef.h>

/* Returns the nanoseconds for which this thread has run, so other programs' turns do not count. */
double bench_now(void);

/* Returns the bytes of heap in use, or 0 where the C library cannot tell. */
double bench_heap(void);

typedef struct bench_rival {
    void (*run)(void *context); /* One round of its work. */
    void *context;
    double best; /* Set by bench_race(): its quickest round, in nanoseconds. */
} bench_rival;

/* Runs the rivals in turn, `rounds` times over, so that a busy spell falls on all of them. */
void bench_race(bench_rival *rivals, size_t count, int rounds);

/* A result. The target, if there is one, bounds the ratio of `figure` to `against`. */
typedef struct bench_row {
    const char *work;
    double figure;
    double against;
    const char *unit;
    double at_most;
    double at_least;
} bench_row;

void bench_report(bench_row row);

/* Ends the program unless `holds`: a figure for work that went wrong would mean nothing. */
void bench_require(bool holds, const char *what);

/* Returns `count` zeroed items to free(), or ends the program. */
void *bench_alloc(size_t count, size_t size);

/* The sections. */
void bench_body(void);
void bench_move(void);
void bench_paths(void);
void bench_memory(void);
void bench_food(void);
void bench_rules(void);
void bench_pilot(void);
void bench_rivals(void);
void bench_skill(void);
void bench_arena(void);
void bench_stages(void);
void bench_puzzles(void);
void bench_frames(void);
void bench_scenes(void);
void bench_hurry(void);
void bench_launch(void);
void bench_latin_launch(void);
void bench_idle(void);
void bench_ladders(void);
void bench_records(void);
void bench_soak(void);

#endif
