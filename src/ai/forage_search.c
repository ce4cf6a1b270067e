/* Every search here is the same flood, with its own rule for where to stop. */
#include "ai/forage_search.h"

#include <string.h>

#include "base/macros.h"

enum {
    /* A way to far food stops well short of the window's edge, past which nothing is known. */
    LONGEST_LEG = FORAGE_WINDOW / 4,
    ROOMY = 2 /* Times the longest that a snake could grow. */
};

/* Returns how many spots are in the queue. */
static size_t begin_search(forage_map *map, const forage_scene *scene)
{
    memset(map->arrivals, 0, map->spots * sizeof *map->arrivals);
    map->queue[0] = scene->head;
    return 1;
}

static bool ground_allows(const forage_map *map, const forage_scene *scene, int32_t from,
                          sp_dir dir, int32_t to)
{
    const sp_dir heading = from == scene->head ? scene->heading : map->traces[from].dir;
    const int32_t imagined = scene->elapsed + scene->length - map->now.length;
    return sp_forage_map_allows(map, from, heading, dir, to, imagined + map->arrivals[from] + 1);
}

/* Returns the spot that a move enters for the first time and records it, or returns no spot. */
static int32_t explore(forage_map *map, const forage_scene *scene, int32_t from, sp_dir dir)
{
    if (from == scene->head && dir == scene->back) {
        return FORAGE_NOWHERE;
    }
    const int32_t to = sp_forage_map_neighbour(map, scene, from, dir);
    if (to < 0) {
        return to;
    }
    const int32_t arrival = map->arrivals[from] + 1;
    if (map->arrivals[to] != 0 || to == scene->head || arrival < forage_map_free_at(scene, to)) {
        return FORAGE_NOWHERE;
    }
    if (UNLIKELY(map->ground != NULL) && !ground_allows(map, scene, from, dir, to)) {
        return FORAGE_NOWHERE;
    }
    map->arrivals[to] = arrival;
    map->traces[to] = (forage_trace){from, dir};
    return to;
}

/* Returns the nearest food but `skip`, or else the spot in reach that is nearest to far food. */
static int32_t approach(forage_map *map, int skip)
{
    const forage_scene *now = &map->now;
    int32_t nearest = now->head;
    int64_t least = map->has_far_food ? sp_forage_map_distance(map, nearest, map->far_food) : 0;
    size_t count = begin_search(map, now);
    for (size_t next = 0; next < count; next++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const int32_t to = explore(map, now, map->queue[next], dir);
            if (to < 0) {
                continue;
            }
            if ((now->marks[to] & FORAGE_FOOD) != 0) {
                if (skip-- == 0) {
                    return to;
                }
                continue;
            }
            map->queue[count++] = to;
            const int64_t distance = least > 0 ? sp_forage_map_distance(map, to, map->far_food) : 0;
            if (distance < least) {
                nearest = to;
                least = distance;
            }
        }
    }
    return nearest;
}

/* Writes the moves by which the latest search came to a spot, and returns how many there are. */
static size_t retrace(const forage_map *map, int32_t spot, sp_dir *moves)
{
    const size_t count = (size_t)map->arrivals[spot];
    for (size_t i = count; i > 0; i--) {
        moves[i - 1] = map->traces[spot].dir;
        spot = map->traces[spot].from;
    }
    return count;
}

size_t sp_forage_search_route(forage_map *map, int skip, sp_dir *moves)
{
    if (map->food_count <= (size_t)skip && !map->has_far_food) {
        return 0;
    }
    const int32_t spot = approach(map, skip);
    const bool far = (map->now.marks[spot] & FORAGE_FOOD) == 0;
    const size_t count = retrace(map, spot, moves);
    return far ? MIN(count, (size_t)LONGEST_LEG) : count;
}

size_t sp_forage_search_exit(forage_map *map, sp_dir *moves)
{
    size_t count = map->has_exit ? begin_search(map, &map->now) : 0;
    for (size_t next = 0; next < count; next++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const int32_t to = explore(map, &map->now, map->queue[next], dir);
            if (to >= 0 && (map->now.marks[to] & FORAGE_EXIT) != 0) {
                return retrace(map, to, moves);
            }
            if (to >= 0) {
                map->queue[count++] = to;
            }
        }
    }
    return 0;
}

