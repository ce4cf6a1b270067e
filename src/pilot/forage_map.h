/*
 * What the forager knows: a window on the board round the head, and searches within it. Its size
 * is bounded, whatever the board's. A spot is the number of a cell in the window.
 */
#ifndef PILOT_FORAGE_MAP_H
#define PILOT_FORAGE_MAP_H

#include <serpentine/snake.h>

enum {
    FORAGE_WINDOW = 128, /* The longest side of the window. */
    FORAGE_NOWHERE = -1, /* In place of a spot: there is no such cell. */
    FORAGE_BEYOND = -2   /* In place of a spot: the cell is outside the window. */
};

/* The window's rows or columns. */
typedef struct forage_axis {
    int32_t board; /* The board's side. */
    int32_t size;
    int32_t origin;
} forage_axis;

/* The snake, now or after some imagined moves. */
typedef struct forage_scene {
    int32_t *leaves; /* For each spot, how far the tail has to go to leave it, plus `elapsed`. */
    int32_t elapsed;
    int32_t length;
    int32_t head;
    int32_t food;
    sp_dir back; /* The move that would be a reversal, or SP_DIR_NONE at length 1. */
} forage_scene;

/* How a search reached a spot. */
typedef struct forage_trace {
    int32_t from;
    sp_dir dir;
} forage_trace;

typedef struct forage_map {
    forage_axis rows, cols;
    bool wrap;
    uint64_t area; /* Of the whole board. */
    forage_scene now, imagined;
    int32_t *arrivals; /* For each spot, the move on which the latest search entered it, or 0. */
    forage_trace *traces;
    int32_t *queue;
} forage_map;

/* How well off the snake is. Below these, a prospect is the number of cells that it is shut in. */
enum {
    /* Its body opens just in time. Each meal that it could afford on the way adds one. */
    FORAGE_NARROW = INT32_MAX - 4,
    /* Only a long run of food that it cannot avoid would hold up the tail for too long. */
    FORAGE_AMPLE = INT32_MAX - 1,
    /* Empty cells lead to its tail, which no food can spoil, or out of the window. */
    FORAGE_SAFE = INT32_MAX
};

/* Release it even if this fails. */
bool forage_map_init(forage_map *map, const sp_snake_board *board);
void forage_map_release(forage_map *map);

/* Centres the window on the head, and reads the game into it. `food` may be NULL. */
void forage_map_look(forage_map *map, const sp_snake_game *game, const sp_cell *food);

/* Returns where a move leads. Every search steps through this. */
int32_t forage_map_neighbour(const forage_map *map, int32_t spot, sp_dir dir);

/* Returns the first move, counting from 1, that may enter a spot. Every search asks this. */
int32_t forage_map_free_at(const forage_scene *scene, int32_t spot);

/*
 * Writes a shortest way to `food`, or the first part of a way towards it if it is outside the
 * window. `moves` has room for a move to each cell of the window. Returns how many it wrote.
 */
size_t forage_map_route(forage_map *map, sp_cell food, sp_dir *moves);

/* Returns the snake's prospect after moves that are legal, and stay in the window. */
int32_t forage_map_prospect(forage_map *map, const sp_dir *moves, size_t count);

#endif
