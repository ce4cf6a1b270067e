/*
 * It takes a shortest way to the nearest apple, round whatever is in the way, and asks only that
 * there is a step out of it. When that kills it, it goes back a few seconds and breaks its ties
 * differently.
 */
#include "match/reference.h"

#include <string.h>

#include "base/fail.h"
#include "base/macros.h"
#include "base/rng.h"
#include "snake/cell.h"

enum {
    LEG_TICKS = 24, /* It can go back to the start of any leg. */
    LEGS = REFERENCE_MAX_TICKS / LEG_TICKS,
    RETRIES = 4,
    POOR = 45,         /* Until it has eaten this many apples... */
    POOR_RETRIES = 80, /* ...it has this many retries instead. */
    STUCK = 30,        /* Lasting to the end with fewer apples counts as a crash. */
    ENOUGH = 80,       /* It stops after the leg in which it has eaten this many apples. */
    WALKER_TICKS = 3,  /* How long it keeps clear of where something is about to walk. */
    ESCAPE_TICKS = 4,  /* It leaves an apple that lies this soon before a blast. */
    LAST_LOOK = 2,  /* It plans again this many moves before an apple, which may have been shut. */
    STRAY_ODDS = 6, /* Just after going back, it ignores the food in one plan out of this many. */
    FOR_EVER = INT16_MAX,
    NOWHERE = -1
};

/* What is known of a cell. Times are in moves from now. */
typedef struct square {
    int16_t closed_from, closed_until;
    uint8_t shut_sides;
    bool feeds, slippery;
    sp_dir entered; /* The way that the search came in, or SP_DIR_NONE if it has not. */
    int16_t previous, distance;
} square;

typedef struct player {
    int width, cells;
    int16_t next[REFERENCE_MAX_CELLS][SP_DIR_LEFT + 1];
    square map[REFERENCE_MAX_CELLS];
    sp_dir plan[REFERENCE_MAX_CELLS]; /* The next move is the last. */
    int planned;
    sp_rng ties;
    bool retrying; /* It has just gone back. */
    int crashes;
    int furthest, setback; /* The latest leg of any crash, and the legs that it last went back. */
    reference_run run;
} player;

static int index_of(const player *p, sp_cell cell)
{
    return cell.row * p->width + cell.col;
}

static void link_cells(player *p, const sp_snake_board *board)
{
    for (int i = 0; i < p->cells; i++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const sp_cell to =
                sp_snake_board_next(board, (sp_cell){i / p->width, i % p->width}, dir);
            const bool open =
                sp_snake_board_contains(board, to) && !sp_snake_board_has_wall(board, to);
            p->next[i][dir] = (int16_t)(open ? index_of(p, to) : NOWHERE);
        }
    }
}

static void close_square(square *s, int from, int until)
{
    s->closed_from = (int16_t)(s->closed_until > 0 ? MIN(s->closed_from, from) : from);
    s->closed_until = (int16_t)MAX(s->closed_until, until);
}

static void mark_blast(player *p, const sp_snake_board *board, const sp_snake_item *item)
{
    const int reach = item->kind->blast;
    for (int down = -reach; down <= reach; down++) {
        for (int across = -reach; across <= reach; across++) {
            const sp_cell cell = {item->cell.row + down, item->cell.col + across};
            if (sp_snake_board_contains(board, cell)) {
                sp_snake_item lying;
                const bool tempts = sp_snake_board_item_at(board, cell, &lying) &&
                                    (lying.kind->traits & SP_ITEM_FEEDS) != 0;
                close_square(&p->map[index_of(p, cell)], item->timer - (tempts ? ESCAPE_TICKS : 1),
                             item->timer + 1);
            }
        }
    }
}

static void mark_item(player *p, const sp_snake_board *board, const sp_snake_item *item)
{
    const unsigned traits = item->kind->traits;
    const int at = index_of(p, item->cell);
    square *s = &p->map[at];
    s->feeds = (traits & SP_ITEM_FEEDS) != 0;
    s->slippery = (traits & SP_ITEM_SLIPPERY) != 0;
    s->shut_sides = item->shut;
    if ((traits & (SP_ITEM_KILLS | SP_ITEM_BLOCKS)) != 0) {
        close_square(s, 0, FOR_EVER);
    } else if ((traits & SP_ITEM_WARNS) != 0) {
        close_square(s, item->timer - 1, FOR_EVER);
    }
    if (item->kind->blast > 0) {
        mark_blast(p, board, item);
    }
    if (!s->feeds && item->dir != SP_DIR_NONE && p->next[at][item->dir] != NOWHERE) {
        close_square(&p->map[p->next[at][item->dir]], 0, WALKER_TICKS);
    }
}

static void survey(player *p, const sp_snake_game *game, const sp_snake_info *snake)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    memset(p->map, 0, (size_t)p->cells * sizeof *p->map);
    for (size_t i = 0; i < snake->length; i++) {
        close_square(&p->map[index_of(p, sp_snake_get_segment(game, 0, i))], 0,
                     (int)(snake->length - i + snake->growth));
    }
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        mark_item(p, board, &item);
    }
}

static bool is_open(const square *s, int when)
{
    return when < s->closed_from || when > s->closed_until;
}

static bool can_enter(const square *from, const square *to, sp_dir dir)
{
    return to->entered == SP_DIR_NONE && is_open(to, from->distance + 1) &&
           (dir == from->entered || (!from->slippery && dir != sp_dir_opposite(from->entered))) &&
           (to->shut_sides >> sp_dir_opposite(dir) & 1U) == 0;
}

