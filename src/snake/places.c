#include "snake/places.h"

enum {
    GUESSES = 24
};

/* The marks of a flood. */
enum {
    REACHED = 1,
    BLOCKED
};

static int32_t guess_along(sp_rng *rng, int32_t centre, int reach, int32_t size)
{
    const int64_t low = MAX((int64_t)centre - reach, 0);
    const int64_t high = MIN((int64_t)centre + reach, (int64_t)size - 1);
    return (int32_t)(low + sp_rng_below(rng, (uint32_t)(high - low + 1)));
}

bool sp_game_guess_cell(const sp_snake_game *game, sp_rng *rng, sp_cell centre, int reach,
                        sp_cell_filter filter, sp_cell *cell)
{
    const sp_snake_board *board = &game->board;
    for (int i = 0; i < GUESSES; i++) {
        cell->row = guess_along(rng, centre.row, reach, board->height);
        cell->col = guess_along(rng, centre.col, reach, board->width);
        if (sp_snake_board_is_free(board, *cell) &&
            (filter.accepts == NULL || filter.accepts(board, *cell, filter.context))) {
            return true;
        }
    }
    return false;
}

sp_cell sp_game_any_head(const sp_snake_game *game, sp_rng *rng)
{
    const sp_snake_board *board = &game->board;
    sp_cell head = {board->height / 2, board->width / 2};
    uint32_t seen = 0;
    for (const sp_body *body = board->bodies; body < board->bodies + board->body_count; body++) {
        if (sp_body_length(body) > 0 && sp_rng_below(rng, ++seen) == 0) {
            head = sp_body_head(body);
        }
    }
    return head;
}

static bool is_stranded(const sp_snake_game *game, const sp_snake_item *item)
{
    return sp_item_has(item, SP_ITEM_FEEDS | SP_ITEM_TARGET) && !item->pictured &&
           *sp_game_mark(game, item->cell) != REACHED;
}

/* A level's own hedgehogs may walk in corridors, but they move on. */
static bool can_enter(const sp_snake_board *board, sp_cell cell, sp_dir dir, bool has_pieces)
{
    const sp_snake_item *item = has_pieces ? sp_board_item_at(board, cell) : NULL;
    if (item == NULL || !item->pictured) {
        return sp_board_is_passable(board, cell);
    }
    return sp_item_has(item, SP_ITEM_ONE_WAY)
               ? !sp_item_shuts_out(item, dir)
               : !sp_item_has(item, SP_ITEM_KILLS | SP_ITEM_WINS) || item->dir != SP_DIR_NONE;
}

/* spread() for the usual cell, which is in the open on a board with no pieces. */
static uint32_t spread_in_the_open(const sp_snake_game *game, sp_cell from, uint32_t count)
{
    const sp_terrain *terrain = &game->board.terrain;
    const uint8_t *loads = terrain->loads;
    uint8_t *marks = game->obstacles.marks;
    const size_t here = sp_terrain_index(terrain, from);
    const size_t around[] = {here - terrain->width, here + 1, here + terrain->width, here - 1};
    for (unsigned way = 0; way < COUNT_OF(around); way++) {
        if (marks[around[way]] == 0 && loads[around[way]] != SP_LOAD_DEADLY) {
            marks[around[way]] = REACHED;
            terrain->scratch[count++] = sp_cell_step(from, (sp_dir)(SP_DIR_UP + way));
        }
    }
    return count;
}

/*
 * Marks and lists the unmarked cells that are a move from `from`. Returns the list's new length.
 * Only if the level has pieces need a cell's item be looked up.
 */
static uint32_t spread(const sp_snake_game *game, sp_cell from, uint32_t count, bool has_pieces)
{
    const sp_snake_board *board = &game->board;
    if (!has_pieces && sp_board_is_in_the_open(board, from)) {
        return spread_in_the_open(game, from, count);
    }
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const sp_cell next = sp_board_next(board, from, dir);
        if (sp_board_is_open(board, next) && *sp_game_mark(game, next) == 0 &&
            can_enter(board, next, dir, has_pieces)) {
            *sp_game_mark(game, next) = REACHED;
            board->terrain.scratch[count++] = next;
        }
    }
    return count;
}

