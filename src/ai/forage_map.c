/* The window's geometry, and reading a game into it. */
#include "ai/forage_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "snake/cell.h"

static int bits_for(int32_t side)
{
    int bits = 0;
    while (1 << bits < side) {
        bits++;
    }
    return bits;
}

size_t sp_forage_map_spots(const sp_snake_board *board, int32_t window)
{
    const int32_t rows = MIN(sp_snake_board_height(board), window);
    return (size_t)rows << bits_for(MIN(sp_snake_board_width(board), window));
}

static bool scene_init(forage_scene *scene, size_t spots)
{
    scene->leaves = sp_alloc(spots, sizeof *scene->leaves);
    scene->marks = sp_alloc(spots, sizeof *scene->marks);
    return scene->leaves != NULL && scene->marks != NULL;
}

bool sp_forage_map_init(forage_map *map, size_t spots)
{
    *map = (forage_map){0};
    map->arrivals = sp_alloc(spots, sizeof *map->arrivals);
    map->traces = sp_alloc(spots, sizeof *map->traces);
    map->queue = sp_alloc(spots, sizeof *map->queue);
    return map->arrivals != NULL && map->traces != NULL && map->queue != NULL &&
           scene_init(&map->now, spots) && scene_init(&map->imagined, spots);
}

void sp_forage_map_release(forage_map *map)
{
    sp_free(map->now.leaves);
    sp_free(map->now.marks);
    sp_free(map->imagined.leaves);
    sp_free(map->imagined.marks);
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

static int32_t spot_at(const forage_map *map, int32_t row, int32_t col)
{
    return row << map->row_bits | col;
}

/* Returns a spot's row and column within the window. */
static sp_cell place_of(const forage_map *map, int32_t spot)
{
    return (sp_cell){spot >> map->row_bits, spot & ((1 << map->row_bits) - 1)};
}

int32_t sp_forage_map_spot(const forage_map *map, sp_cell cell)
{
    const int32_t row = axis_fold(&map->rows, (int64_t)cell.row - map->rows.origin);
    const int32_t col = axis_fold(&map->cols, (int64_t)cell.col - map->cols.origin);
    return row < map->rows.size && col < map->cols.size ? spot_at(map, row, col) : FORAGE_BEYOND;
}

sp_cell sp_forage_map_cell(const forage_map *map, int32_t spot)
{
    const sp_cell place = place_of(map, spot);
    return (sp_cell){axis_fold(&map->rows, (int64_t)map->rows.origin + place.row),
                     axis_fold(&map->cols, (int64_t)map->cols.origin + place.col)};
}

int64_t sp_forage_map_distance(const forage_map *map, int32_t spot, sp_cell cell)
{
    const sp_cell from = sp_forage_map_cell(map, spot);
    return axis_distance(&map->rows, from.row, cell.row, map->wrap) +
           axis_distance(&map->cols, from.col, cell.col, map->wrap);
}

static int32_t adjacent(const forage_map *map, int32_t spot, sp_dir dir)
{
    sp_cell to = sp_cell_step(place_of(map, spot), dir);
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
    return spot_at(map, to.row, to.col);
}

int32_t sp_forage_map_partner(const forage_map *map, int32_t spot)
{
    for (size_t i = 0; i < map->food_count; i++) {
        if (map->foods[i].spot == spot) {
            return map->foods[i].exit;
        }
    }
    return spot;
}

int32_t sp_forage_map_neighbour(const forage_map *map, const forage_scene *scene, int32_t spot,
                                sp_dir dir)
{
    int32_t to = adjacent(map, spot, dir);
    if (UNLIKELY(to >= 0 && (scene->marks[to] & FORAGE_PORTAL) != 0)) {
        const sp_cell cell = sp_snake_board_next(map->board, sp_forage_map_cell(map, spot), dir);
        to = sp_snake_board_contains(map->board, cell) ? sp_forage_map_spot(map, cell)
                                                       : FORAGE_NOWHERE;
    }
    if (UNLIKELY(to >= 0 && (scene->marks[to] & FORAGE_PAIRED) != 0)) {
        return scene->leaves[to] > scene->elapsed ? FORAGE_NOWHERE : sp_forage_map_partner(map, to);
    }
    return to;
}

bool sp_forage_map_allows(const forage_map *map, int32_t from, sp_dir heading, sp_dir dir,
                          int32_t to, int32_t move)
{
    const bool paired = (map->now.marks[to] & FORAGE_PAIRED) != 0;
    const forage_ground entered = map->ground[paired ? sp_forage_map_partner(map, to) : to];
    const forage_ground landed = map->ground[to];
    return (dir == heading || !map->ground[from].slippery) &&
           (entered.shut >> sp_dir_opposite(dir) & 1U) == 0 &&
           (move < landed.deadly_from || MIN(move, UINT8_MAX) > landed.deadly_until);
}

static bool is_open(const forage_map *map, int32_t spot)
{
    return spot >= 0 && forage_map_free_at(&map->now, spot) <= 1;
}

int32_t sp_forage_map_landing(const forage_map *map, sp_dir dir)
{
    const int32_t to = sp_forage_map_neighbour(map, &map->now, map->now.head, dir);
    const bool legal = dir != map->now.back && is_open(map, to) &&
                       (map->ground == NULL ||
                        sp_forage_map_allows(map, map->now.head, map->now.heading, dir, to, 1));
    return legal ? to : FORAGE_NOWHERE;
}

int32_t sp_forage_map_exposure(const forage_map *map, int32_t spot)
{
    int32_t count = 0;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        count += is_open(map, sp_forage_map_neighbour(map, &map->now, spot, dir)) ? 1 : 0;
    }
    return count;
}

