/*
 * The board as the planner sees it.
 *
 * The board is cut into 2x2 blocks, of which the last along an odd side are three cells long. A
 * ring runs anticlockwise round each block. A cell's other exit leads out of its block, to where
 * the ring edge that lies beside its own was going.
 */
#include "ai/tree_grid.h"

#include <string.h>

#include "base/alloc.h"

enum {
    SHORTEST_SAFE_LENGTH = 3 /* From this length on, the neck is never a tail that makes way. */
};

/* Returns whether a row or column is the last of its block. */
static bool ends_block(int32_t line, int32_t lines)
{
    return line % 2 != 0 || line == lines - 1;
}

/* Returns whether a row or column is the middle one of three in its block. */
static bool is_middle(int32_t line, int32_t lines)
{
    return lines % 2 != 0 && line == lines - 2;
}

static void add_place(tree_grid *grid, sp_cell cell, int32_t width, int32_t height)
{
    const tree_spot spot = tree_grid_spot(grid, cell);
    const bool low = ends_block(cell.row, height);
    const bool far = ends_block(cell.col, width);
    const sp_dir across = (is_middle(cell.row, height) ? far : low) ? SP_DIR_RIGHT : SP_DIR_LEFT;
    const sp_dir along = (is_middle(cell.col, width) ? !low : far) ? SP_DIR_UP : SP_DIR_DOWN;
    grid->places[spot] = (tree_place){
        .exits = {tree_grid_step(grid, spot, across), tree_grid_step(grid, spot, along)},
        .row = (uint8_t)cell.row,
        .col = (uint8_t)cell.col,
        .by_wall =
            cell.row == 0 || cell.col == 0 || cell.row == height - 1 || cell.col == width - 1,
    };
}

/* Leads the ring of the 3x3 block through its centre, and walls off its outer corner. */
static void join_twins(tree_grid *grid, sp_cell corner)
{
    grid->outer_twin = tree_grid_spot(grid, corner);
    grid->inner_twin = tree_grid_spot(grid, (sp_cell){corner.row - 1, corner.col - 1});
    grid->places[tree_grid_step(grid, grid->outer_twin, SP_DIR_LEFT)].exits[1] = grid->inner_twin;
    grid->places[grid->inner_twin].exits[1] = grid->outer_twin;
    grid->places[grid->inner_twin].by_wall = true;
    grid->body_free_at[grid->outer_twin] = TREE_NEVER;
    grid->area--;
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
            add_place(grid, cell, width, height);
            grid->body_free_at[tree_grid_spot(grid, cell)] = 0;
        }
    }
    grid->has_two_way_lanes = width % 2 != 0 || height % 2 != 0;
    if (width % 2 != 0 && height % 2 != 0) {
        join_twins(grid, (sp_cell){height - 1, width - 1});
    }
    return true;
}

void sp_tree_grid_free(tree_grid *grid)
{
    sp_free(grid->places);
    sp_free(grid->body_free_at);
    sp_free(grid->free_at);
}

bool sp_tree_grid_has_lane(const tree_grid *grid, tree_spot from, tree_spot to)
{
    const tree_spot *exits = grid->places[tree_grid_merge(grid, from)].exits;
    const tree_spot target = tree_grid_merge(grid, to);
    return exits[0] == target || exits[1] == target;
}

static void load_snake(tree_grid *grid, const sp_snake_game *game)
{
    const size_t length = sp_snake_get_info(game, 0).length;
    /* A snake of two may not turn back on to its tail, so it plans as if it were one longer. */
    const size_t extra = grid->has_two_way_lanes && length == SHORTEST_SAFE_LENGTH - 1 ? 1 : 0;
    grid->length = (int)(length + extra);
    grid->wall_left_at = 0;
    for (size_t move = 1 + extra; move <= length + extra; move++) {
        const sp_cell cell = sp_snake_get_segment(game, 0, length + extra - move);
        const tree_spot spot = tree_grid_merge(grid, tree_grid_spot(grid, cell));
        grid->body_free_at[spot] = (uint16_t)move;
        grid->wall_left_at = grid->places[spot].by_wall ? (int)move : grid->wall_left_at;
        grid->head = spot;
    }
}

/*
 * A head that runs tight behind the tail would find the food's twin still covered. So the body from
 * there back counts as leaving a move late, but for the tail itself, which a safe step may need.
 */
static void keep_gap_before_twin(tree_grid *grid)
{
    uint16_t *const times = grid->body_free_at;
    for (size_t spot = 0; spot < grid->spot_count; spot++) {
        if (times[spot] > 1 && times[spot] < times[grid->inner_twin]) {
            times[spot]++;
        }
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
        grid->food = tree_grid_merge(grid, tree_grid_spot(grid, sp_snake_board_food(board, 0)));
        /* A tail on the food does not make way for a head that eats it. One on its twin need not,
         * if that meal fills the board. */
        if (grid->length < grid->area) {
            if (grid->food == grid->inner_twin) {
                keep_gap_before_twin(grid);
            }
            times[grid->food]++;
        }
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
