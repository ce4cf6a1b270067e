/* Closed laps of a wrapping board, which a snake shorter than the lap can follow for ever. */
#ifndef TESTS_BENCH_ROUTE_H
#define TESTS_BENCH_ROUTE_H

#include <serpentine/snake_board.h>

typedef struct route {
    int32_t width;
    int32_t height;
    size_t count;
    sp_dir *moves;
    sp_cell *cells; /* Where each move leads. The last cell is where the first move starts. */
} route;

/* Along each of an even number of rows in turn, leaving `margin` columns untouched on the right. */
route route_back_and_forth(int32_t columns, int32_t rows, int32_t margin);

/* These three take about `count` moves, and never touch the top row. */
route route_straight(size_t count);
route route_weaving(size_t count); /* To and fro over the edge of a row of the cell set's tiles. */
route route_random(size_t count);  /* Up, down or right, so that it never meets itself. */

void route_release(route *r);

/* Returns the cells, tail first, of a snake that is about to start the lap. */
static inline const sp_cell *route_snake(const route *r, size_t length)
{
    return r->cells + r->count - length;
}

/* Returns the top right corner, where food can lie uneaten. */
static inline sp_cell route_spare_cell(const route *r)
{
    const sp_cell corner = {0, r->width - 1};
    return corner;
}

#endif
