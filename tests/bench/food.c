/* The cost of placing random food as the board fills. */
#include <stdio.h>

#include "base/macros.h"
#include "bench/bench.h"
#include "bench/contender.h"

enum {
    PLACINGS = 200000,
    ROUNDS = 9
};

typedef struct fullness {
    size_t per_thousand;
    double at_most;
} fullness;

/* The first is the yardstick. The second is the worst: the last before vacant cells are listed. */
static const fullness LEVELS[] = {{10, 0}, {749, 0}, {999, 2}};

typedef struct placer {
    sp_snake_game *game;
    sp_food_source source;
    sp_cell latest;
} placer;

static void place(void *context)
{
    placer *p = context;
    const sp_snake_board *board = sp_snake_get_board(p->game);
    for (int i = 0; i < PLACINGS; i++) {
        p->source.peek(p->source.context, board, &p->latest);
        p->source.consume(p->source.context);
    }
    bench_require(sp_snake_board_is_free(board, p->latest), "placing food on a free cell");
}

static void measure(int side)
{
    route r = route_back_and_forth(side, side, 0);
    placer placers[COUNT_OF(LEVELS)];
    bench_rival rivals[COUNT_OF(LEVELS)];
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        const size_t length = r.count * LEVELS[i].per_thousand / 1000;
        placers[i] = (placer){.game = OUR_GAME.create(&r, length), .latest = {-1, -1}};
        bench_require(sp_food_random(&placers[i].source, 1, NULL) == SP_OK, "making food");
        rivals[i] = (bench_rival){.run = place, .context = &placers[i]};
    }
    bench_race(rivals, COUNT_OF(LEVELS), ROUNDS);
    for (size_t i = 1; i < COUNT_OF(LEVELS); i++) {
        char work[64];
        snprintf(work, sizeof work, "%dx%d, %.1f%% full / 1%% full", side, side,
                 (double)LEVELS[i].per_thousand / 10);
        bench_report((bench_row){work, rivals[i].best / PLACINGS, rivals[0].best / PLACINGS, "ns",
                                 .at_most = LEVELS[i].at_most});
    }
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        placers[i].source.destroy(placers[i].source.context);
        sp_snake_destroy(placers[i].game);
    }
    route_release(&r);
}

void bench_food(void)
{
    measure(100);
    measure(1000);
}
