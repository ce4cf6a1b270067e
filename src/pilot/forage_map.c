/* The window's geometry, and breadth-first searches that know when the body moves on. */
#include "pilot/forage_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "snake/cell.h"

enum {
    /* No search is long enough to see more segments leave, so a longer snake is cut to this. */
    LONGEST = 2 * FORAGE_WINDOW * FORAGE_WINDOW,
    /* A way to far food stops well short of the window's edge, past which nothing is known. */
    LONGEST_LEG = FORAGE_WINDOW / 4
};

/* Rows are FORAGE_WINDOW spots apart however narrow the board is, which spares a division. */
static size_t spot_count(const forage_map *map)
{
    return (size_t)map->rows.size * FORAGE_WINDOW;
}

static forage_axis axis_for(int32_t side)
{
    return (forage_axis){.board = side, .size = MIN(side, FORAGE_WINDOW)};
}

bool forage_map_init(forage_map *map, const sp_snake_board *board)
{
    *map = (forage_map){.rows = axis_for(sp_snake_board_height(board)),
                        .cols = axis_for(sp_snake_board_width(board)),
                        .wrap = sp_snake_board_wraps(board)};
    map->area = (uint64_t)map->rows.board * (uint64_t)map->cols.board;
    const size_t spots = spot_count(map);
    map->now.leaves = sp_alloc(spots, sizeof *map->now.leaves);
    map->imagined.leaves = sp_alloc(spots, sizeof *map->imagined.leaves);
    map->arrivals = sp_alloc(spots, sizeof *map->arrivals);
    map->traces = sp_alloc(spots, sizeof *map->traces);
    map->queue = sp_alloc(spots, sizeof *map->queue);
    return map->now.leaves != NULL && map->imagined.leaves != NULL && map->arrivals != NULL &&
           map->traces != NULL && map->queue != NULL;
}

void forage_map_release(forage_map *map)
{
    sp_free(map->now.leaves);
    sp_free(map->imagined.leaves);
    sp_free(map->arrivals);
    sp_free(map->traces);
    sp_free(map->queue);
}

/* Brings a coordinate that is less than a side off the board back onto it. */
static int32_t axis_fold(const forage_axis *axis, int64_t at)
{
    if (at < 0) {
        return (int32_t)(at + axis->board);
    }
    return (int32_t)(at < axis->board ? at : at - axis->board);
}

static void axis_centre(forage_axis *axis, int32_t head, bool wrap)
{
    const int32_t origin = head - axis->size / 2;
    const int32_t last = axis->board - axis->size;
    axis->origin = wrap && last > 0 ? axis_fold(axis, origin) : CLAMP(origin, 0, last);
}

/* Says what a step to `at`, just off the window, leads to. */
static int32_t axis_leave(const forage_axis *axis, int32_t at, bool wrap)
{
    if (wrap) {
        return axis->size == axis->board ? axis_fold(axis, at) : FORAGE_BEYOND;
    }
    const int64_t on_board = (int64_t)axis->origin + at;
    return on_board >= 0 && on_board < axis->board ? FORAGE_BEYOND : FORAGE_NOWHERE;
}

static int64_t axis_distance(const forage_axis *axis, int32_t a, int32_t b, bool wrap)
{
    const int64_t direct = llabs((int64_t)a - b);
    return wrap ? MIN(direct, axis->board - direct) : direct;
}

static int32_t spot_of(const forage_map *map, sp_cell cell)
{
    const int32_t row = axis_fold(&map->rows, (int64_t)cell.row - map->rows.origin);
    const int32_t col = axis_fold(&map->cols, (int64_t)cell.col - map->cols.origin);
    return row < map->rows.size && col < map->cols.size ? row * FORAGE_WINDOW + col : FORAGE_BEYOND;
}

static sp_cell cell_of(const forage_map *map, int32_t spot)
{
    return (sp_cell){axis_fold(&map->rows, (int64_t)map->rows.origin + spot / FORAGE_WINDOW),
                     axis_fold(&map->cols, (int64_t)map->cols.origin + spot % FORAGE_WINDOW)};
}

int32_t forage_map_neighbour(const forage_map *map, int32_t spot, sp_dir dir)
{
    sp_cell to = sp_cell_step((sp_cell){spot / FORAGE_WINDOW, spot % FORAGE_WINDOW}, dir);
    if (UNLIKELY(to.row < 0 || to.row == map->rows.size)) {
        to.row = axis_leave(&map->rows, to.row, map->wrap);
        if (to.row < 0) {
            return to.row;
        }
    } else if (UNLIKELY(to.col < 0 || to.col == map->cols.size)) {
        to.col = axis_leave(&map->cols, to.col, map->wrap);
        if (to.col < 0) {
            return to.col;
        }
    }
    return to.row * FORAGE_WINDOW + to.col;
}

int32_t forage_map_free_at(const forage_scene *scene, int32_t spot)
{
    const int32_t wait = MAX(scene->leaves[spot] - scene->elapsed, 0);
    return spot == scene->food ? wait + 1 : wait; /* The tail stays put during a meal. */
}

/* Marks the whole body as staying, at a cost that does not grow with its length. */
static void mark_long_body(forage_map *map, const sp_snake_board *board)
{
    for (int32_t row = 0; row < map->rows.size; row++) {
        for (int32_t col = 0; col < map->cols.size; col++) {
            const int32_t spot = row * FORAGE_WINDOW + col;
            if (sp_snake_board_has_body(board, cell_of(map, spot))) {
                map->now.leaves[spot] = LONGEST;
            }
        }
    }
}

