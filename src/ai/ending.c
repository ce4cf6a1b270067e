/*
 * Tries every short route to the food, and after each, every way to close the loop. Food on a spare
 * cell that was left behind waits a lap, so the best route is one that takes the spare cell along.
 *
 * A loop always offers a way on. Food that is on it is reached by following it, and the same loop
 * stands after the meal. Food on the spare cell comes a move nearer with each step, until the cell
 * can be swapped into the loop. The searches miss nothing, so they find that way or a better one.
 * They stay small because so few cells are empty.
 */
#include "ai/ending.h"

#include <limits.h>
#include <stdlib.h>

#include "ai/tree_grid.h"
#include "base/alloc.h"
#include "base/macros.h"

enum {
    MAX_EMPTY = 10,  /* With more empty cells, the search costs more and gains nothing. */
    EXTRA_MOVES = 2, /* A route may have this many more moves than there are empty cells. */
    MAX_MOVES = MAX_EMPTY + EXTRA_MOVES
};

enum {
    NOWHERE = 0, /* A spot in the wall. */
    UNTRODDEN = -1,
    WALL = INT_MAX,
    NO_WAY = INT_MAX / 2 /* A price or a wait, with room to add to it. */
};

/* A snake, now or after some trial moves, as a stretch of the trail. */
typedef struct stretch {
    int tail, head;
    int empty_sum; /* Of the spots that it leaves empty. When one is left, this names it. */
} stretch;

/* A spot is the index of a cell, on a board with a wall one cell thick round it. */
struct ending {
    int width, height, stride, area;
    int sides[4];
    int *trail;      /* The spots of the body from its tail on, and then those of trial moves. */
    int *trodden_at; /* By spot: its latest index in the trail, or UNTRODDEN or WALL. */
    stretch snake;   /* As it is now. */
    int food;        /* May be NOWHERE. */

    int price; /* The moves of the plan, plus the wait for the spare cell after it. */
    sp_dir plan[MAX_MOVES];
    int moves, made;
};

ending *sp_ending_create(int32_t width, int32_t height)
{
    ending *e = sp_alloc(1, sizeof *e);
    if (e == NULL) {
        return NULL;
    }
    const int stride = width + 2;
    const int spot_count = stride * (height + 2);
    *e = (ending){width, height, stride, width * height, .sides = {-stride, 1, stride, -1}};
    e->trail = sp_alloc((size_t)e->area + MAX_MOVES, sizeof *e->trail);
    e->trodden_at = sp_alloc((size_t)spot_count, sizeof *e->trodden_at);
    if (e->trail == NULL || e->trodden_at == NULL) {
        sp_ending_destroy(e);
        return NULL;
    }
    for (int spot = 0; spot < spot_count; spot++) {
        e->trodden_at[spot] = WALL;
    }
    return e;
}

void sp_ending_destroy(ending *e)
{
    if (e != NULL) {
        sp_free(e->trail);
        sp_free(e->trodden_at);
        sp_free(e);
    }
}

static int spot_of(const ending *e, sp_cell cell)
{
    return (cell.row + 1) * e->stride + cell.col + 1;
}

static bool are_neighbours(const ending *e, int a, int b)
{
    return abs(a - b) == 1 || abs(a - b) == e->stride;
}

static int count_empty(const ending *e, stretch s)
{
    return e->area - (s.head - s.tail + 1);
}

/* Returns false for a body that crosses an edge of the board, as no loop does. */
static bool load(ending *e, const sp_snake_game *game, int length)
{
    e->snake = (stretch){.head = length - 1};
    for (int32_t row = 0; row < e->height; row++) {
        for (int32_t col = 0; col < e->width; col++) {
            const int spot = spot_of(e, (sp_cell){row, col});
            e->trodden_at[spot] = UNTRODDEN;
            e->snake.empty_sum += spot;
        }
    }
    for (int i = 0; i < length; i++) {
        const int spot = spot_of(e, sp_snake_get_segment(game, 0, (size_t)(length - 1 - i)));
        if (i > 0 && !are_neighbours(e, e->trail[i - 1], spot)) {
            return false;
        }
        e->trail[i] = spot;
        e->trodden_at[spot] = i;
        e->snake.empty_sum -= spot;
    }
    const sp_snake_board *board = sp_snake_get_board(game);
    e->food =
        sp_snake_board_food_count(board) > 0 ? spot_of(e, sp_snake_board_food(board, 0)) : NOWHERE;
    return true;
}

/* Returns the stretch with its head moved on and its tail held. The caller restores `trodden_at`.
 */
static stretch grow(ending *e, stretch s, int spot)
{
    e->trail[s.head + 1] = spot;
    e->trodden_at[spot] = s.head + 1;
    return (stretch){s.tail, s.head + 1, s.empty_sum - spot};
}

