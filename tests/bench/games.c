/* The contenders that are whole games. Each eats its way to its length. */
#include <stdlib.h>

#include "bench/baseline.h"
#include "bench/bench.h"
#include "bench/contender.h"

/* Serves the end of the route and then its spare cell, with no list to count as the game's memory.
 */
typedef struct feeder {
    const route *r;
    size_t next;
} feeder;

static sp_food_offer feeder_peek(void *context, const sp_snake_board *board, sp_cell *cell)
{
    (void)board;
    const feeder *f = context;
    *cell = f->next < f->r->count ? f->r->cells[f->next] : route_spare_cell(f->r);
    return SP_FOOD_READY;
}

static void feeder_consume(void *context)
{
    feeder *f = context;
    f->next++;
}

static void *our_create(const route *r, size_t length)
{
    const size_t first = r->count - length + 1;
    feeder *f = bench_alloc(1, sizeof *f);
    *f = (feeder){r, first};
    const sp_food_source food = {f, feeder_peek, feeder_consume, .destroy = free};
    const sp_snake_config config = {
        .width = r->width, .height = r->height, .start = *route_snake(r, length), .wrap = true};
    sp_snake_game *game = sp_snake_create(&config, food, NULL);
    bench_require(game != NULL, "making a game");
    for (size_t i = 0; i < length - 1; i++) {
        bench_require(sp_snake_move(game, r->moves[first + i]) == (int64_t)i + 1, "eating");
    }
    return game;
}

static size_t our_follow(void *snake, const route *r, size_t first, size_t steps)
{
    const sp_dir *moves = r->moves + first;
    size_t taken = 0;
    while (taken < steps && sp_snake_move(snake, moves[taken]) >= 0) {
        taken++;
    }
    return taken;
}

static bool our_holds(const void *snake, sp_cell cell)
{
    return sp_snake_board_has_body(sp_snake_get_board(snake), cell);
}

static void our_destroy(void *snake)
{
    sp_snake_destroy(snake);
}

const contender OUR_GAME = {our_create, our_follow, our_holds, our_destroy};

/* Its food is the route's own cells, so it ends with none left, which spares it a comparison. */
static void *baseline_create(const route *r, size_t length)
{
    const size_t first = r->count - length + 1;
    struct baseline_game *game = baseline_game_create(r->width, r->height, *route_snake(r, length),
                                                      r->cells + first, length - 1);
    for (size_t i = 0; i < length - 1; i++) {
        bench_require(baseline_game_move(game, r->moves[first + i]) == (int64_t)i + 1, "eating");
    }
    return game;
}

static size_t baseline_follow(void *snake, const route *r, size_t first, size_t steps)
{
    const sp_dir *moves = r->moves + first;
    size_t taken = 0;
    while (taken < steps && baseline_game_move(snake, moves[taken]) >= 0) {
        taken++;
    }
    return taken;
}

static bool baseline_holds(const void *snake, sp_cell cell)
{
    return baseline_game_holds(snake, cell);
}

static void baseline_destroy(void *snake)
{
    baseline_game_destroy(snake);
}

const contender BASELINE_GAME = {baseline_create, baseline_follow, baseline_holds,
                                 baseline_destroy};
