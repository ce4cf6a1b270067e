/*
 * An A* search. A game takes kilobytes and a state only its last move, so a state's game is played
 * again when its turn comes, from a copy that was kept on the way to a state before it.
 */
#include "ai/solver.h"

#include <assert.h>

#include "ai/solver_bound.h"
#include "ai/solver_states.h"
#include "base/alloc.h"
#include "base/fail.h"
#include "base/macros.h"

enum {
    WAYPOINT_SPACING = 4, /* Moves. */
    MOST_WAYPOINTS = 64,
    WAYPOINT_BYTES = 16 << 20 /* For them all. */
};

typedef struct waypoint {
    uint32_t state;
    sp_snake_game *game; /* Or NULL. */
} waypoint;

struct solver {
    solver_verdict verdict;
    uint32_t state_limit;
    sp_snake_game *start;
    solver_states states;
    solver_bound bound;
    waypoint waypoints[MOST_WAYPOINTS]; /* By depth, and round again. */
    size_t waypoint_count;
    uint32_t *way; /* By depth, the states that lead to the one being tried. */
    size_t way_capacity;
    sp_dir *moves;
    size_t par;
};

solver *solver_create(const sp_snake_game *game, uint32_t state_limit, sp_error *error)
{
    solver *s = sp_alloc(1, sizeof *s);
    if (s != NULL) {
        s->start = sp_snake_copy(game, NULL);
    }
    if (s == NULL || s->start == NULL || !solver_bound_init(&s->bound, game) ||
        !solver_states_add(&s->states, (solver_state){.hash = sp_puzzle_hash(game)}, 0)) {
        solver_destroy(s);
        sp_fail_memory(error);
        return NULL;
    }
    s->state_limit = state_limit;
    const size_t affordable = WAYPOINT_BYTES / sp_snake_copy_size(game);
    s->waypoint_count = CLAMP(affordable, 1, MOST_WAYPOINTS);
    s->verdict = s->bound.hopeless ? SOLVER_UNSOLVABLE : SOLVER_SEARCHING;
    return s;
}

void solver_destroy(solver *s)
{
    if (s == NULL) {
        return;
    }
    for (size_t i = 0; i < s->waypoint_count; i++) {
        sp_snake_destroy(s->waypoints[i].game);
    }
    sp_snake_destroy(s->start);
    solver_states_release(&s->states);
    solver_bound_release(&s->bound);
    sp_free(s->way);
    sp_free(s->moves);
    sp_free(s);
}

static waypoint *waypoint_at(solver *s, size_t depth)
{
    return &s->waypoints[depth / WAYPOINT_SPACING % s->waypoint_count];
}

static bool reserve_way(solver *s, size_t depth)
{
    if (depth < s->way_capacity) {
        return true;
    }
    uint32_t *way = sp_resize(s->way, 2 * depth + 1, sizeof *way);
    if (way != NULL) {
        s->way = way;
        s->way_capacity = 2 * depth + 1;
    }
    return way != NULL;
}

/* Notes the way back from a state to the nearest game that is kept. Returns that, and its depth. */
static const sp_snake_game *trace_back(solver *s, uint32_t state, size_t *depth)
{
    for (*depth = s->states.all[state].depth; *depth > 0; --*depth) {
        const waypoint *point = *depth % WAYPOINT_SPACING == 0 ? waypoint_at(s, *depth) : NULL;
        if (point != NULL && point->state == state && point->game != NULL) {
            return point->game;
        }
        s->way[*depth] = state;
        state = s->states.all[state].parent;
    }
    return s->start;
}