/* Returns how many new foods the snake could eat on its way to a segment and still find it gone. */
static int32_t meals_to_spare(const forage_map *map, const forage_scene *scene, int32_t spot)
{
    int32_t spare = map->arrivals[spot] - forage_map_free_at(scene, spot);
    for (size_t i = 0; i < map->food_count; i++) {
        const int32_t food = map->foods[i].spot;
        spare -= (scene->marks[food] & FORAGE_FOOD) != 0 && map->arrivals[food] != 0 ? 1 : 0;
    }
    return spare;
}

/* Of the spots that a search can enter, returns whether the snake itself lies on this one. */
static bool is_own(const forage_scene *scene, int32_t spot)
{
    return scene->leaves[spot] > scene->elapsed && (scene->marks[spot] & FORAGE_FOREIGN) == 0;
}

/* One segment can always turn back, unless it leaves a trail, and a full board or an exit wins. */
static bool cannot_be_trapped(const forage_map *map, const forage_scene *scene)
{
    return (scene->length == 1 && map->room_to_keep == 0) || (uint64_t)scene->length == map->area ||
           (scene->marks[scene->head] & FORAGE_EXIT) != 0;
}

/*
 * Returns whether the cells in reach after so many moves are a way out by their number alone. A
 * level may picture so many apples that allowing for them all would leave no meal safe.
 */
static bool is_room_enough(const forage_map *map, size_t reached, size_t moves)
{
    if (map->room_to_keep > 0) {
        return reached + moves >= (size_t)map->room_to_keep;
    }
    return map->has_pieces && reached > ROOMY * ((size_t)map->imagined.length + map->food_count);
}

int32_t sp_forage_search_prospect(forage_map *map, const sp_dir *moves, size_t count)
{
    sp_forage_map_imagine(map, moves, count);
    const forage_scene *scene = &map->imagined;
    if (cannot_be_trapped(map, scene)) {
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
            if (to == FORAGE_BEYOND || (scene->marks[to] & FORAGE_EXIT) != 0 ||
                (is_own(scene, to) && scene->leaves[to] == scene->elapsed + 1)) {
                return FORAGE_SAFE;
            }
            if (is_own(scene, to)) {
                spare = MAX(spare, meals_to_spare(map, scene, to));
            } else {
                map->queue[reached++] = to;
            }
        }
    }
    if (is_room_enough(map, reached, count)) {
        return FORAGE_AMPLE;
    }
    return spare >= 0 ? FORAGE_NARROW + MIN(spare, FORAGE_AMPLE - FORAGE_NARROW) : (int32_t)reached;
}

void sp_forage_search_threats(forage_map *map, int32_t depth, int32_t *threats)
{
    const forage_scene *now = &map->now;
    memset(threats, 0, map->spots * sizeof *threats);
    size_t count = map->other_count;
    memcpy(map->queue, map->others, count * sizeof *map->queue);
    for (size_t next = 0; next < count && threats[map->queue[next]] < depth; next++) {
        const int32_t from = map->queue[next];
        const int32_t arrival = threats[from] + 1;
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const int32_t to = sp_forage_map_neighbour(map, now, from, dir);
            if (to >= 0 && threats[to] == 0 && arrival >= forage_map_free_at(now, to) &&
                count < map->spots) {
                threats[to] = arrival;
                map->queue[count++] = to;
            }
        }
    }
}

forage_territory sp_forage_search_territory(forage_map *map, sp_dir dir, int32_t depth,
                                            const int32_t *threats)
{
    sp_forage_map_imagine(map, &dir, 1);
    const forage_scene *scene = &map->imagined;
    bool lasting = false;
    size_t count = begin_search(map, scene);
    for (size_t next = 0; next < count; next++) {
        const int32_t from = map->queue[next];
        const int32_t arrival = map->arrivals[from] + 2; /* The imagined move was the first. */
        if (arrival > depth) {
            lasting = true;
            break;
        }
        for (sp_dir way = SP_DIR_UP; way <= SP_DIR_LEFT; way++) {
            const int32_t to = explore(map, scene, from, way);
            if (to >= 0 && (threats[to] == 0 || arrival < threats[to])) {
                lasting = lasting || is_own(scene, to);
                map->queue[count++] = to;
            }
        }
    }
    return (forage_territory){(int32_t)count, lasting};
}
