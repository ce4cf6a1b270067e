/* Picks the best strategy that can take up the game, and works its way back to one if none can. */
#include "pilot/pilot.h"

#include "base/alloc.h"
#include "base/fail.h"
#include "base/macros.h"
#include "pilot/cycle.h"
#include "pilot/forage.h"
#include "snake/cell.h"

enum {
    /* Recovery steers for all but the last of this many laps. A lap of foraging then breaks any
     * rut that steering is in, and keeps the score rising. */
    RECOVERY_LAPS = 4
};

typedef enum strategy {
    STRATEGY_FORAGE,
    STRATEGY_CYCLE
} strategy;

struct pilot {
    const sp_snake_game *game;
    forage *forager;
    cycle *loop; /* NULL unless it can fill the board. */
    strategy in_charge;
    sp_dir choice; /* The latest, or SP_DIR_NONE. */
    uint64_t tick; /* When that was made. */
    uint64_t area;
    uint64_t moves_adrift; /* Since the latest position that it was sure of, or did not make. */
};

bool pilot_can_fill(int32_t width, int32_t height)
{
    return MIN(width, height) >= 2 && MAX(width, height) <= PILOT_MAX_SIDE;
}

static bool equip(pilot *p)
{
    const sp_snake_board *board = sp_snake_get_board(p->game);
    const int32_t width = sp_snake_board_width(board);
    const int32_t height = sp_snake_board_height(board);
    p->area = (uint64_t)width * (uint64_t)height;
    p->forager = forage_create(board);
    if (p->forager == NULL || !pilot_can_fill(width, height)) {
        return p->forager != NULL;
    }
    p->loop = cycle_create(width, height);
    return p->loop != NULL;
}

pilot *pilot_create(const sp_snake_game *game, sp_error *error)
{
    pilot *p = sp_alloc(1, sizeof *p);
    if (p != NULL) {
        p->game = game;
        if (equip(p)) {
            return p;
        }
    }
    pilot_destroy(p);
    sp_fail_memory(error);
    return NULL;
}

void pilot_destroy(pilot *p)
{
    if (p != NULL) {
        forage_destroy(p->forager);
        cycle_destroy(p->loop);
        sp_free(p);
    }
}

/* Returns whether the game has made the latest choice, and no other move. */
static bool was_obeyed(const pilot *p)
{
    return sp_snake_get_tick(p->game) == p->tick + 1 &&
           sp_snake_get_info(p->game, 0).dir == p->choice;
}

static void go_adrift(pilot *p)
{
    p->in_charge = STRATEGY_FORAGE;
    p->moves_adrift = 0;
    forage_forget(p->forager);
}

/* Both invariants count on entering the tail's cell, which is fatal if a list put food there. */
static bool bites_food_under_body(const pilot *p, sp_dir dir)
{
    const sp_snake_board *board = sp_snake_get_board(p->game);
    if (sp_snake_board_food_count(board) == 0) {
        return false;
    }
    const sp_cell to = sp_cell_step(sp_snake_get_info(p->game, 0).head, dir);
    return sp_cell_equal(to, sp_snake_board_food(board, 0)) && sp_snake_board_has_body(board, to);
}

/* Keeps as close to the loop as is safe, so that the body falls into the loop's order. */
static sp_dir recover(pilot *p)
{
    if (p->loop == NULL || p->moves_adrift++ / p->area % RECOVERY_LAPS == RECOVERY_LAPS - 1) {
        return forage_choose(p->forager, p->game);
    }
    const sp_cell head = sp_snake_get_info(p->game, 0).head;
    int32_t costs[FORAGE_DIRS];
    for (int i = 0; i < FORAGE_DIRS; i++) {
        costs[i] = cycle_stride(p->loop, head, (sp_dir)(SP_DIR_UP + i));
    }
    return forage_steer(p->forager, p->game, costs);
}

static sp_dir decide(pilot *p)
{
    if (!was_obeyed(p)) {
        go_adrift(p);
    }
    if (p->in_charge == STRATEGY_FORAGE && p->loop != NULL && cycle_adopt(p->loop, p->game)) {
        p->in_charge = STRATEGY_CYCLE;
    }
    if (p->in_charge != STRATEGY_FORAGE) {
        const sp_dir dir = cycle_choose(p->loop, p->game);
        if (!bites_food_under_body(p, dir)) {
            return dir;
        }
        go_adrift(p);
    }
    return recover(p);
}

sp_dir pilot_choose(pilot *p)
{
    if (sp_snake_get_state(p->game) != SP_SNAKE_PLAYING) {
        return sp_snake_get_info(p->game, 0).dir;
    }
    const uint64_t tick = sp_snake_get_tick(p->game);
    if (p->choice == SP_DIR_NONE || tick != p->tick) {
        p->choice = decide(p);
        p->tick = tick;
    }
    return p->choice;
}

bool pilot_is_sure(const pilot *p)
{
    return p->in_charge != STRATEGY_FORAGE;
}

size_t pilot_plan(const pilot *p, sp_dir *moves, size_t capacity)
{
    if (p->in_charge == STRATEGY_CYCLE) {
        return cycle_plan(p->loop, moves, capacity);
    }
    return forage_plan(p->forager, moves, capacity);
}
