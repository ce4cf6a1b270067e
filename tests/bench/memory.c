/* The heap that a long snake takes, with the allocator's own overhead. */
#include <stdio.h>

#include "bench/bench.h"
#include "bench/contender.h"

#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
#include <malloc.h>

enum {
    LENGTH = 1000000,
    BUDGET = 20 /* Bytes a segment. */
};

double bench_heap(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static double bytes_a_segment(const contender *kind, const route *r)
{
    const double before = bench_heap();
    void *snake = kind->create(r, LENGTH);
    bench_require(kind->follow(snake, r, 0, r->count) == r->count, "a lap");
    const double taken = bench_heap() - before;
    bench_require(taken > 0, "measuring the heap, which a sanitizer hides");
    kind->destroy(snake);
    return taken / LENGTH;
}

void bench_memory(void)
{
    route r = route_back_and_forth(1000, 2000, 1);
    const double ours = bytes_a_segment(&OUR_GAME, &r);
    const double baseline = bytes_a_segment(&BASELINE_GAME, &r);
    bench_report((bench_row){"ours / budget", ours, BUDGET, "bytes", .at_most = 1});
    bench_report((bench_row){"baseline / ours", baseline, ours, .unit = "bytes"});
    route_release(&r);
}
#else
double bench_heap(void)
{
    return 0;
}

void bench_memory(void)
{
    puts("  not measured: this needs mallinfo2(), from glibc 2.33");
}
#endif
