#include "snake/obstacles.h"

#include <serpentine/snake_level.h>

#include "base/alloc.h"

/* Keeps obstacles independent of food that is drawn from the same seed. */
#define SEED_SALT UINT64_C(0x6F62737461636C65)

/*
 * What a search knows of one cell. The sites are in reading order, and one more after them stands
 * for everywhere off the board.
 */
typedef struct sp_site {
    uint32_t order;  /* When the search came here, from 1, or else UNREACHED or IMPASSABLE. */
    uint32_t low;    /* The earliest order that this cell or one found through it is beside. */
    uint16_t parent; /* The index of the site that the search came from. */
    uint16_t flags;
} site;

_Static_assert(SP_SNAKE_MAX_SEARCHED_SIDE <= 256 && SP_LEVEL_MAX_SIDE <= 256, "an index must fit");

#define UNREACHED UINT32_C(0)
#define IMPASSABLE UINT32_MAX /* A wall, or an item that kills. A snake moves on, so is not. */

enum {
    BARRED = 1,         /* Nothing may be put here. */
    MAKES_DEAD_END = 2, /* A neighbour has no more than one other way out. */
    IRREGULAR = 4       /* A move from here may meet an edge or a portal. */
};

enum {
    WAYS = 4
};

/* The sites that the four moves from one lead to. */
typedef struct neighbours {
    site *way[WAYS];
} neighbours;

bool sp_obstacles_init(sp_obstacles *obstacles, const sp_snake_board *board, uint64_t seed)
{
    const size_t area = (size_t)sp_board_area(board);
    *obstacles =
        (sp_obstacles){{seed ^ SEED_SALT}, sp_alloc(area, 1), sp_alloc(area + 1, sizeof(site))};
    return obstacles->marks != NULL && obstacles->sites != NULL;
}

bool sp_obstacles_copy(sp_obstacles *copy, const sp_obstacles *obstacles, size_t area)
{
    *copy = (sp_obstacles){obstacles->rng, sp_duplicate_part(obstacles->marks, area, area, 1),
                           sp_duplicate_part(obstacles->sites, 0, area + 1, sizeof(site))};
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

static void mark_irregular(site *sites, const sp_snake_board *board, sp_cell cell)
{
    if (sp_board_contains(board, cell)) {
        site_at(sites, board, cell)->flags |= IRREGULAR;
    }
}

static void reset(site *sites, const sp_snake_board *board)
{
    const sp_terrain *terrain = &board->terrain;
    const uint8_t *ground = terrain->ground;
    const size_t area = (size_t)sp_board_area(board);
    for (size_t i = 0; i < area; i++) {
        sites[i] = (site){.order = ground[i] == SP_GROUND_OPEN ? UNREACHED : IMPASSABLE};
    }
    sites[area] = (site){.order = IMPASSABLE};
    for (int32_t row = 0; row < board->height; row++) {
        mark_irregular(sites, board, (sp_cell){row, 0});
        mark_irregular(sites, board, (sp_cell){row, board->width - 1});
    }
    for (int32_t col = 0; col < board->width; col++) {
        mark_irregular(sites, board, (sp_cell){0, col});
        mark_irregular(sites, board, (sp_cell){board->height - 1, col});
    }
    for (size_t end = 0; end < 2 * terrain->portal_count; end++) {
        const sp_cell portal = terrain->portals[end / 2].ends[end % 2];
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            mark_irregular(sites, board, sp_cell_step(portal, dir));
        }
    }
}

static neighbours irregular_neighbours(site *sites, const sp_snake_board *board, const site *from)
{
    const int32_t index = (int32_t)(from - sites);
    const sp_cell cell = {index / board->width, index % board->width};
    neighbours around;
    for (unsigned way = 0; way < WAYS; way++) {
        const sp_cell next = sp_board_next(board, cell, (sp_dir)(SP_DIR_UP + way));
        around.way[way] = sp_board_contains(board, next) ? site_at(sites, board, next)
                                                         : &sites[sp_board_area(board)];
    }
    return around;
}

/* Most cells have theirs at fixed distances, which is several times as quick. */
static ALWAYS_INLINE neighbours neighbours_of(site *sites, const sp_snake_board *board, site *from)
{
    const size_t width = board->terrain.width;
    return UNLIKELY((from->flags & IRREGULAR) != 0)
               ? irregular_neighbours(sites, board, from)
               : (neighbours){{from - width, from + 1, from + width, from - 1}};
}

