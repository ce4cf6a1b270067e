#include "bench/route.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/rng.h"
#include "bench/bench.h"
#include "snake/cell.h"

enum {
    TILE_SIDE = 8
};

static route begin(size_t capacity)
{
    return (route){.moves = bench_alloc(capacity, sizeof(sp_dir)),
                   .cells = bench_alloc(capacity, sizeof(sp_cell))};
}

static void add(route *r, sp_dir dir, int32_t times)
{
    for (int32_t i = 0; i < times; i++) {
        r->moves[r->count++] = dir;
    }
}

/* Works out the cells. The moves leave by the right or bottom edge only. */
static route finish(route r, int32_t width, int32_t height, sp_cell start)
{
    r.width = width;
    r.height = height;
    sp_cell cell = start;
    for (size_t i = 0; i < r.count; i++) {
        cell = sp_cell_step(cell, r.moves[i]);
        cell = (sp_cell){cell.row % height, cell.col % width};
        r.cells[i] = cell;
    }
    bench_require(sp_cell_equal(cell, start), "closing a route");
    return r;
}

route route_back_and_forth(int32_t columns, int32_t rows, int32_t margin)
{
    route r = begin((size_t)columns * (size_t)rows);
    for (int32_t row = 0; row < rows; row++) {
        add(&r, row % 2 == 0 ? SP_DIR_RIGHT : SP_DIR_LEFT, columns - 1);
        add(&r, SP_DIR_DOWN, 1);
    }
    return finish(r, columns + margin, rows, (sp_cell){0, 0});
}

route route_straight(size_t count)
{
    route r = begin(count);
    add(&r, SP_DIR_RIGHT, (int32_t)count);
    return finish(r, (int32_t)count, 2, (sp_cell){1, 0});
}

route route_weaving(size_t count)
{
    static const sp_dir WAVE[] = {SP_DIR_DOWN, SP_DIR_RIGHT, SP_DIR_UP, SP_DIR_RIGHT};
    route r = begin(count);
    for (size_t i = 0; i < count - count % COUNT_OF(WAVE); i++) {
        add(&r, WAVE[i % COUNT_OF(WAVE)], 1);
    }
    return finish(r, (int32_t)(r.count / 2), TILE_SIDE + 1, (sp_cell){TILE_SIDE - 1, 0});
}

route route_random(size_t count)
{
    static const sp_dir CHOICES[] = {SP_DIR_UP, SP_DIR_RIGHT, SP_DIR_DOWN};
    route r = begin(2 * count + 2); /* It may have to come back as far as it went. */
    sp_rng rng = {1};
    sp_cell drift = {0, 0};
    sp_dir last = SP_DIR_RIGHT;
    while (r.count < count) {
        const sp_dir dir = CHOICES[sp_rng_below(&rng, COUNT_OF(CHOICES))];
        if (dir != sp_dir_opposite(last)) {
            add(&r, dir, 1);
            drift = sp_cell_step(drift, dir);
            last = dir;
        }
    }
    add(&r, SP_DIR_RIGHT, 1);
    add(&r, drift.row > 0 ? SP_DIR_UP : SP_DIR_DOWN, abs(drift.row));
    add(&r, SP_DIR_RIGHT, 1);
    return finish(r, drift.col + 2, INT32_MAX, (sp_cell){INT32_MAX / 2, 0});
}

void route_release(route *r)
{
    free(r->moves);
    free(r->cells);
}