/* Returns a state's game, for the caller to destroy, or NULL for lack of memory. */
static sp_snake_game *play_to(solver *s, uint32_t state)
{
    const size_t goal = s->states.all[state].depth;
    if (!reserve_way(s, goal)) {
        return NULL;
    }
    size_t depth = 0;
    sp_snake_game *game = sp_snake_copy(trace_back(s, state, &depth), NULL);
    while (game != NULL && depth++ < goal) {
        if (sp_snake_move(game, s->states.all[s->way[depth]].move) == SP_MOVE_NO_MEMORY) {
            sp_snake_destroy(game);
            return NULL;
        }
        if (depth % WAYPOINT_SPACING == 0 && goal - depth < s->waypoint_count * WAYPOINT_SPACING) {
            waypoint *point = waypoint_at(s, depth);
            sp_snake_destroy(point->game);
            *point = (waypoint){s->way[depth], sp_snake_copy(game, NULL)};
        }
    }
    return game;
}

static solver_verdict write_solution(solver *s, uint32_t state)
{
    s->par = s->states.all[state].depth;
    s->moves = sp_alloc(s->par, sizeof *s->moves);
    for (size_t i = s->par; s->moves != NULL && i-- > 0; state = s->states.all[state].parent) {
        s->moves[i] = s->states.all[state].move;
    }
    return s->moves != NULL ? SOLVER_SOLVED : SOLVER_NO_MEMORY;
}

/* Makes a move in `game`, which is that of `parent`, and adds the state if it is new or nearer. */
static solver_verdict try_move(solver *s, uint32_t parent, sp_snake_game *game, sp_dir move)
{
    if (game == NULL || sp_snake_move(game, move) == SP_MOVE_NO_MEMORY) {
        return SOLVER_NO_MEMORY;
    }
    const solver_state state = {sp_puzzle_hash(game), parent, s->states.all[parent].depth + 1,
                                move};
    if (solver_states_has(&s->states, state.hash, state.depth)) {
        return SOLVER_SEARCHING;
    }
    if (s->states.count >= s->state_limit) {
        return SOLVER_UNKNOWN;
    }
    const uint32_t to_go = solver_bound_of(&s->bound, game);
    return solver_states_add(&s->states, state, state.depth + to_go) ? SOLVER_SEARCHING
                                                                     : SOLVER_NO_MEMORY;
}

/* A turn on ice does what going straight on does, so it is left out. The last move uses `game`. */
static solver_verdict try_moves(solver *s, uint32_t state, sp_snake_game *game)
{
    sp_dir moves[SP_DIR_LEFT];
    size_t count = 0;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        sp_puzzle_move move;
        if (sp_puzzle_ask(game, dir, &move) != SP_OK) {
            return SOLVER_NO_MEMORY;
        }
        if (move.made && move.dir == dir) {
            moves[count++] = dir;
        }
    }
    solver_verdict verdict = SOLVER_SEARCHING;
    for (size_t i = 0; verdict == SOLVER_SEARCHING && i < count; i++) {
        const bool last = i + 1 == count;
        sp_snake_game *copy = last ? NULL : sp_snake_copy(game, NULL);
        verdict = try_move(s, state, last ? game : copy, moves[i]);
        sp_snake_destroy(copy);
    }
    return verdict;
}

static solver_verdict try_next_state(solver *s)
{
    uint32_t state = 0;
    if (!solver_states_take(&s->states, &state)) {
        return SOLVER_UNSOLVABLE;
    }
    sp_snake_game *game = play_to(s, state);
    if (game == NULL) {
        return SOLVER_NO_MEMORY;
    }
    const solver_verdict verdict = sp_snake_get_state(game) == SP_SNAKE_WON
                                       ? write_solution(s, state)
                                       : try_moves(s, state, game);
    sp_snake_destroy(game);
    return verdict;
}

solver_verdict solver_run(solver *s, size_t states)
{
    for (size_t i = 0; i < states && s->verdict == SOLVER_SEARCHING; i++) {
        s->verdict = try_next_state(s);
    }
    return s->verdict;
}

size_t solver_state_count(const solver *s)
{
    return s->states.count;
}

size_t solver_par(const solver *s)
{
    assert(s->verdict == SOLVER_SOLVED);
    return s->par;
}

const sp_dir *solver_moves(const solver *s)
{
    assert(s->verdict == SOLVER_SOLVED);
    return s->moves;
}
