/* The public, read-only view of a board. */
#include "snake/board.h"

int32_t sp_snake_board_width(const sp_snake_board *board)
{
    return board->width;
}

int32_t sp_snake_board_height(const sp_snake_board *board)
{
    return board->height;
}

bool sp_snake_board_wraps(const sp_snake_board *board)
{
    return board->wrap;
}

bool sp_snake_board_contains(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_contains(board, cell);
}

/*
 * One portal may lead into another. Every move can be retraced, so a move from outside a portal
 * meets each end once at most. The limit is for a caller that starts on one.
 */
sp_cell sp_snake_board_next(const sp_snake_board *board, sp_cell cell, sp_dir dir)
{
    sp_cell next = sp_board_beside(board, cell, dir);
    for (size_t hops = 2 * board->terrain.portal_count;
         hops > 0 && sp_board_has_portal(board, next); hops--) {
        next = sp_board_beside(board, sp_terrain_far_end(&board->terrain, next), dir);
    }
    return next;
}

bool sp_snake_board_has_body(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_has_body(board, cell);
}

bool sp_snake_board_has_wall(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_contains(board, cell) && sp_terrain_at(&board->terrain, cell) == SP_GROUND_WALL;
}

bool sp_snake_board_is_free(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_is_open(board, cell) && !sp_board_has_body(board, cell) &&
           !sp_servings_cover(&board->servings, cell);
}

uint64_t sp_snake_board_free_count(const sp_snake_board *board)
{
    uint64_t count = sp_board_vacant_count(board);
    for (size_t i = 0; i < board->servings.count; i++) {
        const sp_serving *serving = &board->servings.items[i];
        count -= serving->twin == SP_TWIN_PLACED;
        for (size_t apple = 0; apple < serving->apple_count; apple++) {
            count -= !sp_board_has_body(board, serving->apples[apple]);
        }
    }
    return count;
}

size_t sp_snake_board_candidate_count(const sp_snake_board *board)
{
    return board->vacancies.count;
}

sp_cell sp_snake_board_candidate(const sp_snake_board *board, size_t index)
{
    assert(index < board->vacancies.count);
    return board->vacancies.cells[index];
}

size_t sp_snake_board_wall_count(const sp_snake_board *board)
{
    return board->terrain.wall_count;
}

sp_cell sp_snake_board_wall(const sp_snake_board *board, size_t index)
{
    assert(index < board->terrain.wall_count);
    return board->terrain.walls[index];
}

size_t sp_snake_board_portal_count(const sp_snake_board *board)
{
    return board->terrain.portal_count;
}

sp_snake_portal sp_snake_board_portal(const sp_snake_board *board, size_t index)
{
    assert(index < board->terrain.portal_count);
    return board->terrain.portals[index];
}

size_t sp_snake_board_poison_count(const sp_snake_board *board)
{
    size_t count = 0;
    for (size_t i = 0; i < board->servings.count; i++) {
        count += board->servings.items[i].twin == SP_TWIN_PLACED;
    }
    return count;
}

sp_cell sp_snake_board_poison(const sp_snake_board *board, size_t index)
{
    assert(index < sp_snake_board_poison_count(board));
    const sp_serving *serving = board->servings.items;
    for (; serving->twin != SP_TWIN_PLACED || index > 0; serving++) {
        index -= serving->twin == SP_TWIN_PLACED;
    }
    return serving->poison;
}

size_t sp_snake_board_food_count(const sp_snake_board *board)
{
    size_t count = 0;
    for (size_t i = 0; i < board->servings.count; i++) {
        count += board->servings.items[i].apple_count;
    }
    return count;
}

sp_cell sp_snake_board_food(const sp_snake_board *board, size_t index)
{
    assert(index < sp_snake_board_food_count(board));
    const sp_serving *serving = board->servings.items;
    for (; index >= serving->apple_count; serving++) {
        index -= serving->apple_count;
    }
    return serving->apples[index];
}

sp_cell sp_snake_board_food_exit(const sp_snake_board *board, size_t index)
{
    const sp_cell food = sp_snake_board_food(board, index);
    return sp_serving_exit(sp_servings_find(&board->servings, food), food);
}
