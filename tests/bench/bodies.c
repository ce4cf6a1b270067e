/* The contenders that are a body alone. */
#include <stdlib.h>

#include "bench/baseline.h"
#include "bench/bench.h"
#include "bench/contender.h"
#include "snake/body.h"

static void *our_create(const route *r, size_t length)
{
    const sp_cell *cells = route_snake(r, length);
    sp_body *body = bench_alloc(1, sizeof *body);
    bench_require(sp_body_init(body, cells[0]), "making a body");
    for (size_t i = 1; i < length; i++) {
        bench_require(sp_body_advance(body, cells[i], true) == SP_ADDED, "growing a body");
    }
    return body;
}

static size_t our_follow(void *snake, const route *r, size_t first, size_t steps)
{
    const sp_cell *cells = r->cells + first;
    size_t taken = 0;
    while (taken < steps && sp_body_advance(snake, cells[taken], false) == SP_ADDED) {
        taken++;
    }
    return taken;
}

static bool our_holds(const void *snake, sp_cell cell)
{
    return sp_body_contains(snake, cell);
}

static void our_destroy(void *snake)
{
    sp_body_release(snake);
    free(snake);
}

const contender OUR_BODY = {our_create, our_follow, our_holds, our_destroy};

static void *baseline_create(const route *r, size_t length)
{
    return baseline_body_create(route_snake(r, length), length);
}

static size_t baseline_follow(void *snake, const route *r, size_t first, size_t steps)
{
    return baseline_body_follow(snake, r->cells + first, steps);
}

static bool baseline_holds(const void *snake, sp_cell cell)
{
    return baseline_body_holds(snake, cell);
}

static void baseline_destroy(void *snake)
{
    baseline_body_destroy(snake);
}

const contender BASELINE_BODY = {baseline_create, baseline_follow, baseline_holds,
                                 baseline_destroy};

/* The same ring buffer as ours, with one bit for every cell of the board in place of the set. */
typedef struct bitmap {
    sp_deque order;
    uint64_t *words;
    size_t width;
} bitmap;

static size_t index_of(const bitmap *map, sp_cell cell)
{
    return (size_t)cell.row * map->width + (size_t)cell.col;
}

static bool is_set(const bitmap *map, size_t index)
{
    return (map->words[index / 64] >> (index % 64) & 1) != 0;
}

static void flip(bitmap *map, size_t index)
{
    map->words[index / 64] ^= UINT64_C(1) << (index % 64);
}

static void *bitmap_create(const route *r, size_t length)
{
    const sp_cell *cells = route_snake(r, length);
    bitmap *map = bench_alloc(1, sizeof *map);
    map->width = (size_t)r->width;
    map->words = bench_alloc(map->width * (size_t)r->height / 64 + 1, sizeof *map->words);
    bench_require(sp_deque_init(&map->order), "making a ring");
    for (size_t i = 0; i < length; i++) {
        bench_require(sp_deque_reserve(&map->order), "growing a ring");
        sp_deque_push_front(&map->order, cells[i]);
        flip(map, index_of(map, cells[i]));
    }
    return map;
}

static size_t bitmap_follow(void *snake, const route *r, size_t first, size_t steps)
{
    const sp_cell *cells = r->cells + first;
    bitmap *map = snake;
    for (size_t taken = 0; taken < steps; taken++) {
        const sp_cell cell = cells[taken];
        const size_t head = index_of(map, cell);
        flip(map, index_of(map, sp_deque_back(&map->order)));
        if (is_set(map, head)) {
            return taken;
        }
        flip(map, head);
        sp_deque_pop_back(&map->order);
        sp_deque_push_front(&map->order, cell);
    }
    return steps;
}

static bool bitmap_holds(const void *snake, sp_cell cell)
{
    return is_set(snake, index_of(snake, cell));
}

static void bitmap_destroy(void *snake)
{
    bitmap *map = snake;
    sp_deque_release(&map->order);
    free(map->words);
    free(map);
}

const contender BITMAP_BODY = {bitmap_create, bitmap_follow, bitmap_holds, bitmap_destroy};
