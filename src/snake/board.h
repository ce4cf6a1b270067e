/* What lies where: the snakes, the items, the ground and the vacant cells. The game moves them. */
#ifndef SNAKE_BOARD_H
#define SNAKE_BOARD_H

#include <serpentine/snake.h>

#include "snake/body.h"
#include "snake/item_list.h"
#include "snake/terrain.h"
#include "snake/vacancies.h"

struct sp_snake_board {
    int32_t width;
    int32_t height;
    bool wrap;
    uint64_t open_count;    /* Cells that a snake can reach, whatever lies on them. */
    sp_vacancies vacancies; /* Open cells with no snake on them. */
    size_t body_count;
    sp_body bodies[SP_SNAKE_MAX_SNAKES]; /* Empty for a snake that has left. */
    sp_item_list items;    /* Few, and searched in turn. A serving's are together, oldest first. */
    sp_item_list fixtures; /* The items that block. They are many, so searches use the terrain. */
    sp_terrain terrain;
};

/* Lays out a board with no snakes. It has terrain if it is `mapped`. Release it even on failure. */
bool sp_board_init(sp_snake_board *board, const sp_snake_config *config, bool mapped);
void sp_board_release(sp_snake_board *board);

/* Release the copy even if this fails. */
bool sp_board_copy(sp_snake_board *copy, const sp_snake_board *board);

/* Returns the number of open cells with no snake on them. */
uint64_t sp_board_vacant_count(const sp_snake_board *board);

/* Lists the vacant cells if losing `growth` more would crowd the board. Fails without memory. */
bool sp_board_prepare(sp_snake_board *board, size_t growth);

/* Turns a free cell into a wall. */
void sp_board_add_wall(sp_snake_board *board, sp_cell cell);

/* Takes segments off a snake's tail until it has `length`, which may be 0. */
void sp_board_cut_body(sp_snake_board *board, size_t snake, size_t length);

/* Returns whether no more than a quarter of the open cells are vacant, so snakes need them all. */
bool sp_board_is_tight(const sp_snake_board *board);

/* Returns the fewest moves between two cells, with nothing in the way and no portal. */
int64_t sp_board_distance(const sp_snake_board *board, sp_cell a, sp_cell b);

/* Returns the cell at an offset, which is round a wrapping edge, or just off a solid one. */
sp_cell sp_board_offset(const sp_snake_board *board, sp_cell from, int rows, int cols);

/* Returns sp_board_distance() from `cell` to the nearest head, or INT64_MAX if there is none. */
int64_t sp_board_head_distance(const sp_snake_board *board, sp_cell cell);

/* Returns whether a head could be on `cell` in two moves, so nothing deadly may appear there. */
bool sp_board_is_near_head(const sp_snake_board *board, sp_cell cell);

/* Returns how many of the four moves from `cell` lead to open ground. */
int sp_board_exits(const sp_snake_board *board, sp_cell cell);

/* Seals the cells of a maze that no snake can reach. Returns the number of rooms with a snake. */
size_t sp_board_survey(sp_snake_board *board);

static inline uint64_t sp_board_area(const sp_snake_board *board)
{
    return (uint64_t)board->width * (uint64_t)board->height;
}

static inline bool sp_board_contains(const sp_snake_board *board, sp_cell cell)
{
    return (uint32_t)cell.row < (uint32_t)board->height &&
           (uint32_t)cell.col < (uint32_t)board->width;
}

/* Brings a cell that is one step off the board back in by the opposite edge. */
static inline sp_cell sp_board_wrap(const sp_snake_board *board, sp_cell cell)
{
    if (cell.row < 0 || cell.row == board->height) {
        cell.row = cell.row < 0 ? board->height - 1 : 0;
    }
    if (cell.col < 0 || cell.col == board->width) {
        cell.col = cell.col < 0 ? board->width - 1 : 0;
    }
    return cell;
}

/* Returns the adjacent cell, round a wrapping edge but not through a portal. */
static inline sp_cell sp_board_beside(const sp_snake_board *board, sp_cell cell, sp_dir dir)
{
    const sp_cell next = sp_cell_step(cell, dir);
    return board->wrap ? sp_board_wrap(board, next) : next;
}