void forage_map_look(forage_map *map, const sp_snake_game *game, const sp_cell *food)
{
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    axis_centre(&map->rows, snake.head.row, map->wrap);
    axis_centre(&map->cols, snake.head.col, map->wrap);
    forage_scene *now = &map->now;
    now->length = (int32_t)MIN(snake.length, (size_t)LONGEST);
    now->head = spot_of(map, snake.head);
    now->food = food != NULL ? spot_of(map, *food) : FORAGE_NOWHERE;
    now->back = snake.length > 1 ? sp_dir_opposite(snake.dir) : SP_DIR_NONE;
    memset(now->leaves, 0, spot_count(map) * sizeof *now->leaves);
    if (snake.length > LONGEST) {
        mark_long_body(map, sp_snake_get_board(game));
    }
    for (int32_t i = 1; i <= now->length; i++) {
        const int32_t spot = spot_of(map, sp_snake_get_segment(game, 0, snake.length - (size_t)i));
        if (spot >= 0) {
            now->leaves[spot] = i;
        }
    }
}

/* Returns how many spots are in the queue. */
static size_t begin_search(forage_map *map, const forage_scene *scene)
{
    memset(map->arrivals, 0, spot_count(map) * sizeof *map->arrivals);
    map->queue[0] = scene->head;
    return 1;
}

/* Returns the spot that a move enters for the first time and records it, or returns no spot. */
static int32_t explore(forage_map *map, const forage_scene *scene, int32_t from, sp_dir dir)
{
    if (from == scene->head && dir == scene->back) {
        return FORAGE_NOWHERE;
    }
    const int32_t to = forage_map_neighbour(map, from, dir);
    if (to < 0) {
        return to;
    }
    const int32_t arrival = map->arrivals[from] + 1;
    if (map->arrivals[to] != 0 || to == scene->head || arrival < forage_map_free_at(scene, to)) {
        return FORAGE_NOWHERE;
    }
    map->arrivals[to] = arrival;
    map->traces[to] = (forage_trace){from, dir};
    return to;
}

static int64_t distance_to(const forage_map *map, int32_t spot, sp_cell goal)
{
    const sp_cell cell = cell_of(map, spot);
    return axis_distance(&map->rows, cell.row, goal.row, map->wrap) +
           axis_distance(&map->cols, cell.col, goal.col, map->wrap);
}

/* Returns the spot nearest to the food that the head can reach. */
static int32_t approach(forage_map *map, sp_cell food)
{
    const forage_scene *now = &map->now;
    int32_t nearest = now->head;
    int64_t least = distance_to(map, nearest, food);
    size_t count = begin_search(map, now);
    for (size_t next = 0; next < count && least > 0; next++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const int32_t to = explore(map, now, map->queue[next], dir);
            if (to < 0) {
                continue;
            }
            map->queue[count++] = to;
            const int64_t distance = distance_to(map, to, food);
            if (distance < least) {
                nearest = to;
                least = distance;
            }
        }
    }
    return nearest;
}

size_t forage_map_route(forage_map *map, sp_cell food, sp_dir *moves)
{
    int32_t spot = approach(map, food);
    const bool far = map->now.food == FORAGE_BEYOND;
    if (!far && spot != map->now.food) {
        return 0;
    }
    const size_t count = (size_t)map->arrivals[spot];
    for (size_t i = count; i > 0; i--) {
        moves[i - 1] = map->traces[spot].dir;
        spot = map->traces[spot].from;
    }
    return far ? MIN(count, (size_t)LONGEST_LEG) : count;
}

static void imagine(forage_map *map, const sp_dir *moves, size_t count)
{
    forage_scene *scene = &map->imagined;
    int32_t *leaves = scene->leaves;
    memcpy(leaves, map->now.leaves, spot_count(map) * sizeof *leaves);
    *scene = map->now;
    scene->leaves = leaves;
    for (size_t i = 0; i < count; i++) {
        scene->head = forage_map_neighbour(map, scene->head, moves[i]);
        if (scene->head == scene->food) {
            scene->food = FORAGE_NOWHERE;
            scene->length++;
        } else {
            scene->elapsed++;
        }
        leaves[scene->head] = scene->elapsed + scene->length;
        scene->back = sp_dir_opposite(moves[i]);
    }
}

/* Returns how many new foods the snake could eat on its way to a segment, and still find it gone.
 */
static int32_t meals_to_spare(const forage_map *map, const forage_scene *scene, int32_t spot)
{
    const bool may_eat = scene->food >= 0 && map->arrivals[scene->food] != 0;
    return map->arrivals[spot] - forage_map_free_at(scene, spot) - (may_eat ? 1 : 0);
}

int32_t forage_map_prospect(forage_map *map, const sp_dir *moves, size_t count)
{
    imagine(map, moves, count);
    const forage_scene *scene = &map->imagined;
    if (scene->length == 1 || (uint64_t)scene->length == map->area) {
        return FORAGE_SAFE;
    }
    int32_t spare = -1;
    size_t reached = begin_search(map, scene);
    for (size_t next = 0; next < reached; next++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const int32_t to = explore(map, scene, map->queue[next], dir);
            if (to == FORAGE_NOWHERE) {
                continue;
            }
            if (to == FORAGE_BEYOND || scene->leaves[to] == scene->elapsed + 1) {
                return FORAGE_SAFE;
            }
            if (scene->leaves[to] > scene->elapsed) {
                spare = MAX(spare, meals_to_spare(map, scene, to));
            } else {
                map->queue[reached++] = to;
            }
        }
    }
    return spare >= 0 ? FORAGE_NARROW + MIN(spare, FORAGE_AMPLE - FORAGE_NARROW) : (int32_t)reached;
}
