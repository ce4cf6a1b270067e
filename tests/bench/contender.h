/* The snakes that race: ours, the usual C++ answer, and a dense bitmap as the limit. */
#ifndef TESTS_BENCH_CONTENDER_H
#define TESTS_BENCH_CONTENDER_H

#include <serpentine/snake.h>

#include "bench/route.h"

typedef struct contender {
    /* Grows a snake to lie on route_snake(). The route must outlive it. */
    void *(*create)(const route *r, size_t length);
    /* Takes `steps` steps of the route, from number `first`. Returns how many were legal. */
    size_t (*follow)(void *snake, const route *r, size_t first, size_t steps);
    bool (*holds)(const void *snake, sp_cell cell);
    void (*destroy)(void *snake);
} contender;

/* A body alone, which is told each cell. Its step is inlined into the loop. */
extern const contender OUR_BODY;
extern const contender BASELINE_BODY;
extern const contender BITMAP_BODY;

/* A whole game, which is told each direction through a call to another file. */
extern const contender OUR_GAME; /* Its snake is an sp_snake_game. */
extern const contender BASELINE_GAME;

#endif
