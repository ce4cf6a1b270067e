/* An A* search: it tries first the state with the least sum of moves made and moves still needed.
 */
#include <serpentine/snake_solver.h>

#include <assert.h>

#include "ai/solver_bound.h"
#include "ai/solver_games.h"
#include "ai/solver_states.h"
#include "base/alloc.h"
#include "base/fail.h"

enum {
    REPLAYS_PER_STATE = 100 /* Moves that may be played again, for each state of the limit. */
};

struct sp_solver {
    sp_solver_verdict verdict;
    uint32_t state_limit;
    solver_states states;
    solver_bound bound;
    solver_games games;
    sp_dir *moves;
    size_t par;
};

sp_solver *sp_solver_create(const sp_snake_game *game, uint32_t state_limit, sp_error *error)
{
    if (!sp_snake_has_pieces(game) || sp_snake_count(game) > 1) {
        sp_fail(error, SP_ERR_INVALID, "the solver needs a puzzle's game, from sp_puzzle_start()");
        return NULL;
    }
    sp_solver *s = sp_alloc(1, sizeof *s);
    if (s != NULL && !sp_solver_games_init(&s->games, game, error)) {
        sp_solver_destroy(s);
        return NULL;
    }
    if (s == NULL || !sp_solver_bound_init(&s->bound, game) ||
        !sp_solver_states_add(&s->states, (solver_state){.hash = sp_puzzle_hash(game)}, 0)) {
        sp_solver_destroy(s);
        sp_fail_memory(error);
        return NULL;
    }
    s->state_limit = state_limit;
    s->verdict = s->bound.hopeless ? SP_SOLVER_UNSOLVABLE : SP_SOLVER_SEARCHING;
    return s;
}

void sp_solver_destroy(sp_solver *s)
{
    if (s == NULL) {
        return;
    }
    sp_solver_games_release(&s->games);
    sp_solver_states_release(&s->states);
    sp_solver_bound_release(&s->bound);
    sp_free(s->moves);
    sp_free(s);
}

static sp_solver_verdict write_solution(sp_solver *s, uint32_t state)
{
    s->par = s->states.all[state].depth;
    s->moves = sp_alloc(s->par, sizeof *s->moves);
    for (size_t i = s->par; s->moves != NULL && i-- > 0; state = s->states.all[state].parent) {
        s->moves[i] = s->states.all[state].move;
    }
    return s->moves != NULL ? SP_SOLVER_SOLVED : SP_SOLVER_NO_MEMORY;
}

/* Makes a move in the game of `parent`. If the state is new or nearer, it takes the game over. */
static sp_solver_verdict try_move(sp_solver *s, uint32_t parent, sp_snake_game **given, sp_dir move)
{
    sp_snake_game *game = *given;
    if (game == NULL || sp_snake_move(game, move) == SP_MOVE_NO_MEMORY) {
        return SP_SOLVER_NO_MEMORY;
    }
    const solver_state state = {sp_puzzle_hash(game), parent, s->states.all[parent].depth + 1,
                                move};
    if (sp_solver_states_has(&s->states, state.hash, state.depth)) {
        return SP_SOLVER_SEARCHING;
    }
    if (s->states.count >= s->state_limit) {
        return SP_SOLVER_UNKNOWN;
    }
    const uint32_t to_go = sp_solver_bound_of(&s->bound, game);
    if (!sp_solver_states_add(&s->states, state, state.depth + to_go)) {
        return SP_SOLVER_NO_MEMORY;
    }
    sp_solver_games_keep(&s->games, s->states.count - 1, game);
    *given = NULL;
    return SP_SOLVER_SEARCHING;
}

/* A turn on ice does what going straight on does, so it is left out. The last move uses `game`. */
static sp_solver_verdict try_moves(sp_solver *s, uint32_t state, sp_snake_game **game)
{
    sp_dir moves[SP_DIR_LEFT];
    size_t count = 0;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        sp_puzzle_move move;
        if (sp_puzzle_ask(*game, dir, &move) != SP_OK) {
            return SP_SOLVER_NO_MEMORY;
        }
        if (move.made && move.dir == dir) {
            moves[count++] = dir;
        }
    }
    sp_solver_verdict verdict = SP_SOLVER_SEARCHING;
    for (size_t i = 0; verdict == SP_SOLVER_SEARCHING && i < count; i++) {
        const bool last = i + 1 == count;
        sp_snake_game *copy = last ? NULL : sp_snake_copy(*game, NULL);
        verdict = try_move(s, state, last ? game : &copy, moves[i]);
        sp_snake_destroy(copy);
    }
    return verdict;
}

static sp_solver_verdict try_next_state(sp_solver *s)
{
    uint32_t state = 0;
    if (!sp_solver_states_take(&s->states, &state)) {
        return SP_SOLVER_UNSOLVABLE;
    }
    if (s->games.replayed > (uint64_t)s->state_limit * REPLAYS_PER_STATE) {
        return SP_SOLVER_UNKNOWN;
    }
    sp_snake_game *game = sp_solver_games_take(&s->games, &s->states, state);
    if (game == NULL) {
        return SP_SOLVER_NO_MEMORY;
    }
    const sp_solver_verdict verdict = sp_snake_get_state(game) == SP_SNAKE_WON
                                          ? write_solution(s, state)
                                          : try_moves(s, state, &game);
    sp_snake_destroy(game);
    return verdict;
}

sp_solver_verdict sp_solver_run(sp_solver *s, size_t states)
{
    for (size_t i = 0; i < states && s->verdict == SP_SOLVER_SEARCHING; i++) {
        s->verdict = try_next_state(s);
    }
    return s->verdict;
}

size_t sp_solver_state_count(const sp_solver *s)
{
    return s->states.count;
}

size_t sp_solver_par(const sp_solver *s)
{
    assert(s->verdict == SP_SOLVER_SOLVED);
    return s->par;
}

const sp_dir *sp_solver_moves(const sp_solver *s)
{
    assert(s->verdict == SP_SOLVER_SOLVED);
    return s->moves;
}
