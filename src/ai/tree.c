/*
 * Fills a board along one-way lanes, with one plan for each food.
 *
 * The lanes pair off the cells: two diagonal neighbours share their two exits, and nothing else
 * leads to those. (By the wall, one cell has one exit.) If the body follows the lanes, it can have
 * entered at most one of the head's exits, from the head's partner. The other is free or is the
 * tail, which makes way. So the head always has a move that keeps the invariant.
 *
 * A search that enters cells once the tail has left them also reaches every cell. Each pair has at
 * least as many exits reached as cells reached, and the totals are equal, so each has exactly as
 * many. The head counts as reached. If its neck were not, the neck's partner would be, and so
 * would its other exit: two for one. The same goes down the body to the tail. Every other pair
 * then has both exits reached or neither, and the lanes connect the board. So each food is eaten
 * within as many moves as the board has cells.
 *
 * This holds as well where an odd side makes blocks three cells long, and with the twins of an
 * odd-by-odd board taken as one cell. Food on one twin while the body is on the other is then food
 * under the body, which safe_step() waits out.
 */
#include "ai/tree.h"

#include "ai/tree_grid.h"
#include "ai/tree_planner.h"
#include "base/alloc.h"
#include "snake/cell.h"

struct tree {
    tree_grid grid;
    tree_planner *planner;
    tree_route route; /* Its spots are the planner's, or `one_step`. */
    tree_spot one_step[2];
    size_t length;   /* The snake's, when the route was planned. */
    tree_spot start; /* Where the head was then, which may be the outer twin. */
    tree_spot twin;  /* The one that the route goes by. */
    int made;        /* How many of the route's moves have been chosen. */
};

tree *sp_tree_create(int32_t width, int32_t height)
{
    tree *t = sp_alloc(1, sizeof *t);
    if (t == NULL) {
        return NULL;
    }
    if (sp_tree_grid_init(&t->grid, width, height)) {
        t->planner = sp_tree_planner_create(&t->grid);
    }
    if (t->planner == NULL) {
        sp_tree_destroy(t);
        return NULL;
    }
    return t;
}

void sp_tree_destroy(tree *t)
{
    if (t != NULL) {
        sp_tree_planner_destroy(t->planner);
        sp_tree_grid_free(&t->grid);
        sp_free(t);
    }
}

bool sp_tree_lane_allows(const tree *t, sp_cell from, sp_dir dir)
{
    const tree_spot spot = tree_grid_spot(&t->grid, from);
    return sp_tree_grid_has_lane(&t->grid, spot, tree_grid_step(&t->grid, spot, dir));
}

static bool is_covered(const tree_grid *grid, const sp_snake_game *game, tree_spot twin)
{
    const sp_cell cell = {grid->places[twin].row, grid->places[twin].col};
    return twin != TREE_NOWHERE && sp_snake_board_has_body(sp_snake_get_board(game), cell);
}

bool sp_tree_adopt(tree *t, const sp_snake_game *game)
{
    t->route.moves = 0;
    t->made = 0;
    const tree_grid *grid = &t->grid;
    const size_t length = sp_snake_get_info(game, 0).length;
    for (size_t i = 1; i < length; i++) {
        const sp_cell from = sp_snake_get_segment(game, 0, i);
        const sp_cell to = sp_snake_get_segment(game, 0, i - 1);
        if (!sp_tree_grid_has_lane(grid, tree_grid_spot(grid, from), tree_grid_spot(grid, to))) {
            return false;
        }
    }
    return !is_covered(grid, game, grid->inner_twin) || !is_covered(grid, game, grid->outer_twin);
}

/*
 * Returns a step for when there is no route, because there is no food or it is under the body.
 * Food would block a head that runs tight behind its tail, so it keeps an empty cell ahead. A head
 * that has one can always do so. It leaves the lanes only if it has none and is blocked already.
 */
static tree_spot safe_step(const tree_grid *grid)
{
    const tree_spot *exits = grid->places[grid->head].exits;
    for (int lane = 0; lane < 2; lane++) {
        if (grid->free_at[exits[lane]] <= 1 && tree_grid_has_exit(grid, exits[lane], 1)) {
            return exits[lane];
        }
    }
    tree_spot step = grid->free_at[exits[0]] <= 1 ? exits[0] : exits[1];
    if (step == grid->inner_twin) {
        return step; /* The head follows the tail, and passes the food on the other twin. */
    }
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT && grid->free_at[step] > 1; dir++) {
        step = tree_grid_step(grid, grid->head, dir);
    }
    return step;
}

/* A route takes the twin with the food only to end there. Otherwise it goes where the body went. */
static tree_spot pick_twin(const tree_grid *grid, const sp_snake_game *game, bool ends_at_food)
{
    if (ends_at_food && grid->food == grid->inner_twin) {
        return tree_grid_spot(grid, sp_snake_board_food(sp_snake_get_board(game), 0));
    }
    return is_covered(grid, game, grid->outer_twin) ? grid->outer_twin : grid->inner_twin;
}

static void replan(tree *t, const sp_snake_game *game)
{
    tree_grid *grid = &t->grid;
    sp_tree_grid_load(grid, game);
    const bool hungry = grid->food != TREE_NOWHERE && grid->food != grid->head;
    const tree_route *route = hungry ? sp_tree_planner_run(t->planner) : NULL;
    if (route != NULL) {
        t->route = *route;
    } else {
        t->one_step[0] = grid->head;
        t->one_step[1] = safe_step(grid);
        t->route = (tree_route){t->one_step, 1};
    }
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    t->length = snake.length;
    t->start = tree_grid_spot(grid, snake.head);
    t->twin = pick_twin(grid, game, route != NULL);
    t->made = 0;
}

static tree_spot spot_after(const tree *t, int move)
{
    if (move == 0) {
        return t->start;
    }
    return t->route.spots[move] == t->grid.inner_twin ? t->twin : t->route.spots[move];
}

static sp_dir dir_of_move(const tree *t, int move)
{
    return sp_tree_grid_dir(spot_after(t, move - 1), spot_after(t, move));
}

sp_dir sp_tree_choose(tree *t, const sp_snake_game *game)
{
    /* Any other food that is eaten on the way holds the tail back, which spoils the plan. */
    if (t->made == t->route.moves || sp_snake_get_info(game, 0).length != t->length) {
        replan(t, game);
    }
    return dir_of_move(t, ++t->made);
}

size_t sp_tree_plan(const tree *t, sp_dir *moves, size_t capacity)
{
    size_t count = 0;
    for (int move = t->made; move > 0 && move <= t->route.moves && count < capacity; move++) {
        moves[count++] = dir_of_move(t, move);
    }
    return count;
}
