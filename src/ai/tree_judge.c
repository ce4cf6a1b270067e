/* Prices routes. The weights come from trial games, and affect speed but never safety. */
#include "ai/tree_judge.h"

#include <string.h>

#include "base/alloc.h"

/* In hundredths of a move. */
enum {
    MOVE_PRICE = 150,
    TIGHT_PRICE = 2000,   /* For ending with no empty cell ahead. */
    DISTANCE_PRICE = 200, /* For each move of the mean distance to the next food. */
    BODY_REWARD = 80, /* For a side that lies against the body for as long as the snake is long. */
    WALL_REWARD = 40  /* For a side that lies against the wall. */
};

/* Prices are multiplied by this, so that dividing them loses little. */
enum {
    PRECISION = 1024
};

bool sp_tree_judge_init(tree_judge *judge, const tree_grid *grid)
{
    judge->grid = grid;
    judge->queue = sp_alloc(grid->spot_count, sizeof *judge->queue);
    judge->marks = sp_alloc(grid->spot_count, sizeof *judge->marks);
    judge->best_marks = sp_alloc(grid->spot_count, sizeof *judge->best_marks);
    return judge->queue != NULL && judge->marks != NULL && judge->best_marks != NULL;
}

void sp_tree_judge_free(tree_judge *judge)
{
    sp_free(judge->queue);
    sp_free(judge->marks);
    sp_free(judge->best_marks);
}

void sp_tree_judge_reset(tree_judge *judge)
{
    judge->best_price = INT64_C(1) << 48; /* Above any price, with room to multiply by an area. */
}

/* Prices the moves, less a reward for packing them against the wall and the older body. */
static int64_t price_moves(const tree_grid *grid, const tree_route *route)
{
    const int sides[] = {-grid->stride, -1, 1, grid->stride};
    int64_t walls = 0;
    int64_t contact = 0;
    for (int move = 1; move <= route->moves; move++) {
        const int neck_free_at = grid->length + move - 1;
        for (int side = 0; side < 4; side++) {
            const int free_at = grid->free_at[route->spots[move] + sides[side]];
            const int lasts = free_at < neck_free_at ? free_at - route->moves : 0;
            walls += free_at == TREE_NEVER;
            contact += lasts > 0 ? lasts : 0;
        }
    }
    return PRECISION * ((int64_t)route->moves * MOVE_PRICE - walls * WALL_REWARD) -
           contact * PRECISION * BODY_REWARD / grid->length;
}

/*
 * Adds up the distances from the food, eaten after `moves` moves, to the `vacant` cells that are
 * free then. It gives up once the total passes `limit`. The inner loop has no branches, since they
 * would be guessed wrong half the time.
 */
static int64_t total_distance(tree_judge *judge, int moves, int vacant, int64_t limit, int *work)
{
    const tree_grid *grid = judge->grid;
    uint16_t *const marks = judge->marks;
    tree_spot *const queue = judge->queue;
    memcpy(marks, grid->free_at, grid->spot_count * sizeof *marks);
    marks[grid->food] = TREE_NEVER;
    queue[0] = grid->food;

    int64_t total = 0;
    int next = 0;
    int end = 1;
    for (int distance = 1; vacant > 0 && next < end && total <= limit; distance++) {
        total += vacant;
        for (const int layer_end = end; next < layer_end; next++) {
            const tree_place from = grid->places[queue[next]];
            for (int lane = 0; lane < 2; lane++) {
                const tree_spot to = from.exits[lane];
                const int mark = marks[to];
                const int enters = mark < moves + distance;
                marks[to] = (uint16_t)(mark + (-enters & (TREE_NEVER + distance - mark)));
                queue[end] = to;
                end += enters;
                vacant -= mark < moves;
            }
        }
        vacant -= marks[grid->inner_twin] == TREE_NEVER + distance;
    }
    *work += end;
    return total;
}

bool sp_tree_judge_prefers(tree_judge *judge, const tree_route *route, int *work)
{
    const tree_grid *grid = judge->grid;
    int vacant = grid->area - grid->length - 1;
    const bool tight = vacant > 0 && !tree_grid_has_exit(grid, grid->food, route->moves - 1);
    int64_t price = price_moves(grid, route) + (tight ? PRECISION * TIGHT_PRICE : 0);
    /* One twin is always free, so the next food may be there even while the body is on the other.
     */
    vacant += grid->inner_twin != TREE_NOWHERE && grid->inner_twin != grid->food;
    if (vacant > 0) {
        const int64_t unit = (int64_t)PRECISION * DISTANCE_PRICE;
        const int64_t limit = (judge->best_price - price) * vacant / unit;
        const int64_t total = total_distance(judge, route->moves, vacant, limit, work);
        if (total > limit) {
            return false;
        }
        price += total * unit / vacant;
    }
    if (price >= judge->best_price) {
        return false;
    }
    uint16_t *const spare = judge->best_marks;
    judge->best_marks = judge->marks;
    judge->marks = spare;
    judge->best_price = price;
    judge->best_is_tight = tight;
    return true;
}