static void frame(forage_map *map, const sp_snake_board *board, sp_cell head, int32_t window)
{
    const int32_t height = sp_snake_board_height(board);
    const int32_t width = sp_snake_board_width(board);
    map->board = board;
    map->ground = NULL;
    map->has_pieces = false;
    map->room_to_keep = 0;
    map->has_exit = false;
    map->rows = (forage_axis){.board = height, .size = MIN(height, window)};
    map->cols = (forage_axis){.board = width, .size = MIN(width, window)};
    map->row_bits = bits_for(map->cols.size);
    map->spots = sp_forage_map_spots(board, window);
    map->wrap = sp_snake_board_wraps(board);
    map->area = (uint64_t)height * (uint64_t)width;
    axis_centre(&map->rows, head.row, map->wrap);
    axis_centre(&map->cols, head.col, map->wrap);
    memset(map->now.leaves, 0, map->spots * sizeof *map->now.leaves);
    memset(map->now.marks, 0, map->spots * sizeof *map->now.marks);
}

static void put(forage_map *map, sp_cell cell, int32_t leaves, uint8_t marks)
{
    const int32_t spot = sp_forage_map_spot(map, cell);
    if (spot >= 0) {
        map->now.leaves[spot] = leaves;
        map->now.marks[spot] = marks;
    }
}

/* Marks every body as staying, at a cost that does not grow with their length. */
static void read_long_bodies(forage_map *map, int32_t longest)
{
    for (int32_t row = 0; row < map->rows.size; row++) {
        for (int32_t col = 0; col < map->cols.size; col++) {
            const int32_t spot = spot_at(map, row, col);
            if (map->now.leaves[spot] == 0 &&
                sp_snake_board_has_body(map->board, sp_forage_map_cell(map, spot))) {
                map->now.leaves[spot] = longest;
            }
        }
    }
}

/* No search is long enough to see more than `longest` segments leave, so it reads no more. */
static void read_snake(forage_map *map, const sp_snake_game *game, size_t snake, size_t viewer,
                       int32_t longest)
{
    const bool foreign = snake != viewer;
    const sp_snake_info info = sp_snake_get_info(game, snake);
    const int32_t length = (int32_t)MIN(info.length, (size_t)longest);
    /* A tail is held back while its snake grows, and another snake may also eat. */
    const int32_t delay = (int32_t)MIN(info.growth, (size_t)longest) + (foreign ? 1 : 0);
    for (int32_t i = 1; i <= length; i++) {
        put(map, sp_snake_get_segment(game, snake, info.length - (size_t)i), i + delay,
            foreign ? FORAGE_FOREIGN : 0);
    }
    if (info.length > (size_t)length) {
        read_long_bodies(map, longest);
    }
    const int32_t head = sp_forage_map_spot(map, info.head);
    if (!foreign) {
        map->now.length = length;
        map->now.head = head;
        map->now.heading = info.dir;
        map->now.back = length > 1 ? sp_dir_opposite(info.dir) : SP_DIR_NONE;
    } else if (head >= 0 && info.seat != viewer) {
        map->others[map->other_count++] = head;
    }
}

