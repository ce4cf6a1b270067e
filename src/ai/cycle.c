/* Lays out the loop, and plans a route along it to each food. */
#include "ai/cycle.h"

#include <assert.h>

#include "base/alloc.h"
#include "base/macros.h"
#include "snake/cell.h"

enum {
    /* A shortcut lands at least this many places behind the tail. So it never puts the neck on the
     * next place, and it leaves room for food that is served under the tail. */
    SHORTCUT_GAP = 3
};

typedef struct route_step {
    sp_dir dir;
    sp_cell to;
} route_step;

struct cycle {
    int32_t width;
    int32_t height;
    int32_t lap;     /* The number of places. */
    int32_t *places; /* Of each cell, in reading order. */
    bool backward;   /* Which way round the adopted snake goes. */
    route_step *route;
    size_t planned;
    size_t played;
};

/* The snake and its food, at some point along a route. */
typedef struct position {
    sp_cell head;
    sp_cell tail;
    size_t length;
    bool has_food;
    sp_cell food;
} position;

/* Gives places to cells in the order that it visits them. */
typedef struct pen {
    cycle *loop;
    bool transposed;
    int32_t place;
} pen;

static void visit(pen *p, int32_t line, int32_t along)
{
    const sp_cell cell = p->transposed ? (sp_cell){along, line} : (sp_cell){line, along};
    p->loop->places[cell.row * p->loop->width + cell.col] = p->place++;
}

/* Covers the first two lines with a zigzag, which leaves an odd number of lines to come back by. */
static void visit_twins_and_zigzag(pen *p, int32_t span)
{
    visit(p, 0, 0);
    p->place--;
    visit(p, 1, 1);
    visit(p, 0, 1);
    for (int32_t along = 2; along < span; along++) {
        visit(p, along % 2, along);
        visit(p, 1 - along % 2, along);
    }
}

/* The loop sweeps back and forth along lines, and returns by the first cell of each. */
static void lay_out(cycle *c)
{
    pen p = {.loop = c, .transposed = c->width % 2 == 0};
    const int32_t lines = p.transposed ? c->width : c->height;
    const int32_t span = p.transposed ? c->height : c->width;
    const bool twins = lines % 2 != 0;
    if (twins) {
        visit_twins_and_zigzag(&p, span);
    } else {
        visit(&p, 0, 0);
    }
    for (int32_t line = twins ? 2 : 0; line < lines; line++) {
        const bool outward = (lines - line) % 2 == 0;
        for (int32_t i = 1; i < span; i++) {
            visit(&p, line, outward ? i : span - i);
        }
    }
    for (int32_t line = lines - 1; line > 0; line--) {
        visit(&p, line, 0);
    }
    c->lap = p.place;
}

cycle *sp_cycle_create(int32_t width, int32_t height)
{
    assert(width >= 2 && height >= 2);
    cycle *c = sp_alloc(1, sizeof *c);
    if (c == NULL) {
        return NULL;
    }
    const size_t area = (size_t)width * (size_t)height;
    *c = (cycle){.width = width, .height = height};
    c->places = sp_alloc(area, sizeof *c->places);
    c->route = sp_alloc(area, sizeof *c->route);
    if (c->places == NULL || c->route == NULL) {
        sp_cycle_destroy(c);
        return NULL;
    }
    lay_out(c);
    return c;
}

void sp_cycle_destroy(cycle *c)
{
    if (c != NULL) {
        sp_free(c->places);
        sp_free(c->route);
        sp_free(c);
    }
}

/* Returns how far ahead `to` lies, from 1 to a lap. A cell is a lap from itself and its twin. */
static int32_t places_between(const cycle *c, sp_cell from, sp_cell to, bool backward)
{
    const int32_t rise =
        c->places[to.row * c->width + to.col] - c->places[from.row * c->width + from.col];
    const int32_t ahead = backward ? -rise : rise;
    return ahead > 0 ? ahead : ahead + c->lap;
}

static int32_t distance(const cycle *c, sp_cell from, sp_cell to)
{
    return places_between(c, from, to, c->backward);
}

int32_t sp_cycle_stride(const cycle *c, sp_cell from, sp_dir dir, bool backward)
{
    const sp_cell to = sp_cell_step(from, dir);
    const bool on_board = to.row >= 0 && to.row < c->height && to.col >= 0 && to.col < c->width;
    return on_board ? places_between(c, from, to, backward) : INT32_MAX;
}

