/* Turns each trait of an item into something that the searches understand. */
#include "ai/forage_items.h"

#include <string.h>

#include "ai/forage_search.h"
#include "base/macros.h"
#include "snake/cell.h"

enum {
    WALKER_MOVES = 2, /* For how long the cell ahead of a deadly walker is avoided. */
    CROSSING = 2,     /* The moves that it allows for getting off a cell before its time is up. */
    ROOM_PERCENT = 80 /* Of its room, what a snake whose tail never moves tries to keep. */
};

static bool has(const sp_snake_item *item, unsigned traits)
{
    return (item->kind->traits & traits) != 0;
}

static int32_t step(const forage_map *map, int32_t spot, sp_dir dir)
{
    return sp_forage_map_neighbour(map, &map->now, spot, dir);
}

static void endanger(forage_ground *ground, int32_t spot, int32_t from, int32_t until)
{
    if (spot >= 0) {
        forage_ground *g = &ground[spot];
        const int32_t earliest = g->deadly_from > 0 ? MIN(g->deadly_from, from) : from;
        g->deadly_from = (uint8_t)CLAMP(earliest, 1, UINT8_MAX);
        g->deadly_until = (uint8_t)CLAMP(until, g->deadly_until, UINT8_MAX);
    }
}

static void read_blast(const forage_map *map, forage_ground *ground, const sp_snake_item *item)
{
    const int blast = item->kind->blast;
    const int64_t height = map->rows.board;
    const int64_t width = map->cols.board;
    for (int64_t row = (int64_t)item->cell.row - blast; row - blast <= item->cell.row; row++) {
        for (int64_t col = (int64_t)item->cell.col - blast; col - blast <= item->cell.col; col++) {
            if (map->wrap || (row >= 0 && row < height && col >= 0 && col < width)) {
                const sp_cell cell = {(int32_t)((row + blast * height) % height),
                                      (int32_t)((col + blast * width) % width)};
                endanger(ground, sp_forage_map_spot(map, cell), item->timer, item->timer);
            }
        }
    }
}

static void read_item(forage_map *map, forage_ground *ground, const sp_snake_item *item,
                      int32_t spot, bool has_key)
{
    ground[spot].shut = item->shut;
    ground[spot].slippery = has(item, SP_ITEM_SLIPPERY);
    if (item->kind->blast > 0) {
        read_blast(map, ground, item);
    }
    if (has(item, SP_ITEM_WARNS)) {
        endanger(ground, spot, item->timer - CROSSING, UINT8_MAX);
    }
    if (has(item, SP_ITEM_KILLS) && item->dir != SP_DIR_NONE) {
        endanger(ground, step(map, spot, item->dir), 1, WALKER_MOVES);
    }
    if (has(item, SP_ITEM_KILLS) && item->timer > 0) {
        map->now.leaves[spot] = item->timer + 1;
        map->now.marks[spot] = FORAGE_FOREIGN;
    }
    if (has(item, SP_ITEM_LOCKED) && has_key) {
        map->now.leaves[spot] = 0;
    }
    if (has(item, SP_ITEM_WINS)) {
        map->now.marks[spot] |= FORAGE_EXIT;
        map->has_exit = true;
    }
    if (has(item, SP_ITEM_PRIZE) &&
        (item->timer == 0 ||
         sp_forage_map_distance(map, map->now.head, item->cell) <= item->timer)) {
        sp_forage_map_add_food(map, spot, spot);
    }
}

/* Returns whether a spot is clear of all but bodies and things to push. */
static bool is_floor(const forage_map *map, int32_t spot)
{
    if (spot < 0) {
        return false;
    }
    sp_snake_item item;
    return map->now.leaves[spot] < FORAGE_NEVER ||
           (sp_snake_board_item_at(map->board, sp_forage_map_cell(map, spot), &item) &&
            has(&item, SP_ITEM_PUSHED));
}

/* Nothing can be pushed on to a level's ice, arrows or exits, which never go. */
static bool can_hold_a_crate(const forage_map *map, int32_t spot)
{
    sp_snake_item item;
    return is_floor(map, spot) &&
           !(sp_snake_board_item_at(map->board, sp_forage_map_cell(map, spot), &item) &&
             item.pictured && has(&item, SP_ITEM_FLAT));
}