static inline bool sp_board_is_open(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_contains(board, cell) && sp_terrain_at(&board->terrain, cell) == SP_GROUND_OPEN;
}

static inline bool sp_board_has_portal(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_contains(board, cell) &&
           sp_terrain_at(&board->terrain, cell) >= SP_GROUND_PORTAL;
}

/* Returns whether the board has terrain, with open ground on all four sides of `cell`. */
static inline bool sp_board_is_in_the_open(const sp_snake_board *board, sp_cell cell)
{
    const sp_terrain *terrain = &board->terrain;
    if (terrain->ground == NULL || cell.row < 1 || cell.row >= board->height - 1 || cell.col < 1 ||
        cell.col >= board->width - 1) {
        return false;
    }
    const uint8_t *here = &terrain->ground[sp_terrain_index(terrain, cell)];
    return (here[-1] | here[1] | *(here - terrain->width) | here[terrain->width]) == SP_GROUND_OPEN;
}

/* sp_snake_board_next() for searches, with no call unless the move meets a portal. */
static inline sp_cell sp_board_next(const sp_snake_board *board, sp_cell cell, sp_dir dir)
{
    const sp_cell next = sp_board_beside(board, cell, dir);
    return board->terrain.portal_count > 0 && sp_board_has_portal(board, next)
               ? sp_snake_board_next(board, cell, dir)
               : next;
}

/* Returns the item on `cell`, unless it blocks, or NULL. */
static inline sp_snake_item *sp_board_item_at(const sp_snake_board *board, sp_cell cell)
{
    const uint8_t *map = board->terrain.loads;
    return map == NULL || (sp_board_contains(board, cell) &&
                           map[sp_terrain_index(&board->terrain, cell)] != SP_LOAD_NONE)
               ? sp_item_list_at(&board->items, cell)
               : NULL;
}

/* Returns the load that `item`, which may be NULL, puts on its cell. */
static inline sp_load sp_load_of(const sp_snake_item *item)
{
    if (item == NULL) {
        return SP_LOAD_NONE;
    }
    return sp_item_has(item, SP_ITEM_KILLS) ? SP_LOAD_DEADLY : SP_LOAD_HARMLESS;
}

/* Returns the sp_load of a cell that is on the board. */
static inline unsigned sp_board_load(const sp_snake_board *board, sp_cell cell)
{
    return board->terrain.loads != NULL
               ? board->terrain.loads[sp_terrain_index(&board->terrain, cell)]
               : sp_load_of(sp_item_list_at(&board->items, cell));
}

/* Returns whether a cell is open, with no item that kills. */
static inline bool sp_board_is_passable(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_is_open(board, cell) && sp_board_load(board, cell) != SP_LOAD_DEADLY;
}

static inline bool sp_board_has_body(const sp_snake_board *board, sp_cell cell)
{
    for (size_t i = 0; i < board->body_count; i++) {
        if (sp_body_contains(&board->bodies[i], cell)) {
            return true;
        }
    }
    return false;
}

/* sp_body_advance() for a lone snake, keeping the list of vacant cells in step. */
static ALWAYS_INLINE sp_addition sp_board_advance(sp_snake_board *board, sp_cell cell, bool growing)
{
    sp_body *body = &board->bodies[0];
    if (UNLIKELY(growing) && !sp_body_contains(body, cell)) {
        /* The list's order decides later food, so it is made only for a move that cannot fail. */
        if (!sp_body_reserve(body, true) || !sp_board_prepare(board, 1)) {
            return SP_NO_ROOM;
        }
    }
    const sp_cell tail = sp_body_tail(body);
    const sp_addition result = sp_body_advance(body, cell, growing);
    if (UNLIKELY(board->vacancies.cells != NULL) && result == SP_ADDED) {
        if (!growing) {
            sp_vacancies_add(&board->vacancies, tail);
        }
        sp_vacancies_remove(&board->vacancies, cell);
    }
    return result;
}

#endif