/* Changes one mark to another, on every cell of every body. */
static void mark_bodies(const sp_snake_game *game, uint8_t from, uint8_t to)
{
    const sp_snake_board *board = &game->board;
    for (const sp_body *body = board->bodies; body < board->bodies + board->body_count; body++) {
        for (size_t i = 0; i < sp_body_length(body); i++) {
            uint8_t *mark = sp_game_mark(game, sp_deque_at(&body->order, i));
            *mark = *mark == from ? to : *mark;
        }
    }
}

static void unmark(const sp_snake_game *game, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        *sp_game_mark(game, game->board.terrain.scratch[i]) = 0;
    }
}

/* Marks the heads, lists them in the terrain's scratch, and counts them. */
static uint32_t mark_heads(const sp_snake_game *game)
{
    const sp_snake_board *board = &game->board;
    uint32_t count = 0;
    for (const sp_body *body = board->bodies; body < board->bodies + board->body_count; body++) {
        if (sp_body_length(body) > 0) {
            board->terrain.scratch[count++] = sp_body_head(body);
            *sp_game_mark(game, sp_body_head(body)) = REACHED;
        }
    }
    return count;
}

/* Marks, lists and counts the cells that the heads can get to, until it has come to all the food.
 */
static uint32_t flood_from_heads(sp_snake_game *game, bool bodies_stay)
{
    const sp_snake_board *board = &game->board;
    const bool has_pieces = sp_snake_has_pieces(game);
    uint32_t count = mark_heads(game);
    if (bodies_stay) {
        mark_bodies(game, 0, BLOCKED);
    }
    size_t reached = 0; /* The items before this one are not stranded. */
    for (uint32_t i = 0; i < count && reached < board->items.count; i++) {
        while (reached < board->items.count && !is_stranded(game, &board->items.items[reached])) {
            reached++;
        }
        count = spread(game, board->terrain.scratch[i], count, has_pieces);
    }
    if (bodies_stay) {
        mark_bodies(game, BLOCKED, 0);
    }
    return count;
}

typedef struct reach_test {
    const sp_snake_game *game;
    sp_cell_filter filter;
} reach_test;

static bool is_in_reach(const sp_snake_board *board, sp_cell cell, const void *context)
{
    const reach_test *test = context;
    return *sp_game_mark(test->game, cell) != 0 &&
           (test->filter.accepts == NULL ||
            test->filter.accepts(board, cell, test->filter.context));
}

bool sp_game_guess_cell_in_reach(const sp_snake_game *game, sp_rng *rng, sp_cell centre, int reach,
                                 sp_cell_filter filter, sp_cell *cell)
{
    const bool has_pieces = sp_snake_has_pieces(game);
    uint32_t count = has_pieces ? spread(game, centre, mark_heads(game), has_pieces) : 0;
    for (uint32_t i = 0; i < count; i++) {
        count = spread(game, game->board.terrain.scratch[i], count, has_pieces);
    }
    const reach_test test = {game, filter};
    const bool found = sp_game_guess_cell(
        game, rng, centre, reach, count > 0 ? (sp_cell_filter){is_in_reach, &test} : filter, cell);
    unmark(game, count);
    return found;
}

void sp_game_rescue_food(sp_snake_game *game, sp_rng *rng, bool stay)
{
    const sp_snake_board *board = &game->board;
    const sp_cell *reached = board->terrain.scratch;
    const uint32_t count = flood_from_heads(game, stay);
    for (size_t i = 0; i < board->items.count && count > 0; i++) {
        sp_snake_item *item = &board->items.items[i];
        if (!is_stranded(game, item)) {
            continue;
        }
        const uint32_t first = sp_rng_below(rng, count);
        uint32_t tried = 0;
        while (tried < count && !sp_snake_board_is_free(board, reached[(first + tried) % count])) {
            tried++;
        }
        if (tried < count) {
            sp_game_move_item(game, item, reached[(first + tried) % count]);
        }
    }
    unmark(game, count);
}
