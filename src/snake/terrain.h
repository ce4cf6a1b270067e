/*
 * The ground of a board that has a maze, or a rule that searches. It takes memory in proportion to
 * the area, so an open board has none.
 */
#ifndef SNAKE_TERRAIN_H
#define SNAKE_TERRAIN_H

#include <serpentine/snake.h>

typedef enum sp_ground {
    SP_GROUND_OPEN = 0,
    SP_GROUND_SEALED, /* No snake can get there. */
    SP_GROUND_WALL,
    SP_GROUND_PORTAL /* The first of two values for each pair, one for each end. */
} sp_ground;

/* The item on a cell, as far as a search cares. */
typedef enum sp_load {
    SP_LOAD_NONE = 0,
    SP_LOAD_HARMLESS,
    SP_LOAD_DEADLY
} sp_load;

typedef struct sp_terrain {
    uint8_t *ground; /* For each cell, in reading order. NULL on an open board. */
    uint8_t *loads;  /* The sp_load of each, so that most cells need no search of the items. */
    size_t width;
    sp_cell *walls;   /* These two have room for every cell, so a tick need not allocate. */
    sp_cell *scratch; /* Working space for searches. */
    size_t wall_count;
    sp_snake_portal portals[SP_SNAKE_MAX_PORTALS];
    size_t portal_count;
} sp_terrain;

/* Lays out `level`, or bare ground if that is NULL. Release it even if this fails. */
bool sp_terrain_init(sp_terrain *terrain, int32_t width, int32_t height,
                     const sp_snake_level *level);
void sp_terrain_release(sp_terrain *terrain);

/* Release the copy even if this fails. */
bool sp_terrain_copy(sp_terrain *copy, const sp_terrain *terrain, size_t area);

void sp_terrain_add_wall(sp_terrain *terrain, sp_cell cell);

static inline size_t sp_terrain_index(const sp_terrain *terrain, sp_cell cell)
{
    return (size_t)cell.row * terrain->width + (size_t)cell.col;
}

/* Returns the sp_ground of a cell that is on the board. */
static inline unsigned sp_terrain_at(const sp_terrain *terrain, sp_cell cell)
{
    return terrain->ground == NULL ? SP_GROUND_OPEN
                                   : terrain->ground[sp_terrain_index(terrain, cell)];
}

/* Returns the other end of the portal on `cell`. */
static inline sp_cell sp_terrain_far_end(const sp_terrain *terrain, sp_cell cell)
{
    const unsigned end = sp_terrain_at(terrain, cell) - SP_GROUND_PORTAL;
    return terrain->portals[end / 2].ends[1 - end % 2];
}

#endif
