/* Picks the best strategy that can take up the game, and works its way back to one if none can. */
#include <serpentine/snake_pilot.h>

#include "ai/cycle.h"
#include "ai/ending.h"
#include "ai/forage.h"
#include "ai/tree.h"
#include "base/alloc.h"
#include "base/fail.h"
#include "base/macros.h"
#include "base/rng.h"
#include "snake/cell.h"
#include <serpentine/snake_rival.h>

/*
 * Recovery goes in rounds of three laps, where a lap is a move for each cell of the board: it
 * steers, wanders to get out of any rut, and steers again. A long snake cannot turn round, so the
 * rounds take the loop forward and backward in turn.
 */
enum {
    ROUND_LAPS = 3,
    WANDERING_LAP = 1,
    FASTING_ROUNDS = 4, /* Growing makes recovery harder, so only later rounds go after food. */
    LONG_PERCENT = 40,  /* A snake that covers this much of the board is long. */
    JITTER = 100        /* The range of a cost that is left to chance. */
};

enum {
    MIN_ODD_LANES_SIDE = 6 /* A narrower board with an odd side keeps to the loop. */
};

typedef enum strategy {
    STRATEGY_FORAGE,
    STRATEGY_CYCLE,
    STRATEGY_TREE,
    STRATEGY_ENDING
} strategy;

struct sp_pilot {
    const sp_snake_game *game;
    sp_rival *stand_in; /* Makes every move of a game that is not plain. The rest are then NULL. */
    forage *forager;
    cycle *loop; /* NULL unless it can fill the board. */
    tree
        *lanes; /* NULL if it is narrow with an odd side too. Otherwise the loop serves recovery. */
    ending *finish;        /* NULL unless it can fill the board, and both sides are odd. */
    bool loop_keeps_lanes; /* As it does, going forward, if both sides are even. */
    strategy in_charge;
    sp_dir choice; /* The latest, or SP_DIR_NONE. */
    uint64_t tick; /* When that was made. */
    size_t length; /* The snake's, at that time. */
    uint64_t area;
    uint64_t moves_adrift; /* Since the latest position that it was sure of, or did not make. */
};

bool sp_pilot_can_fill(int32_t width, int32_t height)
{
    return MIN(width, height) >= 2 && MAX(width, height) <= SP_PILOT_MAX_SIDE;
}

/* Returns whether one snake has an open board to itself, as the invariants assume. */
static bool is_plain(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    return sp_snake_count(game) == 1 && !sp_snake_has_pieces(game) &&
           (sp_snake_get_rules(game) & ~sp_snake_rules_with(SP_RULE_HARMLESS)) == 0 &&
           sp_snake_board_wall_count(board) == 0 && sp_snake_board_portal_count(board) == 0;
}

static bool equip(sp_pilot *p)
{
    if (!is_plain(p->game)) {
        p->stand_in = sp_rival_create(NULL);
        return p->stand_in != NULL;
    }
    const sp_snake_board *board = sp_snake_get_board(p->game);
    const int32_t width = sp_snake_board_width(board);
    const int32_t height = sp_snake_board_height(board);
    p->area = (uint64_t)width * (uint64_t)height;
    p->forager = sp_forage_create(board);
    if (p->forager == NULL || !sp_pilot_can_fill(width, height)) {
        return p->forager != NULL;
    }
    if (p->area % 2 != 0) {
        p->finish = sp_ending_create(width, height);
        if (p->finish == NULL) {
            return false;
        }
    }
    p->loop = sp_cycle_create(width, height);
    p->loop_keeps_lanes = width % 2 == 0 && height % 2 == 0;
    if (p->loop == NULL || (!p->loop_keeps_lanes && MIN(width, height) < MIN_ODD_LANES_SIDE)) {
        return p->loop != NULL;
    }
    p->lanes = sp_tree_create(width, height);
    return p->lanes != NULL;
}

sp_pilot *sp_pilot_create(const sp_snake_game *game, sp_error *error)
{
    sp_pilot *p = sp_alloc(1, sizeof *p);
    if (p != NULL) {
        p->game = game;
        if (equip(p)) {
            return p;
        }
    }
    sp_pilot_destroy(p);
    sp_fail_memory(error);
    return NULL;
}