static void read_fixtures(forage_map *map)
{
    const sp_snake_board *board = map->board;
    for (size_t i = sp_snake_board_wall_count(board); i-- > 0;) {
        put(map, sp_snake_board_wall(board, i), FORAGE_NEVER, 0);
    }
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        if ((item.kind->traits & SP_ITEM_BLOCKS) != 0) {
            break; /* The rest all block, and were among the walls. */
        }
        if ((item.kind->traits & SP_ITEM_KILLS) != 0) {
            put(map, item.cell, FORAGE_NEVER, 0);
        }
    }
    for (size_t i = sp_snake_board_portal_count(board); i-- > 0;) {
        const sp_snake_portal portal = sp_snake_board_portal(board, i);
        put(map, portal.ends[0], FORAGE_NEVER, FORAGE_PORTAL);
        put(map, portal.ends[1], FORAGE_NEVER, FORAGE_PORTAL);
    }
}

void sp_forage_map_add_food(forage_map *map, int32_t spot, int32_t exit)
{
    map->now.marks[spot] |= FORAGE_FOOD;
    if (map->food_count < FORAGE_MAX_FOODS) {
        map->foods[map->food_count++] = (forage_food){spot, exit};
        map->now.marks[spot] |= exit != spot ? FORAGE_PAIRED : 0;
    }
}

/* An apple whose pair is outside the window counts as a plain one. */
static void read_foods(forage_map *map)
{
    int64_t least = INT64_MAX;
    map->food_count = 0;
    for (size_t i = 0; i < sp_snake_board_food_count(map->board); i++) {
        const sp_cell cell = sp_snake_board_food(map->board, i);
        const int32_t spot = sp_forage_map_spot(map, cell);
        const int64_t distance = sp_forage_map_distance(map, map->now.head, cell);
        if (spot >= 0) {
            const int32_t pair = sp_forage_map_spot(map, sp_snake_board_food_exit(map->board, i));
            sp_forage_map_add_food(map, spot, pair >= 0 ? pair : spot);
        } else if (distance < least) {
            least = distance;
            map->far_food = cell;
        }
    }
    map->has_far_food = least < INT64_MAX;
}

void sp_forage_map_look(forage_map *map, const sp_snake_game *game, size_t snake, int32_t window)
{
    frame(map, sp_snake_get_board(game), sp_snake_get_info(game, snake).head, window);
    read_fixtures(map);
    map->other_count = 0;
    for (size_t i = 0; i < sp_snake_count_all(game); i++) {
        if (i == snake || sp_snake_get_info(game, i).alive) {
            read_snake(map, game, i, snake, 2 * window * window);
        }
    }
    read_foods(map);
}

void sp_forage_map_imagine(forage_map *map, const sp_dir *moves, size_t count)
{
    forage_scene *scene = &map->imagined;
    int32_t *leaves = memcpy(scene->leaves, map->now.leaves, map->spots * sizeof *leaves);
    uint8_t *marks = memcpy(scene->marks, map->now.marks, map->spots * sizeof *marks);
    *scene = map->now;
    scene->leaves = leaves;
    scene->marks = marks;
    for (size_t i = 0; i < count; i++) {
        /* The moves were found in the present scene, so they are followed there. */
        scene->head = sp_forage_map_neighbour(map, &map->now, scene->head, moves[i]);
        if ((marks[scene->head] & FORAGE_FOOD) != 0) {
            marks[sp_forage_map_partner(map, scene->head)] = 0;
            scene->length++;
        } else {
            scene->elapsed++;
        }
        leaves[scene->head] = map->room_to_keep > 0 ? FORAGE_NEVER : scene->elapsed + scene->length;
        marks[scene->head] &= FORAGE_EXIT;
        scene->heading = moves[i];
        scene->back = sp_dir_opposite(moves[i]);
    }
}
