#include "screens/snake/senses.h"

#include <stdlib.h>

#include "snake/cell.h"

/* In moves. */
enum {
    FOOD_REACH = 2,
    DANGER_REACH = 2,
    PASSAGE_REACH = 5
};

static int64_t offset_along(int32_t from, int32_t to, int32_t size, bool wraps)
{
    const int64_t apart = (int64_t)to - from;
    if (wraps && 2 * llabs(apart) > size) {
        return apart > 0 ? apart - size : apart + size;
    }
    return apart;
}

/*
 * Returns the moves to a cell over an empty board, or INT64_MAX if it is behind the head. Nothing
 * is behind a lone head, which may turn straight back.
 */
static int64_t moves_to(const sp_snake_game *game, size_t snake, sp_cell cell)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info info = sp_snake_get_info(game, snake);
    const bool wraps = sp_snake_board_wraps(board);
    const int64_t down = offset_along(info.head.row, cell.row, sp_snake_board_height(board), wraps);
    const int64_t across =
        offset_along(info.head.col, cell.col, sp_snake_board_width(board), wraps);
    const sp_cell heading = sp_dir_delta(info.dir);
    const bool behind = info.length > 1 && down * heading.row + across * heading.col < 0;
    return behind ? INT64_MAX : llabs(down) + llabs(across);
}

bool senses_food(const sp_snake_game *game, size_t snake)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    bool near = false;
    for (size_t i = 0; !near && i < sp_snake_board_food_count(board); i++) {
        near = moves_to(game, snake, sp_snake_board_food(board, i)) <= FOOD_REACH;
    }
    return near;
}

bool senses_danger(const sp_snake_game *game, size_t snake)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info info = sp_snake_get_info(game, snake);
    sp_cell cell = info.head;
    bool blocked = false;
    for (int i = 0; !blocked && i < DANGER_REACH; i++) {
        cell = sp_snake_board_next(board, cell, info.dir);
        blocked = !sp_snake_board_contains(board, cell) || sp_snake_board_has_wall(board, cell) ||
                  sp_snake_board_has_body(board, cell);
    }
    return blocked;
}

/* Returns the passage at `index`: each portal one way and the other, and then each food. */
static passage passage_at(const sp_snake_board *board, size_t index)
{
    const size_t ends = 2 * sp_snake_board_portal_count(board);
    if (index < ends) {
        const sp_snake_portal portal = sp_snake_board_portal(board, index / 2);
        return (passage){true, portal.ends[index % 2], portal.ends[1 - index % 2]};
    }
    return (passage){true, sp_snake_board_food(board, index - ends),
                     sp_snake_board_food_exit(board, index - ends)};
}

passage senses_passage(const sp_snake_game *game, size_t snake)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const size_t count = 2 * sp_snake_board_portal_count(board) + sp_snake_board_food_count(board);
    passage nearest = {0};
    int64_t fewest = PASSAGE_REACH + 1;
    for (size_t i = 0; i < count; i++) {
        const passage way = passage_at(board, i);
        const int64_t moves = moves_to(game, snake, way.entrance);
        if (moves < fewest && !sp_cell_equal(way.entrance, way.exit)) {
            nearest = way;
            fewest = moves;
        }
    }
    return nearest;
}