void sp_pilot_destroy(sp_pilot *p)
{
    if (p != NULL) {
        sp_rival_destroy(p->stand_in);
        sp_forage_destroy(p->forager);
        sp_cycle_destroy(p->loop);
        sp_tree_destroy(p->lanes);
        sp_ending_destroy(p->finish);
        sp_free(p);
    }
}

/* Returns whether the game has made the latest choice, and no other move. */
static bool was_obeyed(const sp_pilot *p)
{
    return sp_snake_get_tick(p->game) == p->tick + 1 &&
           sp_snake_get_info(p->game, 0).dir == p->choice;
}

static void go_adrift(sp_pilot *p)
{
    p->in_charge = STRATEGY_FORAGE;
    p->moves_adrift = 0;
    sp_forage_forget(p->forager);
}

static bool leads_to_food(const sp_pilot *p, sp_cell head, sp_dir dir)
{
    const sp_snake_board *board = sp_snake_get_board(p->game);
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        if (sp_cell_equal(sp_cell_step(head, dir), sp_snake_board_food(board, i))) {
            return true;
        }
    }
    return false;
}

/* The invariants count on entering the tail's cell, which is fatal if a list put food there. */
static bool is_fatal(const sp_pilot *p, sp_dir dir)
{
    const sp_snake_board *board = sp_snake_get_board(p->game);
    const sp_snake_info snake = sp_snake_get_info(p->game, 0);
    const sp_cell to = sp_cell_step(snake.head, dir);
    if (!sp_snake_board_contains(board, to)) {
        return true;
    }
    return sp_snake_board_has_body(board, to) &&
           (leads_to_food(p, snake.head, dir) ||
            !sp_cell_equal(to, sp_snake_get_segment(p->game, 0, snake.length - 1)));
}

static uint64_t recovery_round(const sp_pilot *p)
{
    return p->moves_adrift / p->area / ROUND_LAPS;
}

/*
 * The lanes fill a board much sooner, so they get a round before the loop will do. Where the two
 * disagree, a long snake does without that round, since it is hard enough to bring into one order.
 */
static bool holds_out_for_lanes(const sp_pilot *p)
{
    return p->lanes != NULL && recovery_round(p) == 0 &&
           (p->loop_keeps_lanes || p->length * 100 < p->area * LONG_PERCENT);
}

/* Returns the cost of a move that brings the body into order, which is negative, or else 0. */
static int32_t orderly_cost(const sp_pilot *p, sp_cell head, sp_dir dir)
{
    const bool backward = recovery_round(p) % 2 != 0;
    if (!p->loop_keeps_lanes && holds_out_for_lanes(p)) {
        return sp_tree_lane_allows(p->lanes, head, dir) ? -1 : 0;
    }
    if (sp_cycle_stride(p->loop, head, dir, backward) == 1) {
        return -2;
    }
    return p->lanes != NULL && p->loop_keeps_lanes && !backward &&
                   sp_tree_lane_allows(p->lanes, head, dir)
               ? -1
               : 0;
}

/* Keeps to the loop and the lanes wherever that is safe, until the whole body lies along them. */
static sp_dir recover(sp_pilot *p)
{
    const bool wandering = p->moves_adrift / p->area % ROUND_LAPS == WANDERING_LAP;
    if (p->loop == NULL || (wandering && recovery_round(p) >= FASTING_ROUNDS)) {
        return sp_forage_choose(p->forager, p->game);
    }
    const sp_cell head = sp_snake_get_info(p->game, 0).head;
    sp_rng rng = {sp_snake_get_tick(p->game)}; /* The same game gets the same moves. */
    int32_t costs[FORAGE_DIRS];
    for (int i = 0; i < FORAGE_DIRS; i++) {
        const sp_dir dir = (sp_dir)(SP_DIR_UP + i);
        costs[i] = wandering ? 0 : orderly_cost(p, head, dir);
        if (costs[i] == 0) {
            costs[i] = leads_to_food(p, head, dir) ? JITTER : (int32_t)sp_rng_below(&rng, JITTER);
        }
    }
    return sp_forage_steer(p->forager, p->game, costs);
}

