/* The board as the planner sees it: where the lanes lead, and when the snake leaves each cell. */
#ifndef AI_TREE_GRID_H
#define AI_TREE_GRID_H

#include <serpentine/snake.h>

enum {
    TREE_NOWHERE = 0,  /* A spot in the wall, which no route visits. */
    TREE_NEVER = 40000 /* When a wall becomes free: later than a route and a body together last. */
};

/* A spot is the index of a cell, on a board with a wall one cell thick round it. */
typedef uint16_t tree_spot;

typedef struct tree_place {
    tree_spot exits[2]; /* Along the row, and along the column. One may be in the wall. */
    uint8_t row, col;
    bool by_wall;
} tree_place;

/* Spots that the head visits in turn. It stands on `spots[i]` after i moves. */
typedef struct tree_route {
    tree_spot *spots; /* Has room for as many moves as the board has cells. */
    int moves;
} tree_route;

typedef struct tree_grid {
    int area, stride; /* Twins count as one cell of the area. */
    size_t spot_count;
    tree_place *places;
    /*
     * The last cell of an odd-by-odd board and its diagonal neighbour are twins: both lie between
     * the same two cells. The inner one stands for both, and the outer one counts as wall. On
     * other boards they are TREE_NOWHERE.
     */
    tree_spot inner_twin, outer_twin;
    bool has_two_way_lanes;

    int length; /* The snake's, but 3 for a snake of 2 that a lane could lead on to its neck. */
    tree_spot head, food;   /* The food may be TREE_NOWHERE. */
    int wall_left_at;       /* The move on which the body stops touching the wall. */
    uint16_t *body_free_at; /* The first move on which the head may enter each spot. */
    uint16_t *free_at;      /* The same, with whatever route is laid. */
} tree_grid;

/* Returns false without memory. The grid must start zeroed, and be freed either way. */
bool sp_tree_grid_init(tree_grid *grid, int32_t width, int32_t height);
void sp_tree_grid_free(tree_grid *grid);

/* Returns whether a lane leads from one spot to another, either of which may be the outer twin. */
bool sp_tree_grid_has_lane(const tree_grid *grid, tree_spot from, tree_spot to);

/* Reads the snake and the first food. */
void sp_tree_grid_load(tree_grid *grid, const sp_snake_game *game);

/* Treats the route's moves after `from`, up to and including `to`, as made. */
void sp_tree_grid_lay(tree_grid *grid, const tree_route *route, int from, int to);

/* Takes back the first `moves` moves. */
void sp_tree_grid_lift(tree_grid *grid, const tree_route *route, int moves);

/* Returns the move between two neighbours. */
sp_dir sp_tree_grid_dir(tree_spot from, tree_spot to);

static inline tree_spot tree_grid_spot(const tree_grid *grid, sp_cell cell)
{
    return (tree_spot)((cell.row + 1) * grid->stride + cell.col + 1);
}

/* Returns the spot that stands for this one in a route. */
static inline tree_spot tree_grid_merge(const tree_grid *grid, tree_spot spot)
{
    return spot == grid->outer_twin ? grid->inner_twin : spot;
}

static inline tree_spot tree_grid_step(const tree_grid *grid, tree_spot from, sp_dir dir)
{
    const int offsets[] = {0, -grid->stride, 1, grid->stride, -1};
    return (tree_spot)(from + offsets[dir]);
}

static inline tree_spot tree_grid_other_exit(const tree_grid *grid, tree_spot from, tree_spot taken)
{
    const tree_spot *exits = grid->places[from].exits;
    return exits[0] == taken ? exits[1] : exits[0];
}

/* Returns whether the body has left one of a spot's exits by this move. */
static inline bool tree_grid_has_exit(const tree_grid *grid, tree_spot spot, int move)
{
    const tree_spot *exits = grid->places[spot].exits;
    return grid->free_at[exits[0]] <= move || grid->free_at[exits[1]] <= move;
}

#endif