static void add_flag(neighbours around, uint16_t flag)
{
    for (size_t way = 0; way < WAYS; way++) {
        around.way[way]->flags |= flag;
    }
}

static void bar_body(site *sites, const sp_snake_board *board, const sp_body *body)
{
    for (size_t i = 0; i < sp_body_length(body); i++) {
        site_at(sites, board, sp_deque_at(&body->order, i))->flags |= BARRED;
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
        site *here = site_at(sites, board, item->cell);
        if (sp_item_has(item, SP_ITEM_KILLS)) {
            here->order = IMPASSABLE;
        }
        if (sp_item_has(item, SP_ITEM_KILLS | SP_ITEM_SLIPPERY)) {
            add_flag(neighbours_of(sites, board, here), BARRED);
        }
    }
}

static site *first_unreached(neighbours around)
{
    for (size_t way = 0; way < WAYS; way++) {
        if (around.way[way]->order == UNREACHED) {
            return around.way[way];
        }
    }
    return NULL;
}

/* Takes account of a site's neighbours, once the search has come to them all. */
static void finish(site *here, neighbours around)
{
    uint32_t low = here->low;
    int exits = 0;
    for (size_t way = 0; way < WAYS; way++) {
        low = MIN(low, around.way[way]->order);
        exits += around.way[way]->order != IMPASSABLE && around.way[way] != here;
    }
    here->low = low;
    if (exits <= 2) {
        add_flag(around, MAKES_DEAD_END);
    }
}

/*
 * Bars the cells whose loss would cut the room round `root` in two, by Hopcroft and Tarjan's
 * depth-first search for articulation points. The root is barred anyway, so it needs no rule of its
 * own. There is no recursion, because a path may hold every cell.
 */
static void bar_cuts(site *sites, const sp_snake_board *board, site *root)
{
    uint32_t visits = 1;
    root->order = root->low = visits;
    for (site *here = root;;) {
        const neighbours around = neighbours_of(sites, board, here);
        site *next = first_unreached(around);
        if (next != NULL) {
            next->order = next->low = ++visits;
            next->parent = (uint16_t)(here - sites);
            here = next;
            continue;
        }
        finish(here, around);
        if (here == root) {
            return;
        }
        site *parent = &sites[here->parent];
        parent->low = MIN(parent->low, here->low);
        if (here->low >= parent->order) {
            parent->flags |= BARRED;
        }
        here = parent;
    }
}

/* Bars the cells within two moves of a head, and searches the rooms that it can enter. */
static void search_from_head(site *sites, const sp_snake_board *board, sp_cell head)
{
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const sp_cell next = sp_board_next(board, head, dir);
        if (!sp_board_is_open(board, next)) {
            continue;
        }
        site *first = site_at(sites, board, next);
        first->flags |= BARRED;
        add_flag(neighbours_of(sites, board, first), BARRED);
        if (first->order == UNREACHED) {
            bar_cuts(sites, board, first);
        }
    }
}

/* Lists the cells that qualify in the terrain's scratch, and returns how many there are. */
static uint32_t shortlist(site *sites, sp_snake_board *board, sp_cell_filter filter,
                          unsigned refused)
{
    uint32_t count = 0;
    site *here = sites;
    for (sp_cell cell = {0, 0}; cell.row < board->height; cell.row++) {
        for (cell.col = 0; cell.col < board->width; cell.col++, here++) {
            if ((here->flags & refused) == 0 && here->order != UNREACHED &&
                here->order != IMPASSABLE && board->terrain.loads[here - sites] == SP_LOAD_NONE &&
                (filter.accepts == NULL || filter.accepts(board, cell, filter.context))) {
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
    reset(sites, board);
    mark_killers(sites, board);
    for (size_t i = 0; i < board->body_count; i++) {
        if (sp_body_length(&board->bodies[i]) > 0) {
            bar_body(sites, board, &board->bodies[i]);
            search_from_head(sites, board, sp_body_head(&board->bodies[i]));
        }
    }
    uint32_t count = shortlist(sites, board, filter, BARRED | MAKES_DEAD_END);
    if (count == 0) {
        count = shortlist(sites, board, filter, BARRED);
    }
    if (count > 0) {
        *cell = board->terrain.scratch[sp_rng_below(rng, count)];
    }
    return count > 0;
}
