/*
 * Improves a route by hill climbing. What wastes most moves is a pocket of free cells that is left
 * behind, so detours are tried first where the exit not taken would be furthest from the food.
 */
#include "ai/tree_planner.h"

#include <string.h>

#include "ai/tree_judge.h"
#include "ai/tree_search.h"
#include "base/alloc.h"
#include "base/macros.h"

/* Thinking is counted in work and not in time, so that every machine makes the same moves. One
 * unit is a spot that the judge looks at. */
enum {
    SEARCH_WORK = 4,  /* For each spot that a search looks at. */
    ROUTE_WORK = 2,   /* For each move of a route that is tried. */
    TRIAL_WORK = 30,  /* For each route that is tried. */
    MOVE_WORK = 60,   /* Each move earns the area, less this, but a third of it at least. */
    TWINS_WORK = 12,  /* In its place on a board with twins, to win back the moves they cost. */
    SPARE_MOVES = 4,  /* A very short route deserves some thought too. */
    MAX_WORK = 600000 /* For one food, so that no frame is dropped. */
};

enum {
    MAX_TRIES = 2,     /* At each fork: one detour that rejoins the route, and one that need not. */
    BASE_PROMISE = 30, /* What any fork is worth, in moves of distance. */
    RETRY_SHIFT = 2    /* A second try promises a quarter as much. */
};

struct tree_planner {
    tree_grid *grid;
    tree_search *search;
    tree_judge judge;
    tree_route best, trial;
    uint16_t *visited_at; /* By spot: the best route's move onto it, or 0. */
    uint8_t *tries;       /* By spot: how many detours have started there. */
    uint16_t *promise;    /* By move: how good a detour in its place looks. 0 rules it out. */
    int work;
};

tree_planner *sp_tree_planner_create(tree_grid *grid)
{
    tree_planner *p = sp_alloc(1, sizeof *p);
    if (p == NULL) {
        return NULL;
    }
    const size_t route_size = (size_t)grid->area + 1;
    p->grid = grid;
    p->search = sp_tree_search_create(grid);
    p->best.spots = sp_alloc(route_size, sizeof *p->best.spots);
    p->trial.spots = sp_alloc(route_size, sizeof *p->trial.spots);
    p->promise = sp_alloc(route_size, sizeof *p->promise);
    p->visited_at = sp_alloc(grid->spot_count, sizeof *p->visited_at);
    p->tries = sp_alloc(grid->spot_count, sizeof *p->tries);
    if (p->search == NULL || p->best.spots == NULL || p->trial.spots == NULL ||
        p->promise == NULL || p->visited_at == NULL || p->tries == NULL ||
        !sp_tree_judge_init(&p->judge, grid)) {
        sp_tree_planner_destroy(p);
        return NULL;
    }
    return p;
}

void sp_tree_planner_destroy(tree_planner *planner)
{
    if (planner != NULL) {
        sp_tree_search_destroy(planner->search);
        sp_tree_judge_free(&planner->judge);
        sp_free(planner->best.spots);
        sp_free(planner->trial.spots);
        sp_free(planner->promise);
        sp_free(planner->visited_at);
        sp_free(planner->tries);
        sp_free(planner);
    }
}

/* Returns where the best route would go by taking the other exit on this move. */
static tree_spot fork_at(const tree_planner *p, int move)
{
    return tree_grid_other_exit(p->grid, p->best.spots[move - 1], p->best.spots[move]);
}

static uint16_t promise_of(const tree_planner *p, int move)
{
    const tree_spot fork = fork_at(p, move);
    const int visit = p->visited_at[fork];
    const int tries = p->tries[p->best.spots[move - 1]];
    if (p->grid->body_free_at[fork] > move || (visit != 0 && visit < move) || tries >= MAX_TRIES) {
        return 0;
    }
    const int distance = visit == 0 ? tree_judge_distance(&p->judge, fork) : 0;
    return (uint16_t)(1 + ((BASE_PROMISE + distance) >> (RETRY_SHIFT * tries)));
}

