/* The board as the planner sees it. */
#include "ai/tree_grid.h"

#include <string.h>

#include "ai/tree.h"
#include "base/alloc.h"

static tree_spot spot_of(const tree_grid *grid, sp_cell cell)
{
    return (tree_spot)((cell.row + 1) * grid->stride + cell.col + 1);
}

static void add_place(tree_grid *grid, sp_cell cell, bool by_wall)
{
    const tree_spot spot = spot_of(grid, cell);
    const sp_dir across = tree_lane_allows(cell, SP_DIR_LEFT) ? SP_DIR_LEFT : SP_DIR_RIGHT;
    const sp_dir along = tree_lane_allows(cell, SP_DIR_UP) ? SP_DIR_UP : SP_DIR_DOWN;
    grid->places[spot] = (tree_place){
        .exits = {tree_grid_step(grid, spot, across), tree_grid_step(grid, spot, along)},
        .row = (uint8_t)cell.row,
        .col = (uint8_t)cell.col,
        .by_wall = by_wall,
    };
}

bool sp_tree_grid_init(tree_grid *grid, int32_t width, int32_t height)
{
    grid->area = width * height;
    grid->stride = width + 2;
    grid->spot_count = (size_t)grid->stride * (size_t)(height + 2);
    grid->places = sp_alloc(grid->spot_count, sizeof *grid->places);
    grid->body_free_at = sp_alloc(grid->spot_count, sizeof *grid->body_free_at);
    grid->free_at = sp_alloc(grid->spot_count, sizeof *grid->free_at);
    if (grid->places == NULL || grid->body_free_at == NULL || grid->free_at == NULL) {
        return false;
    }
    for (size_t spot = 0; spot < grid->spot_count; spot++) {
        grid->body_free_at[spot] = TREE_NEVER;
    }
    for (int32_t row = 0; row < height; row++) {
        for (int32_t col = 0; col < width; col++) {
            const sp_cell cell = {row, col};
            add_place(grid, cell, row == 0 || col == 0 || row == height - 1 || col == width - 1);
            grid->body_free_at[spot_of(grid, cell)] = 0;
        }
    }
    return true;
}

void sp_tree_grid_free(tree_grid *grid)
{
    sp_free(grid->places);
    sp_free(grid->body_free_at);
    sp_free(grid->free_at);
}

static void load_snake(tree_grid *grid, const sp_snake_game *game)
{
    const size_t length = sp_snake_get_info(game, 0).length;
    grid->length = (int)length;
    grid->wall_left_at = 0;
    for (size_t move = 1; move <= length; move++) {
        const tree_spot spot = spot_of(grid, sp_snake_get_segment(game, 0, length - move));
        grid->body_free_at[spot] = (uint16_t)move;
        grid->wall_left_at = grid->places[spot].by_wall ? (int)move : grid->wall_left_at;
        grid->head = spot;
    }
}

void sp_tree_grid_load(tree_grid *grid, const sp_snake_game *game)
{
    uint16_t *const times = grid->body_free_at;
    for (size_t spot = 0; spot < grid->spot_count; spot++) {
        times[spot] = times[spot] == TREE_NEVER ? TREE_NEVER : 0;
    }
    load_snake(grid, game);

    const sp_snake_board *board = sp_snake_get_board(game);
    grid->food = TREE_NOWHERE;
    if (sp_snake_board_food_count(board) > 0) {
        grid->food = spot_of(grid, sp_snake_board_food(board, 0));
        times[grid->food]++; /* A tail on the food does not make way for a head that eats it. */
    }
    memcpy(grid->free_at, times, grid->spot_count * sizeof *times);
}

void sp_tree_grid_lay(tree_grid *grid, const tree_route *route, int from, int to)
{
    for (int move = from + 1; move <= to; move++) {
        grid->free_at[route->spots[move]] = (uint16_t)(grid->length + move);
    }
}

void sp_tree_grid_lift(tree_grid *grid, const tree_route *route, int moves)
{
    for (int move = 1; move <= moves; move++) {
        grid->free_at[route->spots[move]] = grid->body_free_at[route->spots[move]];
    }
}

sp_dir sp_tree_grid_dir(tree_spot from, tree_spot to)
{
    if (to > from) {
        return to == from + 1 ? SP_DIR_RIGHT : SP_DIR_DOWN;
    }
    return to == from - 1 ? SP_DIR_LEFT : SP_DIR_UP;
}
