/*
 * Every position before a solvable one is solvable too. So it looks back in strides that double
 * until it finds one, and then halves the gap.
 */
#include "ai/solver_hint.h"

#include "base/alloc.h"
#include "base/fail.h"
#include "base/macros.h"

/* A position is named by the number of moves that are undone to reach it. */
struct adviser {
    advice answer;
    sp_snake_game *start;
    sp_dir *moves;
    size_t count;
    uint32_t state_limit;
    sp_solver *search; /* Of the position `trying`, or NULL until that begins. */
    size_t trying;
    size_t too_few; /* The furthest back that has failed. */
    size_t enough;  /* The nearest that is solvable, or 0 if none is known. */
};

adviser *sp_adviser_create(const sp_snake_level *puzzle, const sp_dir *moves, size_t count,
                           uint32_t state_limit, sp_error *error)
{
    sp_snake_game *start = sp_puzzle_start(puzzle, error);
    if (start == NULL) {
        return NULL;
    }
    adviser *a = sp_alloc(1, sizeof *a);
    sp_dir *copy = sp_duplicate(moves, count, sizeof *moves);
    if (a == NULL || copy == NULL) {
        sp_free(copy);
        sp_free(a);
        sp_snake_destroy(start);
        sp_fail_memory(error);
        return NULL;
    }
    *a = (adviser){.start = start, .moves = copy, .count = count, .state_limit = state_limit};
    return a;
}

void sp_adviser_destroy(adviser *a)
{
    if (a != NULL) {
        sp_solver_destroy(a->search);
        sp_snake_destroy(a->start);
        sp_free(a->moves);
        sp_free(a);
    }
}

static sp_solver *begin_search(const adviser *a)
{
    sp_snake_game *game = sp_snake_copy(a->start, NULL);
    bool played = game != NULL;
    for (size_t i = 0; played && i < a->count - a->trying; i++) {
        played = sp_snake_move(game, a->moves[i]) != SP_MOVE_NO_MEMORY;
    }
    sp_solver *search = played ? sp_solver_create(game, a->state_limit, NULL) : NULL;
    sp_snake_destroy(game);
    return search;
}

static advice advise_move(const sp_solver *search)
{
    const size_t par = sp_solver_par(search);
    return par > 0 ? (advice){ADVICE_MOVE, sp_solver_moves(search)[0], par}
                   : (advice){.kind = ADVICE_SOLVED};
}

/* Takes in a search's verdict, and either answers or chooses the next position to try. */
static advice weigh(adviser *a, sp_solver_verdict verdict)
{
    if (verdict == SP_SOLVER_NO_MEMORY) {
        return (advice){.kind = ADVICE_NO_MEMORY};
    }
    if (a->trying == 0 && verdict != SP_SOLVER_UNSOLVABLE) {
        return verdict == SP_SOLVER_SOLVED ? advise_move(a->search)
                                           : (advice){.kind = ADVICE_UNKNOWN};
    }
    *(verdict == SP_SOLVER_SOLVED ? &a->enough : &a->too_few) = a->trying;
    if (a->too_few == a->count) {
        return (advice){.kind = verdict == SP_SOLVER_UNKNOWN ? ADVICE_UNKNOWN : ADVICE_UNSOLVABLE};
    }
    if (a->enough == a->too_few + 1) {
        return (advice){.kind = ADVICE_UNDO, .count = a->enough};
    }
    a->trying = a->enough > 0 ? (a->too_few + a->enough) / 2 : MIN(2 * a->too_few + 1, a->count);
    return (advice){.kind = ADVICE_THINKING};
}

advice sp_adviser_run(adviser *a, size_t states)
{
    if (a->answer.kind != ADVICE_THINKING) {
        return a->answer;
    }
    a->search = a->search != NULL ? a->search : begin_search(a);
    const sp_solver_verdict verdict =
        a->search != NULL ? sp_solver_run(a->search, states) : SP_SOLVER_NO_MEMORY;
    if (verdict != SP_SOLVER_SEARCHING) {
        a->answer = weigh(a, verdict);
        sp_solver_destroy(a->search);
        a->search = NULL;
    }
    return a->answer;
}