static void keep_trial(tree_planner *p)
{
    const tree_route old = p->best;
    p->best = p->trial;
    p->trial = old;
    for (int move = 1; move <= old.moves; move++) {
        p->visited_at[old.spots[move]] = 0;
    }
    /* Backwards, so that a spot that a short snake visits twice has its first visit. */
    for (int move = p->best.moves; move > 0; move--) {
        p->visited_at[p->best.spots[move]] = (uint16_t)move;
    }
    for (int move = 1; move <= p->best.moves; move++) {
        p->promise[move] = promise_of(p, move);
    }
}

/* Takes the trial on to the food by the rest of the best route, and lays each move. Returns false
 * if the body is in the way, as it may be after a short cut. */
static bool follow_best(tree_planner *p)
{
    tree_grid *grid = p->grid;
    tree_route *trial = &p->trial;
    int move = p->visited_at[trial->spots[trial->moves]];
    while (trial->spots[trial->moves] != grid->food) {
        const tree_spot spot = p->best.spots[++move];
        if (trial->moves == grid->area || grid->free_at[spot] > trial->moves + 1) {
            return false;
        }
        trial->spots[++trial->moves] = spot;
        grid->free_at[spot] = (uint16_t)(grid->length + trial->moves);
    }
    return true;
}

/* Completes the trial route, and keeps it if it is the best so far. Returns whether it was. */
static bool run_trial(tree_planner *p, tree_goal goal)
{
    const int given = p->trial.moves;
    int searched = 0;
    sp_tree_grid_lay(p->grid, &p->trial, 0, given);
    const bool found = sp_tree_search_extend(p->search, &p->trial, goal, &searched);
    sp_tree_grid_lay(p->grid, &p->trial, given, p->trial.moves);
    const bool better =
        found && follow_best(p) && sp_tree_judge_prefers(&p->judge, &p->trial, &p->work);
    sp_tree_grid_lift(p->grid, &p->trial, p->trial.moves);
    p->work += TRIAL_WORK + SEARCH_WORK * searched + ROUTE_WORK * p->trial.moves;
    if (better) {
        keep_trial(p);
    }
    return better;
}

static void try_detour(tree_planner *p, int move)
{
    const bool rejoin = p->tries[p->best.spots[move - 1]]++ == 0;
    p->promise[move] = promise_of(p, move);
    memcpy(p->trial.spots, p->best.spots, (size_t)move * sizeof *p->trial.spots);
    p->trial.spots[move] = fork_at(p, move);
    p->trial.moves = move;
    run_trial(p, (tree_goal){rejoin ? p->visited_at : NULL, move, p->best.moves});
}

/* Returns the move with the most promising detour, or 0 if none is left. */
static int pick_detour(const tree_planner *p)
{
    int pick = 0;
    int most = 0;
    for (int move = 1; move <= p->best.moves; move++) {
        if (p->promise[move] > most) {
            most = p->promise[move];
            pick = move;
        }
    }
    return pick;
}

static bool may_go_on(const tree_planner *p)
{
    const int area = p->grid->area;
    const int move_work = p->grid->inner_twin == TREE_NOWHERE ? MOVE_WORK : TWINS_WORK;
    const int earned = MAX(area - move_work, area / 3) * (p->best.moves + SPARE_MOVES);
    return p->work < MAX_WORK && (p->work < earned || p->judge.best_is_tight);
}

const tree_route *sp_tree_planner_run(tree_planner *planner)
{
    memset(planner->tries, 0, planner->grid->spot_count * sizeof *planner->tries);
    sp_tree_judge_reset(&planner->judge);
    planner->work = 0;
    planner->trial.spots[0] = planner->grid->head;
    planner->trial.moves = 0;
    if (!run_trial(planner, (tree_goal){0})) {
        return NULL;
    }
    for (int move = pick_detour(planner); move != 0 && may_go_on(planner);
         move = pick_detour(planner)) {
        try_detour(planner, move);
    }
    return &planner->best;
}
