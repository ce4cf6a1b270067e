/*
 * The part of the board round one snake's head, copied into arrays that are quick to search. This
 * "window" has a bounded size, so a vast board costs no more than a small one. Its cells are
 * numbered, and such a number is called a spot.
 */
#ifndef AI_FORAGE_MAP_H
#define AI_FORAGE_MAP_H

#include <serpentine/snake.h>

enum {
    FORAGE_WINDOW = 128,          /* The longest side of the usual window. */
    FORAGE_NOWHERE = -1,          /* In place of a spot: there is no such cell. */
    FORAGE_BEYOND = -2,           /* In place of a spot: the cell is outside the window. */
    FORAGE_NEVER = INT32_MAX / 2, /* When a wall or a deadly item leaves its spot. */
    FORAGE_MAX_FOODS = 8 * SP_SNAKE_MAX_FOODS /* Any more are marked, but not listed. */
};

/* What a spot may hold, as bits. */
enum {
    FORAGE_FOOD = 1,
    FORAGE_PAIRED = 2, /* Food that sends its eater to another spot. */
    FORAGE_PORTAL = 4,
    FORAGE_FOREIGN = 8, /* Another snake. */
    FORAGE_EXIT = 16    /* Entering it wins. */
};

/* The window's rows or columns. */
typedef struct forage_axis {
    int32_t board;  /* How many the board has. */
    int32_t size;   /* How many the window has. */
    int32_t origin; /* The board's row or column that is the window's first. */
} forage_axis;

/* What is on each spot, and where the snake is: now, or after some moves that it is weighing. */
typedef struct forage_scene {
    /*
     * For each spot, when the body on it will have left: the number of moves without a meal,
     * counted from the present. It is 0 for an empty spot. Counting from the present means that
     * imagining a move changes only `elapsed`, and not every segment.
     */
    int32_t *leaves;
    uint8_t *marks;  /* For each spot, any of FORAGE_FOOD and the other bits above. */
    int32_t elapsed; /* The imagined moves so far on which the tail moved. */
    int32_t length;
    int32_t head;
    sp_dir heading;
    sp_dir back; /* The move that would be a reversal, or SP_DIR_NONE at length 1. */
} forage_scene;

typedef struct forage_food {
    int32_t spot;
    int32_t exit; /* Where its eater lands. */
} forage_food;

/* How a search reached a spot. */
typedef struct forage_trace {
    int32_t from;
    sp_dir dir;
} forage_trace;

/* What items do to a head on one spot. */
typedef struct forage_ground {
    uint8_t shut; /* As in sp_snake_item. */
    bool slippery;
    uint8_t deadly_from, deadly_until; /* Moves from the present, or 0. UINT8_MAX is any later. */
} forage_ground;

typedef struct forage_map {
    const sp_snake_board *board;
    forage_axis rows, cols;
    int row_bits; /* A spot is (row << row_bits) + column, which needs no division to undo. */
    size_t spots;
    bool wrap;
    uint64_t area; /* Of the whole board. */
    forage_scene now, imagined;
    const forage_ground *ground; /* For each spot, or NULL until sp_forage_items_read(). */
    bool has_pieces;             /* The level pictures items of its own. */
    int32_t room_to_keep; /* If tails never move, the cells that count as a way out; or else 0. */

    forage_food foods[FORAGE_MAX_FOODS]; /* Those in the window. */
    size_t food_count;
    bool has_exit;
    bool has_far_food;
    sp_cell far_food;                    /* The nearest outside the window. */
    int32_t others[SP_SNAKE_MAX_SNAKES]; /* The other heads in the window. */
    size_t other_count;

    int32_t *arrivals;    /* For each spot, the move on which the latest search entered it, or 0. */
    forage_trace *traces; /* For each spot that the search entered, where from. */
    int32_t *queue;       /* Working space for searches. */
} forage_map;

/* Returns how many spots there are in a window with sides of at most `window`. */
size_t sp_forage_map_spots(const sp_snake_board *board, int32_t window);

/* Makes room for that many spots. Release it even if this fails. */
bool sp_forage_map_init(forage_map *map, size_t spots);
void sp_forage_map_release(forage_map *map);

/* Fills the map from the game, round a living snake's head. It must have room for `window`. */
void sp_forage_map_look(forage_map *map, const sp_snake_game *game, size_t snake, int32_t window);

/* Returns the spot of a cell on the board, or FORAGE_BEYOND. */
int32_t sp_forage_map_spot(const forage_map *map, sp_cell cell);
sp_cell sp_forage_map_cell(const forage_map *map, int32_t spot);

/* Marks food on a spot, whose eater lands on `exit`. */
void sp_forage_map_add_food(forage_map *map, int32_t spot, int32_t exit);

/* Returns where a move lands, after any portal or pair of apples. */
int32_t sp_forage_map_neighbour(const forage_map *map, const forage_scene *scene, int32_t spot,
                                sp_dir dir);

/* Returns the other apple of a pair, or else `spot` itself. */
int32_t sp_forage_map_partner(const forage_map *map, int32_t spot);

/* Returns the first move, counting from 1, that may enter a spot. Every search asks this. */
static inline int32_t forage_map_free_at(const forage_scene *scene, int32_t spot)
{
    const int32_t wait = scene->leaves[spot] - scene->elapsed;
    const int32_t meal = scene->marks[spot] & FORAGE_FOOD; /* The tail stays put during one. */
    return (wait > 0 ? wait : 0) + meal;
}

/* Returns whether the ground lets a head with this heading step to `to` on move number `move`. */
bool sp_forage_map_allows(const forage_map *map, int32_t from, sp_dir heading, sp_dir dir,
                          int32_t to, int32_t move);

/* Returns where a move of the head lands, or FORAGE_NOWHERE if it reverses or is blocked. */
int32_t sp_forage_map_landing(const forage_map *map, sp_dir dir);

/* Returns how many of a spot's four neighbours could be entered now. */
int32_t sp_forage_map_exposure(const forage_map *map, int32_t spot);

/* Returns how far apart a spot and a cell would be on an empty board. */
int64_t sp_forage_map_distance(const forage_map *map, int32_t spot, sp_cell cell);

/* Sets `imagined` to the scene after moves that are legal, and stay in the window. */
void sp_forage_map_imagine(forage_map *map, const sp_dir *moves, size_t count);

#endif