static strategy adopt(const sp_pilot *p)
{
    if (p->lanes != NULL && sp_tree_adopt(p->lanes, p->game)) {
        return STRATEGY_TREE;
    }
    const bool loop_will_do = p->loop != NULL && !holds_out_for_lanes(p);
    return loop_will_do && sp_cycle_adopt(p->loop, p->game) ? STRATEGY_CYCLE : STRATEGY_FORAGE;
}

/* The loop plans for one food. A meal of another holds the tail back, which spoils the plan. */
static void replan_after_meal(sp_pilot *p)
{
    const size_t length = sp_snake_get_info(p->game, 0).length;
    if (p->in_charge == STRATEGY_CYCLE && length != p->length &&
        sp_snake_get_config(p->game).foods > 1 && !sp_cycle_adopt(p->loop, p->game)) {
        go_adrift(p);
    }
    p->length = length;
}

/* The ending takes over from any other strategy as soon as it can. */
static void consider_ending(sp_pilot *p)
{
    if (p->finish == NULL || (p->in_charge == STRATEGY_ENDING && sp_ending_has_move(p->finish))) {
        return;
    }
    if (sp_ending_adopt(p->finish, p->game)) {
        p->in_charge = STRATEGY_ENDING;
    } else if (p->in_charge == STRATEGY_ENDING) {
        go_adrift(p);
    }
}

static sp_dir follow_strategy(sp_pilot *p)
{
    if (p->in_charge == STRATEGY_ENDING) {
        return sp_ending_choose(p->finish);
    }
    return p->in_charge == STRATEGY_TREE ? sp_tree_choose(p->lanes, p->game)
                                         : sp_cycle_choose(p->loop, p->game);
}

static sp_dir decide(sp_pilot *p)
{
    if (p->stand_in != NULL) {
        return sp_rival_choose(p->stand_in, p->game, 0, SP_RIVAL_HARD);
    }
    if (!was_obeyed(p)) {
        go_adrift(p);
    }
    replan_after_meal(p);
    consider_ending(p);
    /* The invariants count on a tail that moves, so they wait until the snake has its length. */
    if (p->in_charge == STRATEGY_FORAGE && sp_snake_get_info(p->game, 0).growth == 0) {
        p->in_charge = adopt(p);
    }
    if (p->in_charge != STRATEGY_FORAGE) {
        const sp_dir dir = follow_strategy(p);
        const bool strays = p->in_charge == STRATEGY_TREE &&
                            !sp_tree_lane_allows(p->lanes, sp_snake_get_info(p->game, 0).head, dir);
        if (!strays && !is_fatal(p, dir)) {
            return dir;
        }
        go_adrift(p);
    }
    const sp_dir dir = recover(p);
    p->moves_adrift++;
    return dir;
}

sp_dir sp_pilot_choose(sp_pilot *p)
{
    if (sp_snake_get_state(p->game) != SP_SNAKE_PLAYING || !sp_snake_get_info(p->game, 0).alive) {
        return sp_snake_get_info(p->game, 0).dir;
    }
    const uint64_t tick = sp_snake_get_tick(p->game);
    if (p->choice == SP_DIR_NONE || tick != p->tick) {
        p->choice = decide(p);
        p->tick = tick;
    }
    return p->choice;
}

bool sp_pilot_is_sure(const sp_pilot *p)
{
    return p->in_charge != STRATEGY_FORAGE;
}

size_t sp_pilot_plan(const sp_pilot *p, sp_dir *moves, size_t capacity)
{
    if (p->stand_in != NULL) {
        return sp_rival_plan(p->stand_in, moves, capacity);
    }
    if (p->in_charge == STRATEGY_ENDING) {
        return sp_ending_plan(p->finish, moves, capacity);
    }
    if (p->in_charge == STRATEGY_TREE) {
        return sp_tree_plan(p->lanes, moves, capacity);
    }
    if (p->in_charge == STRATEGY_CYCLE) {
        return sp_cycle_plan(p->loop, moves, capacity);
    }
    return sp_forage_plan(p->forager, moves, capacity);
}