/* Returns whether an apple, entered from `at`, has a neighbour that is open and not on the way. */
static bool has_way_out(const player *p, int apple, int at)
{
    const int when = p->map[at].distance + 2;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const int out = p->next[apple][dir];
        int passed = at;
        while (passed != out && p->map[passed].distance > 0) {
            passed = p->map[passed].previous;
        }
        if (out != NOWHERE && out != passed && is_open(&p->map[out], when)) {
            return true;
        }
    }
    return false;
}

/* Searches breadth first. Returns the nearest food, or if none can be reached the furthest cell.
 * One that strays takes the first cell that it finds. */
static int search(player *p, int head, bool strays)
{
    const sp_dir first = sp_dir_turn(SP_DIR_UP, sp_rng_below(&p->ties, 4));
    const sp_dir order[] = {first, sp_dir_turn(first, 2), sp_dir_turn(first, 1),
                            sp_dir_turn(first, 3)};
    int queue[REFERENCE_MAX_CELLS];
    int count = 0;
    queue[count++] = head;
    for (int done = 0; done < count; done++) {
        const int at = queue[done];
        for (size_t i = 0; i < COUNT_OF(order); i++) {
            const int to = p->next[at][order[i]];
            if (to == NOWHERE || !can_enter(&p->map[at], &p->map[to], order[i]) ||
                (p->map[to].feeds && !has_way_out(p, to, at))) {
                continue;
            }
            p->map[to].entered = order[i];
            p->map[to].previous = (int16_t)at;
            p->map[to].distance = (int16_t)(p->map[at].distance + 1);
            if (p->map[to].feeds || strays) {
                return to;
            }
            queue[count++] = to;
        }
    }
    return queue[count - 1];
}

/* It keeps to its plan for as long as nothing on the board changes. */
static sp_dir choose(player *p, const sp_snake_game *game)
{
    if (p->planned > 0 && p->planned != LAST_LOOK && sp_snake_change_count(game) == 0) {
        return p->plan[--p->planned];
    }
    const sp_snake_info snake = sp_snake_get_info(game, 0);
    const int head = index_of(p, snake.head);
    survey(p, game, &snake);
    p->map[head].entered = snake.dir;
    const int goal = search(p, head, p->retrying && sp_rng_below(&p->ties, STRAY_ODDS) == 0);
    int length = 0;
    for (int at = goal; at != head; at = p->map[at].previous) {
        p->plan[length++] = p->map[at].entered;
    }
    p->planned = p->map[goal].feeds ? MAX(length - 1, 0) : 0;
    return length > 0 ? p->plan[length - 1] : snake.dir;
}

static sp_status play_leg(player *p, sp_snake_game *game, int leg)
{
    sp_status status = SP_OK;
    p->planned = 0;
    p->run.ticks = leg * LEG_TICKS;
    while (status == SP_OK && p->run.ticks < (leg + 1) * LEG_TICKS &&
           sp_snake_get_state(game) == SP_SNAKE_PLAYING) {
        const sp_dir move = p->run.moves[p->run.ticks++] = choose(p, game);
        status = sp_snake_step(game, &move, NULL);
    }
    p->run.score = (int)sp_snake_get_info(game, 0).score;
    return status;
}

/* Returns the leg to go back to. Each crash that gets no further than the others goes back more. */
static int go_back(player *p, int leg)
{
    p->crashes++;
    p->setback = leg > p->furthest ? 1 : p->setback + 1;
    p->furthest = MAX(p->furthest, leg);
    return MAX(leg - p->setback, 0);
}

/* `ends` receives the game as each leg left it. */
static sp_status play_legs(player *p, const sp_snake_game *start, sp_snake_game *ends[LEGS],
                           reference_run *best)
{
    int leg = 0;
    bool done = false;
    while (!done && p->crashes <= (best->score < POOR ? POOR_RETRIES : RETRIES)) {
        sp_snake_destroy(ends[leg]);
        ends[leg] = sp_snake_copy(leg > 0 ? ends[leg - 1] : start, NULL);
        if (ends[leg] == NULL || play_leg(p, ends[leg], leg) != SP_OK) {
            return SP_ERR_MEMORY;
        }
        const sp_snake_state state = sp_snake_get_state(ends[leg]);
        const bool ended = state != SP_SNAKE_PLAYING || leg == LEGS - 1;
        done = p->run.score >= (state == SP_SNAKE_WON ? STUCK : ENOUGH);
        if ((done || ended) && p->run.score > best->score) {
            *best = p->run;
        }
        p->retrying = ended;
        leg = ended ? go_back(p, leg) : leg + 1;
    }
    return SP_OK;
}

sp_status reference_play(const sp_snake_game *start, reference_run *best, sp_error *error)
{
    const sp_snake_board *board = sp_snake_get_board(start);
    const int64_t cells = (int64_t)sp_snake_board_width(board) * sp_snake_board_height(board);
    *best = (reference_run){0};
    if (cells > REFERENCE_MAX_CELLS) {
        return SP_OK;
    }
    player p = {.width = sp_snake_board_width(board), .cells = (int)cells};
    sp_snake_game *ends[LEGS] = {NULL};
    link_cells(&p, board);
    const sp_status status = play_legs(&p, start, ends, best);
    for (int leg = 0; leg < LEGS; leg++) {
        sp_snake_destroy(ends[leg]);
    }
    return status == SP_OK ? SP_OK : sp_fail_memory(error);
}
