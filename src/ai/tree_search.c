/*
 * A* along the lanes. A spot may be entered if the tail will have left it by then.
 *
 * A move takes the route at most one cell nearer to the food or one further, so it adds 0 or 2 to
 * the estimate of the whole length. Costs count those pairs of wasted moves. They are small enough
 * for the queue to be a ring of stacks, one for each cost.
 */
#include "ai/tree_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"

enum {
    RING_SIZE = 256, /* More than any one move costs. */
    CELLS_PER_CUT_COST = 20
};

/* How a spot was reached. */
typedef struct label {
    tree_spot from;
    uint16_t move;
    uint16_t wall_left_at;
} label;

/* A move in the queue. Each spot has one for each exit, so none is queued twice. */
typedef uint16_t edge;

struct tree_search {
    const tree_grid *grid;
    unsigned cut_cost; /* Dear but not forbidden, so that the search reaches all that it can. */
    label *labels;
    uint16_t *open_at; /* The grid's times, but TREE_NEVER for a spot that has been reached. */
    edge *below;       /* The next in the same stack, or 0. */
    edge tops[RING_SIZE];
    unsigned cost;
    int queued;
};

tree_search *sp_tree_search_create(const tree_grid *grid)
{
    tree_search *search = sp_alloc(1, sizeof *search);
    if (search == NULL) {
        return NULL;
    }
    search->grid = grid;
    search->cut_cost = (unsigned)MIN(1 + grid->area / CELLS_PER_CUT_COST, RING_SIZE - 2);
    search->labels = sp_alloc(grid->spot_count, sizeof *search->labels);
    search->open_at = sp_alloc(grid->spot_count, sizeof *search->open_at);
    search->below = sp_alloc(2 * grid->spot_count, sizeof *search->below);
    if (search->labels == NULL || search->open_at == NULL || search->below == NULL) {
        sp_tree_search_destroy(search);
        return NULL;
    }
    return search;
}

void sp_tree_search_destroy(tree_search *search)
{
    if (search != NULL) {
        sp_free(search->labels);
        sp_free(search->open_at);
        sp_free(search->below);
        sp_free(search);
    }
}

static int distance_to_food(const tree_grid *grid, tree_spot spot)
{
    const tree_place *here = &grid->places[spot];
    const tree_place *food = &grid->places[grid->food];
    return abs(here->row - food->row) + abs(here->col - food->col);
}

/*
 * Returns whether a move closes a loop of body, or of body and wall, that still stands at move
 * `horizon`. The lanes lead round 2x2 squares, and each move enters a new one. It closes a loop if
 * the body is in that square already, unless the head is only running back beside it.
 */
static bool cuts(const tree_search *search, tree_spot from, tree_spot to, int horizon)
{
    const uint16_t *free_at = search->grid->free_at;
    const int ahead = to - from;
    const int aside = tree_grid_other_exit(search->grid, from, to) - from;
    if (free_at[from + aside] > horizon && free_at[to + aside] > horizon) {
        return false;
    }
    const int far_side = MAX(free_at[to + ahead], free_at[to + ahead + aside]);
    return (far_side == TREE_NEVER ? search->labels[from].wall_left_at : far_side) > horizon;
}

static void queue_exits(tree_search *search, tree_spot from, int expected_moves)
{
    const tree_grid *grid = search->grid;
    const int move = search->labels[from].move + 1;
    const int distance = distance_to_food(grid, from);
    const int horizon = MAX(move + distance, expected_moves);
    for (int lane = 0; lane < 2; lane++) {
        const tree_spot to = grid->places[from].exits[lane];
        if (search->open_at[to] <= move) {
            const unsigned cost = search->cost + (distance_to_food(grid, to) > distance ? 1U : 0U) +
                                  (cuts(search, from, to, horizon) ? search->cut_cost : 0U);
            const edge added = (edge)(2 * from + lane);
            search->below[added] = search->tops[cost % RING_SIZE];
            search->tops[cost % RING_SIZE] = added;
            search->queued++;
        }
    }
}

/* Labels the cheapest spot that has not been reached, and returns it, or TREE_NOWHERE. */
static tree_spot reach_next(tree_search *search)
{
    const tree_grid *grid = search->grid;
    while (search->queued > 0) {
        while (search->tops[search->cost % RING_SIZE] == 0) {
            search->cost++;
        }
        const edge taken = search->tops[search->cost % RING_SIZE];
        search->tops[search->cost % RING_SIZE] = search->below[taken];
        search->queued--;

        const tree_spot from = taken / 2;
        const tree_spot to = grid->places[from].exits[taken % 2];
        if (search->open_at[to] != TREE_NEVER) {
            const label before = search->labels[from];
            const uint16_t move = (uint16_t)(before.move + 1);
            const uint16_t left_at = (uint16_t)(grid->length + move);
            search->labels[to] =
                (label){from, move, grid->places[to].by_wall ? left_at : before.wall_left_at};
            search->open_at[to] = TREE_NEVER;
            return to;
        }
    }
    return TREE_NOWHERE;
}

static int wall_left_at(const tree_grid *grid, const tree_route *route)
{
    for (int move = route->moves; move > 0; move--) {
        if (grid->places[route->spots[move]].by_wall) {
            return grid->length + move;
        }
    }
    return grid->wall_left_at;
}

static tree_spot start(tree_search *search, const tree_route *route)
{
    const tree_grid *grid = search->grid;
    const tree_spot spot = route->spots[route->moves];
    memcpy(search->open_at, grid->free_at, grid->spot_count * sizeof *search->open_at);
    memset(search->tops, 0, sizeof search->tops);
    search->queued = 0;
    search->cost = 0;
    search->open_at[spot] = TREE_NEVER;
    search->labels[spot] =
        (label){TREE_NOWHERE, (uint16_t)route->moves, (uint16_t)wall_left_at(grid, route)};
    return spot;
}

bool sp_tree_search_extend(tree_search *search, tree_route *route, tree_goal goal, int *work)
{
    tree_spot spot = start(search, route);
    while (spot != search->grid->food &&
           (goal.visited_at == NULL || goal.visited_at[spot] < goal.rejoin_from)) {
        queue_exits(search, spot, goal.expected_moves);
        spot = reach_next(search);
        ++*work;
        if (spot == TREE_NOWHERE) {
            return false;
        }
    }
    const int moves = search->labels[spot].move;
    if (moves > search->grid->area) {
        return false;
    }
    for (int move = moves; move > route->moves; move--) {
        route->spots[move] = spot;
        spot = search->labels[spot].from;
    }
    route->moves = moves;
    return true;
}