/* From the `count` targets in the queue, sets `arrivals` to 1 more than the pushes to reach one. */
static void count_pushes(forage_map *map, size_t count)
{
    memset(map->arrivals, 0, map->spots * sizeof *map->arrivals);
    for (size_t i = 0; i < count; i++) {
        map->arrivals[map->queue[i]] = 1;
    }
    for (size_t next = 0; next < count; next++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const int32_t from = step(map, map->queue[next], dir);
            if (from >= 0 && map->arrivals[from] == 0 && can_hold_a_crate(map, from) &&
                is_floor(map, step(map, from, dir))) {
                map->arrivals[from] = map->arrivals[map->queue[next]] + 1;
                map->queue[count++] = from;
            }
        }
    }
}

/* Returns whether a push gains ground, on to a cell that is clear by the time the head is there. */
static bool is_good_push(const forage_map *map, int32_t spot, sp_dir dir)
{
    const int32_t to = step(map, spot, dir);
    if (to < 0 || map->arrivals[to] == 0 || map->arrivals[to] >= map->arrivals[spot]) {
        return false;
    }
    return map->now.leaves[to] <
           sp_forage_map_distance(map, map->now.head, sp_forage_map_cell(map, spot));
}

static void read_pushes(forage_map *map, forage_ground *ground, size_t items)
{
    for (size_t i = 0; i < items; i++) {
        const sp_snake_item item = sp_snake_board_item(map->board, i);
        const int32_t spot = sp_forage_map_spot(map, item.cell);
        unsigned open = 0;
        for (sp_dir dir = SP_DIR_UP; spot >= 0 && has(&item, SP_ITEM_PUSHED) && dir <= SP_DIR_LEFT;
             dir++) {
            open |= is_good_push(map, spot, dir) ? 1U << sp_dir_opposite(dir) : 0;
        }
        if (open != 0) {
            ground[spot].shut = (uint8_t)(SP_ALL_SIDES & ~open);
            map->now.leaves[spot] = 0;
            sp_forage_map_add_food(map, spot, spot);
        }
    }
}

/* Bodies are then walls, and the only way out is to keep most of the room that is left. */
static void keep_tails(forage_map *map)
{
    for (size_t spot = 0; spot < map->spots; spot++) {
        map->now.leaves[spot] = map->now.leaves[spot] > 0 ? FORAGE_NEVER : 0;
    }
    map->room_to_keep = INT32_MAX;
    const int32_t room = MIN(sp_forage_search_prospect(map, NULL, 0), (int32_t)map->spots);
    map->room_to_keep = room * ROOM_PERCENT / 100 + 1;
}

void sp_forage_items_read(forage_map *map, forage_ground *ground, const sp_snake_game *game,
                          size_t snake)
{
    const int64_t keys = sp_snake_get_info(game, snake).keys;
    memset(ground, 0, map->spots * sizeof *ground);
    map->ground = ground;
    size_t items = 0;
    size_t targets = 0;
    int64_t gates = 0;
    bool keys_left = false;
    for (; items < sp_snake_board_item_count(map->board); items++) {
        const sp_snake_item item = sp_snake_board_item(map->board, items);
        const int32_t spot = sp_forage_map_spot(map, item.cell);
        if (has(&item, SP_ITEM_BLOCKS)) {
            break; /* The rest all block, and are among the walls. */
        }
        gates += has(&item, SP_ITEM_LOCKED);
        keys_left |= has(&item, SP_ITEM_UNLOCKS);
        if (spot >= 0) {
            read_item(map, ground, &item, spot, keys > 0);
        }
        if (spot >= 0 && has(&item, SP_ITEM_TARGET)) {
            map->queue[targets++] = spot;
        }
    }
    /* A way out may pass several gates, so the keys come first. */
    map->has_exit &= keys >= gates || !keys_left;
    map->has_pieces = sp_snake_has_pieces(game);
    if (targets > 0) {
        count_pushes(map, targets);
        read_pushes(map, ground, items);
    }
    if ((sp_snake_get_rules(game) & sp_snake_rules_with(SP_RULE_KEEPS_TAIL)) != 0) {
        keep_tails(map);
    }
}
