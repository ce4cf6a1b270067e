#include "snake/obstacles.h"

#include <string.h>

#include <serpentine/snake_level.h>

#include "base/alloc.h"

/* Keeps obstacles independent of food that is drawn from the same seed. */
#define SEED_SALT UINT64_C(0x6F62737461636C65)

/*
 * What a search knows of one cell. The sites are in reading order, and one more after them stands
 * for everywhere off the board.
 */
typedef struct sp_site {
    uint32_t order; /* When the search came here, from 1, or else UNREACHED or IMPASSABLE. */
    uint32_t low;   /* The earliest order that this cell or one found through it is beside. */
    uint16_t path;  /* Not of this cell: site n holds the index of the nth on the search's path. */
    uint16_t flags;
} site;

_Static_assert(SP_SNAKE_MAX_SEARCHED_SIDE <= 256 && SP_LEVEL_MAX_SIDE <= 256, "an index must fit");

#define UNREACHED UINT32_C(0)
#define IMPASSABLE UINT32_MAX /* A wall, or an item that kills. A snake moves on, so is not. */

enum {
    BARRED = 1,         /* Nothing may be put here. */
    MAKES_DEAD_END = 2, /* A neighbour has no more than one other way out. */
    /* These two are the first of four bits, one for each way. */
    LEAVES = 1 << 2, /* The move goes off a solid edge. */
    LEAPS = 1 << 6,  /* The move meets a portal or an edge that wraps. */
    IRREGULAR = 0xF * (LEAVES | LEAPS)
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

static uint16_t flag_for(unsigned first, sp_dir dir)
{
    return (uint16_t)(first << (dir - SP_DIR_UP));
}

static void mark_move(site *sites, const sp_snake_board *board, sp_cell from, sp_dir dir,
                      unsigned how)
{
    if (sp_board_contains(board, from)) {
        site_at(sites, board, from)->flags |= flag_for(how, dir);
    }
}

static void reset(site *sites, const sp_snake_board *board)
{
    const sp_terrain *terrain = &board->terrain;
    const uint8_t *ground = terrain->ground;
    const size_t area = (size_t)sp_board_area(board);
    memset(sites, 0, area * sizeof *sites); /* UNREACHED, with no flags. */
    for (size_t i = 0; i < area; i++) {
        if (UNLIKELY(ground[i] != SP_GROUND_OPEN)) {
            sites[i].order = IMPASSABLE;
        }
    }
    sites[area] = (site){.order = IMPASSABLE};
    const unsigned edge = board->wrap ? LEAPS : LEAVES;
    for (int32_t row = 0; row < board->height; row++) {
        mark_move(sites, board, (sp_cell){row, 0}, SP_DIR_LEFT, edge);
        mark_move(sites, board, (sp_cell){row, board->width - 1}, SP_DIR_RIGHT, edge);
    }
    for (int32_t col = 0; col < board->width; col++) {
        mark_move(sites, board, (sp_cell){0, col}, SP_DIR_UP, edge);
        mark_move(sites, board, (sp_cell){board->height - 1, col}, SP_DIR_DOWN, edge);
    }
    for (size_t end = 0; end < 2 * terrain->portal_count; end++) {
        const sp_cell portal = terrain->portals[end / 2].ends[end % 2];
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            mark_move(sites, board, sp_cell_step(portal, dir), sp_dir_opposite(dir), LEAPS);
        }
    }
}

static site *landing(site *sites, const sp_snake_board *board, const site *from, sp_dir dir)
{
    const int32_t index = (int32_t)(from - sites);
    const sp_cell cell = {index / board->width, index % board->width};
    const sp_cell next = sp_board_next(board, cell, dir);
    return sp_board_contains(board, next) ? site_at(sites, board, next)
                                          : &sites[sp_board_area(board)];
}

static ALWAYS_INLINE site *neighbour(site *sites, const sp_snake_board *board, site *from,
                                     sp_dir dir)
{
    if ((from->flags & flag_for(LEAVES | LEAPS, dir)) == 0) {
        const sp_cell delta = sp_dir_delta(dir);
        return from + ((ptrdiff_t)delta.row * board->width + delta.col);
    }
    return (from->flags & flag_for(LEAVES, dir)) != 0 ? &sites[sp_board_area(board)]
                                                      : landing(sites, board, from, dir);
}

static ALWAYS_INLINE neighbours neighbours_of(site *sites, const sp_snake_board *board, site *from)
{
    return (neighbours){
        {neighbour(sites, board, from, SP_DIR_UP), neighbour(sites, board, from, SP_DIR_RIGHT),
         neighbour(sites, board, from, SP_DIR_DOWN), neighbour(sites, board, from, SP_DIR_LEFT)}};
}

/* The same for a site that is not IRREGULAR, as most are not. It is several times as quick. */
static ALWAYS_INLINE neighbours regular_neighbours(site *from, ptrdiff_t width)
{
    return (neighbours){{from - width, from + 1, from + width, from - 1}};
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

/* `regular` says that none of the neighbours can be the site itself. */
static ALWAYS_INLINE bool has_few_exits(const site *here, neighbours around, bool regular)
{
    int exits = 0;
    for (size_t way = 0; way < WAYS; way++) {
        exits += around.way[way]->order != IMPASSABLE && (regular || around.way[way] != here);
    }
    return exits <= 2;
}

/* Returns the first neighbour that the search has not come to. Or takes account of them all. */
static ALWAYS_INLINE site *go_on_from(site *here, neighbours around, bool regular)
{
    uint32_t low = IMPASSABLE;
    for (size_t way = 0; way < WAYS; way++) {
        if (around.way[way]->order == UNREACHED) {
            return around.way[way];
        }
        low = MIN(low, around.way[way]->order);
    }
    here->low = MIN(here->low, low);
    if (has_few_exits(here, around, regular)) {
        add_flag(around, MAKES_DEAD_END);
    }
    return NULL;
}

/*
 * Bars the cells whose loss would cut the room round `root` in two, by Hopcroft and Tarjan's
 * depth-first search for articulation points. The root is barred anyway, so it needs no rule of its
 * own. There is no recursion, because a path may hold every cell.
 */
static void bar_cuts(site *sites, const sp_snake_board *board, site *root)
{
    const ptrdiff_t width = board->width;
    uint32_t visits = 1;
    site *top = sites; /* Of the path. */
    root->order = root->low = visits;
    for (site *here = root;;) {
        site *next = UNLIKELY((here->flags & IRREGULAR) != 0)
                         ? go_on_from(here, neighbours_of(sites, board, here), false)
                         : go_on_from(here, regular_neighbours(here, width), true);
        if (next != NULL) {
            next->order = next->low = ++visits;
            (top++)->path = (uint16_t)(here - sites);
            here = next;
            continue;
        }
        if (here == root) {
            return;
        }
        site *parent = &sites[(--top)->path];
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
