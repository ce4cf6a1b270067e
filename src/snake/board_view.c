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
    return sp_board_is_open(board, cell) && sp_board_load(board, cell) == SP_LOAD_NONE &&
           !sp_board_has_body(board, cell);
}

uint64_t sp_snake_board_free_count(const sp_snake_board *board)
{
    uint64_t count = sp_board_vacant_count(board);
    for (size_t i = 0; i < board->items.count; i++) {
        const sp_cell cell = board->items.items[i].cell;
        count -= sp_board_is_open(board, cell) && !sp_board_has_body(board, cell);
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

size_t sp_snake_board_item_count(const sp_snake_board *board)
{
    return board->items.count + board->fixtures.count;
}

sp_snake_item sp_snake_board_item(const sp_snake_board *board, size_t index)
{
    assert(index < sp_snake_board_item_count(board));
    return index < board->items.count ? board->items.items[index]
                                      : board->fixtures.items[index - board->items.count];
}

bool sp_snake_board_item_at(const sp_snake_board *board, sp_cell cell, sp_snake_item *item)
{
    const sp_snake_item *found = sp_board_item_at(board, cell);
    if (found != NULL) {
        *item = *found;
    }
    return found != NULL;
}

typedef bool item_test(const sp_snake_item *item);

static size_t count_of(const sp_snake_board *board, item_test *wanted)
{
    size_t count = 0;
    for (size_t i = 0; i < board->items.count; i++) {
        count += wanted(&board->items.items[i]);
    }
    return count;
}

static const sp_snake_item *nth_of(const sp_snake_board *board, item_test *wanted, size_t index)
{
    assert(index < count_of(board, wanted));
    const sp_snake_item *item = board->items.items;
    for (; !wanted(item) || index > 0; item++) {
        index -= wanted(item);
    }
    return item;
}

static bool is_poison(const sp_snake_item *item)
{
    return item->kind->cause.crash == SP_CRASH_POISON;
}

static bool is_food(const sp_snake_item *item)
{
    return (item->kind->traits & SP_ITEM_FEEDS) != 0;
}

size_t sp_snake_board_poison_count(const sp_snake_board *board)
{
    return count_of(board, is_poison);
}

sp_cell sp_snake_board_poison(const sp_snake_board *board, size_t index)
{
    return nth_of(board, is_poison, index)->cell;
}

size_t sp_snake_board_food_count(const sp_snake_board *board)
{
    return count_of(board, is_food);
}

sp_cell sp_snake_board_food(const sp_snake_board *board, size_t index)
{
    return nth_of(board, is_food, index)->cell;
}

sp_cell sp_snake_board_food_exit(const sp_snake_board *board, size_t index)
{
    const sp_snake_item *food = nth_of(board, is_food, index);
    return food->partner != 0 ? sp_item_list_find(&board->items, food->partner)->cell : food->cell;
}
