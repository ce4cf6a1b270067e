#include "support/model_player.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "ai/lookahead.h"
#include "base/hash.h"
#include "base/macros.h"
#include "snake/cell.h"

enum {
    REACTION_MS = 300,  /* From a meal until it steers for the next. */
    TIMING_MS = 35,     /* The standard deviation of a key press, aimed at the middle of a tick. */
    SLIP_ONE_IN = 200,  /* Turns, of which one goes the wrong way. */
    FORESIGHT = 8,      /* Ticks. */
    LONGEST_PLAN = 256, /* Moves. */
    LONGEST_SIDE = 32,  /* Of a board. */
    DIRS = 4,
    MILLION = 1000000
};

typedef struct distances {
    int to[LONGEST_SIDE][LONGEST_SIDE]; /* 1 more than the moves to a place, or 0. */
} distances;

static bool is_passable(const sp_snake_board *board, sp_cell cell)
{
    sp_snake_item item;
    return sp_snake_board_contains(board, cell) && !sp_snake_board_has_wall(board, cell) &&
           !sp_snake_board_has_body(board, cell) &&
           !(sp_snake_board_item_at(board, cell, &item) &&
             (item.kind->traits & SP_ITEM_KILLS) != 0);
}

static distances measure(const sp_snake_board *board, sp_cell place)
{
    assert(MAX(sp_snake_board_width(board), sp_snake_board_height(board)) <= LONGEST_SIDE);
    distances d = {0};
    sp_cell queue[LONGEST_SIDE * LONGEST_SIDE] = {place};
    d.to[place.row][place.col] = 1;
    for (size_t i = 0, count = 1; i < count; i++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const sp_cell next = sp_snake_board_next(board, queue[i], dir);
            if (is_passable(board, next) && d.to[next.row][next.col] == 0) {
                d.to[next.row][next.col] = d.to[queue[i].row][queue[i].col] + 1;
                queue[count++] = next;
            }
        }
    }
    return d;
}

sp_dir model_player_head_for(const sp_snake_game *game, sp_cell place)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info self = sp_snake_get_info(game, 0);
    const distances d = measure(board, place);
    sp_dir ranked[DIRS];
    unsigned costs[DIRS];
    for (unsigned turn = 0; turn < DIRS; turn++) {
        const sp_dir dir = sp_dir_turn(self.dir, turn);
        const sp_cell next = sp_snake_board_next(board, self.head, dir);
        const unsigned cost =
            (unsigned)(is_passable(board, next) ? d.to[next.row][next.col] : 0) - 1;
        size_t slot = turn;
        for (; slot > 0 && cost < costs[slot - 1]; slot--) {
            ranked[slot] = ranked[slot - 1];
            costs[slot] = costs[slot - 1];
        }
        ranked[slot] = dir;
        costs[slot] = cost;
    }
    return sp_lookahead_choose(game, 0, ranked, DIRS, FORESIGHT);
}

/* Returns a hash of where a way leaves the head and any crates, or 0 if the snake does not live
 * through it. */
static uint64_t outcome_of(const sp_snake_game *game, const sp_dir *way, size_t count)
{
    sp_snake_game *copy = sp_snake_copy(game, NULL);
    size_t made = 0;
    while (copy != NULL && made < count && sp_snake_move(copy, way[made]) >= 0) {
        made++;
    }
    uint64_t hash = 0;
    if (copy != NULL && made == count) {
        const sp_snake_board *board = sp_snake_get_board(copy);
        hash = sp_hash_add(1, sp_cell_bits(sp_snake_get_info(copy, 0).head));
        for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
            const sp_snake_item item = sp_snake_board_item(board, i);
            hash += (item.kind->traits & SP_ITEM_PUSHED) != 0 ? sp_cell_bits(item.cell) : 0;
        }
    }
    sp_snake_destroy(copy);
    return hash;
}

/* Returns whether a way comes to the same if its first move in `dir` is made at once. */
static bool can_begin_with(const sp_snake_game *game, const sp_dir *way, size_t count, sp_dir dir)
{
    sp_dir reordered[LONGEST_PLAN] = {dir};
    size_t length = 1;
    for (size_t i = 0; i < count && length < LONGEST_PLAN; i++) {
        if (way[i] != dir || length <= i) {
            reordered[length++] = way[i];
        }
    }
    const uint64_t outcome = length == count ? outcome_of(game, reordered, count) : 0;
    return outcome != 0 && outcome == outcome_of(game, way, count);
}

static sp_cell nearest_food(const sp_snake_board *board, sp_cell head)
{
    sp_cell nearest = head;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        const sp_cell food = sp_snake_board_food(board, i);
        const int64_t distance = abs(food.row - head.row) + abs(food.col - head.col);
        nearest = distance < least ? food : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

sp_dir model_player_intend(sp_rival *brain, const sp_snake_game *game)
{
    const sp_snake_info self = sp_snake_get_info(game, 0);
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_dir moves[] = {self.dir, sp_rival_choose(brain, game, 0, SP_RIVAL_HARD)};
    sp_dir way[LONGEST_PLAN];
    const size_t count = sp_rival_plan(brain, way, COUNT_OF(way));
    /* A rival shuns food in a dead end. A person sees that a meal would turn the snake round. */
    if ((sp_snake_get_rules(game) & sp_snake_rules_named("flip")) != 0 && count == 1) {
        return model_player_head_for(game, nearest_food(board, self.head));
    }
    return moves[0] != moves[1] && can_begin_with(game, way, count, moves[0])
               ? sp_lookahead_choose(game, 0, moves, COUNT_OF(moves), FORESIGHT)
               : moves[1];
}

/* The dark and a twin each halve its attention. */
static int strain(const sp_snake_game *game)
{
    const sp_snake_rules straining = sp_snake_rules_with(SP_RULE_HIDES | SP_RULE_ADDS_TWIN);
    return (sp_snake_get_rules(game) & straining) != 0 ? 2 : 1;
}

/* A turn straight after another is late twice as often. */
static bool is_late(model_player *p, const sp_snake_game *game)
{
    const double half_tick_ms = 500.0 / p->speed;
    const double chance = erfc(half_tick_ms / TIMING_MS / sqrt(2)) / 2;
    return sp_rng_below(&p->rng, MILLION) <
           chance * MILLION * strain(game) * (p->has_just_turned ? 2 : 1);
}

static sp_dir press(model_player *p, const sp_snake_game *game, sp_dir heading)
{
    sp_dir wish = model_player_intend(p->brain, game);
    if (p->surprised > 0) {
        p->surprised--;
        wish = sp_lookahead_choose(game, 0, (const sp_dir[]){heading, wish}, 2, FORESIGHT);
    }
    if (wish != heading && is_late(p, game)) {
        p->overdue = wish;
        return heading;
    }
    const bool slips = wish != heading && sp_rng_below(&p->rng, SLIP_ONE_IN) == 0;
    return slips ? sp_dir_opposite(wish) : wish;
}

sp_dir model_player_choose(model_player *p, const sp_snake_game *game)
{
    const sp_snake_info self = sp_snake_get_info(game, 0);
    const sp_dir overdue = p->overdue;
    p->overdue = SP_DIR_NONE;
    if (!self.alive) {
        return SP_DIR_NONE;
    }
    if (self.score != p->score) {
        p->score = self.score;
        p->surprised = REACTION_MS * strain(game) * p->speed / 1000;
    }
    const sp_dir dir = overdue != SP_DIR_NONE ? overdue : press(p, game, self.dir);
    p->has_just_turned = dir != self.dir;
    return dir;
}