/*
 * Returns the moves round a loop, from an index of the trail, until the head can enter the spare
 * cell. It must be able to rejoin the loop one cell on, unless that meal fills the board.
 */
static int wait_for_spare(const ending *e, stretch loop, int from)
{
    const int spare = loop.empty_sum;
    const int lap = e->area - 1;
    int wait = NO_WAY;
    for (size_t side = 0; side < COUNT_OF(e->sides); side++) {
        const int entry = e->trodden_at[spare + e->sides[side]];
        if (entry == WALL) {
            continue;
        }
        const int rejoin = e->trail[loop.tail + (entry - loop.tail + 2) % lap];
        if (from == loop.head || are_neighbours(e, spare, rejoin)) {
            wait = MIN(wait, (entry - from + lap) % lap + 1);
        }
    }
    return wait;
}

typedef struct closing {
    int wait; /* For the spare cell, or NO_WAY. */
    int next; /* The spot that the loop goes to first. */
} closing;

/* Finds the loop with the least wait, of those that go on from a stretch. The head is at `from`. */
/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_EMPTY deep. */
static closing close_loop(ending *e, stretch s, int from)
{
    const int head = e->trail[s.head];
    closing best = {NO_WAY, e->trail[s.tail]};
    if (count_empty(e, s) == 1) {
        best.wait = are_neighbours(e, head, best.next) ? wait_for_spare(e, s, from) : NO_WAY;
        return best;
    }
    for (size_t side = 0; side < COUNT_OF(e->sides); side++) {
        const int spot = head + e->sides[side];
        const int before = e->trodden_at[spot];
        if (before < s.tail) {
            const int wait = close_loop(e, grow(e, s, spot), from).wait;
            e->trodden_at[spot] = before;
            best = wait < best.wait ? (closing){wait, spot} : best;
        }
    }
    return best;
}

static sp_dir dir_between(int from, int to)
{
    return sp_tree_grid_dir((tree_spot)from, (tree_spot)to);
}

/* Makes a route that has reached the food the plan, if it is the best so far. */
static void judge_meal(ending *e, stretch fed)
{
    const int moves = fed.head - e->snake.head;
    const int price = moves + (count_empty(e, fed) == 0 ? 0 : close_loop(e, fed, fed.head).wait);
    if (price < e->price) {
        e->price = price;
        e->moves = moves;
        for (int i = 0; i < moves; i++) {
            e->plan[i] = dir_between(e->trail[e->snake.head + i], e->trail[e->snake.head + i + 1]);
        }
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_MOVES deep. */
static void try_routes(ending *e, stretch s)
{
    const int head = e->trail[s.head];
    const int least_moves = s.head - e->snake.head + abs(head / e->stride - e->food / e->stride) +
                            abs(head % e->stride - e->food % e->stride);
    if (least_moves > count_empty(e, s) + EXTRA_MOVES || least_moves >= e->price) {
        return;
    }
    for (size_t side = 0; side < COUNT_OF(e->sides); side++) {
        const int spot = head + e->sides[side];
        const int before = e->trodden_at[spot];
        if (spot == e->food && before < s.tail) {
            judge_meal(e, grow(e, s, spot));
        } else if (spot != e->food && before <= s.tail) {
            stretch moved = grow(e, s, spot);
            moved.empty_sum += e->trail[moved.tail++];
            try_routes(e, moved);
        }
        e->trodden_at[spot] = before;
    }
}

bool sp_ending_adopt(ending *e, const sp_snake_game *game)
{
    e->moves = 0;
    e->made = 0;
    e->price = NO_WAY;
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    const int length = (int)snake.length;
    /* A snake of half the board is too long to turn back on its neck. */
    if (e->area - length > MIN(MAX_EMPTY, e->area / 2) || snake.growth != 0 ||
        sp_snake_board_food_count(sp_snake_get_board(game)) > 1 || !load(e, game, length)) {
        return false;
    }
    if (e->food != NOWHERE) {
        try_routes(e, e->snake);
    }
    if (e->moves == 0) {
        const closing loop = close_loop(e, e->snake, e->snake.head);
        if (loop.wait != NO_WAY) {
            e->plan[e->moves++] = dir_between(e->trail[e->snake.head], loop.next);
        }
    }
    return e->moves > 0;
}

bool sp_ending_has_move(const ending *e)
{
    return e->made < e->moves;
}

sp_dir sp_ending_choose(ending *e)
{
    return e->plan[e->made++];
}

size_t sp_ending_plan(const ending *e, sp_dir *moves, size_t capacity)
{
    size_t count = 0;
    for (int move = e->made; move > 0 && move <= e->moves && count < capacity; move++) {
        moves[count++] = e->plan[move - 1];
    }
    return count;
}
