#include "ai/solver_bound.h"

#include "base/alloc.h"
#include "base/macros.h"

static const uint32_t UNREACHED = UINT32_MAX;

static uint32_t *distance_at(const solver_bound *bound, size_t stop, sp_cell cell)
{
    return &bound->distances[stop * bound->area + (size_t)cell.row * bound->width +
                             (size_t)cell.col];
}

static size_t count_items(const sp_snake_board *board, unsigned trait)
{
    size_t count = 0;
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        count += (sp_snake_board_item(board, i).kind->traits & trait) != 0;
    }
    return count;
}

/* With fewer crates than marks, no one mark has to be used. */
static void list_stops(solver_bound *bound, const sp_snake_board *board)
{
    const bool every_mark =
        count_items(board, SP_ITEM_PUSHED) >= count_items(board, SP_ITEM_TARGET);
    const unsigned wanted = SP_ITEM_FEEDS | (every_mark ? SP_ITEM_TARGET : 0U);
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        if ((item.kind->traits & wanted) != 0 && bound->count < BOUND_MOST_STOPS) {
            bound->stops[bound->count++] = item.cell;
        }
    }
}

/* Every move over bare ground can be retraced, so the search goes outwards from the stop. */
static void measure(solver_bound *bound, const sp_snake_board *board, size_t stop, sp_cell *queue)
{
    size_t count = 0;
    queue[count++] = bound->stops[stop];
    *distance_at(bound, stop, queue[0]) = 0;
    for (size_t i = 0; i < count; i++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const sp_cell next = sp_snake_board_next(board, queue[i], dir);
            if (sp_snake_board_contains(board, next) && !sp_snake_board_has_wall(board, next) &&
                *distance_at(bound, stop, next) == UNREACHED) {
                *distance_at(bound, stop, next) = *distance_at(bound, stop, queue[i]) + 1;
                queue[count++] = next;
            }
        }
    }
}

bool sp_solver_bound_init(solver_bound *bound, const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const size_t width = (size_t)sp_snake_board_width(board);
    *bound = (solver_bound){.width = width, .area = width * (size_t)sp_snake_board_height(board)};
    /* A rule may move the apples or the head, so under any the bound is 0. */
    if (sp_snake_get_rules(game) == 0) {
        list_stops(bound, board);
    }
    bound->distances = sp_alloc(bound->count * bound->area, sizeof *bound->distances);
    sp_cell *queue = sp_alloc(bound->area, sizeof *queue);
    const bool whole = bound->distances != NULL && queue != NULL;
    for (size_t i = 0; whole && i < bound->count * bound->area; i++) {
        bound->distances[i] = UNREACHED;
    }
    for (size_t stop = 0; whole && stop < bound->count; stop++) {
        measure(bound, board, stop, queue);
        bound->hopeless |= *distance_at(bound, stop, sp_snake_get_info(game, 0).head) == UNREACHED;
    }
    sp_free(queue);
    return whole;
}

void sp_solver_bound_release(solver_bound *bound)
{
    sp_free(bound->distances);
    *bound = (solver_bound){0};
}

/* Returns the length of the shortest tree that joins some stops, which no tour of them can beat. */
static uint32_t span(const solver_bound *bound, size_t *stops, size_t count)
{
    uint32_t gaps[BOUND_MOST_STOPS];
    for (size_t i = 0; i < count; i++) {
        gaps[i] = UNREACHED;
    }
    uint32_t length = 0;
    /* The last one has just joined the tree, and those before it have not. */
    for (size_t last = count - 1; last > 0; last--) {
        size_t nearest = 0;
        for (size_t i = 0; i < last; i++) {
            gaps[i] = MIN(gaps[i], *distance_at(bound, stops[last], bound->stops[stops[i]]));
            nearest = gaps[i] < gaps[nearest] ? i : nearest;
        }
        length += gaps[nearest];
        const size_t joined = stops[nearest];
        stops[nearest] = stops[last - 1];
        gaps[nearest] = gaps[last - 1];
        stops[last - 1] = joined;
    }
    return length;
}

uint32_t sp_solver_bound_of(const solver_bound *bound, const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_cell head = sp_snake_get_info(game, 0).head;
    size_t left[BOUND_MOST_STOPS];
    size_t count = 0;
    uint32_t nearest = UNREACHED;
    for (size_t stop = 0; stop < bound->count; stop++) {
        sp_snake_item item;
        if (sp_snake_board_item_at(board, bound->stops[stop], &item) &&
            (item.kind->traits & (SP_ITEM_FEEDS | SP_ITEM_TARGET)) != 0) {
            left[count++] = stop;
            nearest = MIN(nearest, *distance_at(bound, stop, head));
        }
    }
    return count > 0 ? nearest + span(bound, left, count) : 0;
}