static bool is_in_order(const cycle *c, const sp_snake_game *game)
{
    const size_t length = sp_snake_get_info(game, 0).length;
    int32_t covered = 0;
    for (size_t i = 1; i < length && covered < c->lap; i++) {
        covered +=
            distance(c, sp_snake_get_segment(game, 0, i), sp_snake_get_segment(game, 0, i - 1));
    }
    const bool must_reverse = length == 2 && covered == c->lap - 1;
    return covered < c->lap && !must_reverse;
}

bool sp_cycle_adopt(cycle *c, const sp_snake_game *game)
{
    c->planned = c->played = 0;
    c->backward = false;
    if (is_in_order(c, game)) {
        return true;
    }
    c->backward = true;
    return is_in_order(c, game);
}

/* Returns the longest stride that keeps the invariant, and does not pass the food. */
static int32_t longest_stride(const cycle *c, const position *at)
{
    /* Past half full, the holes that shortcuts leave catch so much food that they cost time. */
    if (!at->has_food || at->length * 2 > (size_t)c->lap) {
        return 1;
    }
    const int32_t room = distance(c, at->head, at->tail) - SHORTCUT_GAP;
    const int32_t to_food = distance(c, at->head, at->food);
    return CLAMP(room, 1, to_food);
}

/*
 * Rates a move to `to`, which is `stride` places ahead. The rating decides which twin to take.
 *
 * While the tail is on one twin, eating on the other would leave the head facing a segment that is
 * not about to move. So the head follows the tail, unless that meal fills the board. The food is
 * not put off for ever: a shortcut never closes up to the tail, and a lap without one closes every
 * hole, after which only a body as long as the loop has its head just behind its tail.
 */
static int32_t rate(const cycle *c, const position *at, sp_cell to, int32_t stride)
{
    const bool eats = at->has_food && sp_cell_equal(to, at->food);
    if (stride == distance(c, at->head, at->tail)) {
        if (sp_cell_equal(to, at->tail)) {
            return 2;
        }
        return eats && at->length == (size_t)c->lap ? 3 : 1;
    }
    if (eats) {
        return 2 * stride + 1;
    }
    /* A shortcut to the twin of the food's cell would miss the food on every lap. */
    return stride > 1 && stride == distance(c, at->head, at->food) ? 0 : 2 * stride;
}

static sp_dir best_move(const cycle *c, const position *at)
{
    const int32_t longest = longest_stride(c, at);
    sp_dir best = SP_DIR_NONE;
    int32_t best_rating = 0;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const int32_t stride = sp_cycle_stride(c, at->head, dir, c->backward);
        const int32_t rating =
            stride <= longest ? rate(c, at, sp_cell_step(at->head, dir), stride) : 0;
        if (rating > best_rating) {
            best = dir;
            best_rating = rating;
        }
    }
    return best;
}

/* Plans up to the food, or for a lap. With no food it plans one move, since some may appear. */
static void plan_route(cycle *c, const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    position at = {.head = snake.head, .length = snake.length};
    at.has_food = sp_snake_board_food_count(board) > 0;
    if (at.has_food) {
        at.food = sp_snake_board_food(board, 0);
    }
    c->planned = c->played = 0;
    do {
        at.tail = c->planned < at.length ? sp_snake_get_segment(game, 0, at.length - 1 - c->planned)
                                         : c->route[c->planned - at.length].to;
        const sp_dir dir = best_move(c, &at);
        at.head = sp_cell_step(at.head, dir);
        c->route[c->planned++] = (route_step){dir, at.head};
    } while (at.has_food && !sp_cell_equal(at.head, at.food) && c->planned < (size_t)c->lap);
}

sp_dir sp_cycle_choose(cycle *c, const sp_snake_game *game)
{
    if (c->played == c->planned) {
        plan_route(c, game);
    }
    return c->route[c->played++].dir;
}

size_t sp_cycle_plan(const cycle *c, sp_dir *moves, size_t capacity)
{
    const size_t count = c->played == 0 ? 0 : MIN(capacity, c->planned - c->played + 1);
    for (size_t i = 0; i < count; i++) {
        moves[i] = c->route[c->played - 1 + i].dir;
    }
    return count;
}
