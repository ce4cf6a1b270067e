#include "snake/obstacles.h"

#include <string.h>

#include "base/alloc.h"

/* Keeps obstacles independent of food that is drawn from the same seed. */
#define SEED_SALT UINT64_C(0x6F62737461636C65)

typedef struct sp_site {
    uint32_t order; /* When the search came here, from 1. */
    uint32_t low;   /* The earliest order that this cell or one found through it is beside. */
    uint8_t tried;  /* Directions that the search has taken from here. */
    uint8_t exits;  /* Those that led to another passable cell. */
    bool deadly;
    bool barred;
} site;

bool sp_obstacles_init(sp_obstacles *obstacles, const sp_snake_board *board, uint64_t seed)
{
    const size_t area = (size_t)sp_board_area(board);
    *obstacles =
        (sp_obstacles){{seed ^ SEED_SALT}, sp_alloc(area, 1), sp_alloc(area, sizeof(site))};
    return obstacles->marks != NULL && obstacles->sites != NULL;
}

bool sp_obstacles_copy(sp_obstacles *copy, const sp_obstacles *obstacles, size_t area)
{
    *copy = (sp_obstacles){obstacles->rng, sp_duplicate_part(obstacles->marks, area, area, 1),
                           sp_duplicate_part(obstacles->sites, 0, area, sizeof(site))};
    return (copy->marks != NULL && copy->sites != NULL) || obstacles->sites == NULL;
}

size_t sp_obstacles_cell_size(void)
{
    return sizeof(site) + 1;
}

void sp_obstacles_release(sp_obstacles *obstacles)
{
    sp_free(obstacles->marks);
    sp_free(obstacles->sites);
    *obstacles = (sp_obstacles){0};
}

static site *site_at(site *sites, const sp_snake_board *board, sp_cell cell)
{
    return &sites[sp_terrain_index(&board->terrain, cell)];
}

/* Snakes move on, so only walls and items that kill make a cell impassable. */
static bool passable(site *sites, const sp_snake_board *board, sp_cell cell)
{
    return sp_board_is_open(board, cell) && !site_at(sites, board, cell)->deadly;
}

static void bar_neighbours(site *sites, const sp_snake_board *board, sp_cell cell)
{
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const sp_cell next = sp_board_next(board, cell, dir);
        if (sp_board_is_open(board, next)) {
            site_at(sites, board, next)->barred = true;
        }
    }
}

static void bar_body(site *sites, const sp_snake_board *board, const sp_body *body)
{
    for (size_t i = 0; i < sp_body_length(body); i++) {
        site_at(sites, board, sp_deque_at(&body->order, i))->barred = true;
    }
}

static void bar_near_head(site *sites, const sp_snake_board *board, sp_cell head)
{
    bar_neighbours(sites, board, head);
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const sp_cell next = sp_board_next(board, head, dir);
        if (sp_board_is_open(board, next)) {
            bar_neighbours(sites, board, next);
        }
    }
}

/*
 * An item that kills keeps its neighbours, so that its cell can be reached once it has gone. So
 * does one that is slippery, because a head that leaves it cannot choose where to.
 */
static void mark_killers(site *sites, const sp_snake_board *board)
{
    for (size_t i = 0; i < board->items.count; i++) {
        const sp_snake_item *item = &board->items.items[i];
        site_at(sites, board, item->cell)->deadly = sp_item_has(item, SP_ITEM_KILLS);
        if (sp_item_has(item, SP_ITEM_KILLS | SP_ITEM_SLIPPERY)) {
            bar_neighbours(sites, board, item->cell);
        }
    }
}

/*
 * Bars the cells whose loss would cut the room round `head` in two, by Hopcroft and Tarjan's
 * depth-first search for articulation points. The head is barred anyway, so the root needs no rule
 * of its own. The stack is explicit because a path may hold every cell.
 */
static void bar_cuts(site *sites, sp_snake_board *board, sp_cell head)
{
    sp_cell *stack = board->terrain.scratch;
    size_t depth = 0;
    uint32_t visits = 0;
    stack[depth++] = head;
    while (depth > 0) {
        const sp_cell cell = stack[depth - 1];
        site *here = site_at(sites, board, cell);
        if (here->order == 0) {
            here->order = here->low = ++visits;
        }
        if (here->tried < SP_DIR_LEFT) {
            const sp_cell next = sp_board_next(board, cell, (sp_dir)++here->tried);
            if (!passable(sites, board, next) || sp_cell_equal(next, cell)) {
                continue;
            }
            here->exits++;
            const uint32_t order = site_at(sites, board, next)->order;
            if (order == 0) {
                stack[depth++] = next;
            } else {
                here->low = MIN(here->low, order);
            }
        } else if (--depth > 0) {
            site *parent = site_at(sites, board, stack[depth - 1]);
            parent->low = MIN(parent->low, here->low);
            parent->barred = parent->barred || here->low >= parent->order;
        }
    }
}

static bool makes_dead_end(site *sites, const sp_snake_board *board, sp_cell cell)
{
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const sp_cell next = sp_board_next(board, cell, dir);
        if (passable(sites, board, next) && site_at(sites, board, next)->exits <= 2) {
            return true;
        }
    }
    return false;
}

/* Lists the cells that qualify in the terrain's scratch, and returns how many there are. */
static uint32_t shortlist(site *sites, sp_snake_board *board, sp_cell_filter filter,
                          bool allow_dead_ends)
{
    uint32_t count = 0;
    for (sp_cell cell = {0, 0}; cell.row < board->height; cell.row++) {
        for (cell.col = 0; cell.col < board->width; cell.col++) {
            const site *here = site_at(sites, board, cell);
            if (!here->barred && here->order != 0 &&
                (filter.accepts == NULL || filter.accepts(board, cell, filter.context)) &&
                sp_board_load(board, cell) == SP_LOAD_NONE &&
                (allow_dead_ends || !makes_dead_end(sites, board, cell))) {
                board->terrain.scratch[count++] = cell;
            }
        }
    }
    return count;
}

bool sp_obstacles_choose(sp_obstacles *obstacles, sp_snake_board *board, sp_rng *rng,
                         sp_cell_filter filter, sp_cell *cell)
{
    site *sites = obstacles->sites;
    memset(sites, 0, (size_t)board->width * (size_t)board->height * sizeof *sites);
    mark_killers(sites, board);
    for (size_t i = 0; i < board->body_count; i++) {
        if (sp_body_length(&board->bodies[i]) > 0) {
            const sp_cell head = sp_body_head(&board->bodies[i]);
            bar_body(sites, board, &board->bodies[i]);
            bar_near_head(sites, board, head);
            bar_cuts(sites, board, head); /* This returns at once in a room already searched. */
        }
    }
    uint32_t count = shortlist(sites, board, filter, false);
    if (count == 0) {
        count = shortlist(sites, board, filter, true);
    }
    if (count > 0) {
        *cell = board->terrain.scratch[sp_rng_below(rng, count)];
    }
    return count > 0;
}
