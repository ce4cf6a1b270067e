/*
 * One whole player is put on the start and shared out, state by state, among the ends of a turn.
 * What passes through a state is its visits. A sweep up the board carries all that moves forward
 * to the finish, and leaves what went back for the next.
 *
 * Once a sweep only scales what is left, all later sweeps add up to a geometric series.
 */
#include "ladders/visits.h"

#include <math.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "ladders/turn_state.h"

static const double LEFT_OVER = 1e-14; /* Of the player, when the sweeps end. */

/* Each has an entry for every state. */
typedef struct flow {
    double *waiting; /* The share of the player that has yet to take a turn from there. */
    double *before;  /* The same, before the latest sweep. */
    double *passed;  /* The share that took a turn from there in the latest sweep. */
} flow;

/* Returns how much of the player has not finished. */
static double sweep(const sp_chain *chain, const flow *f)
{
    memcpy(f->before, f->waiting, chain->finish * sizeof *f->before);
    for (size_t state = 0; state < chain->finish; state++) {
        const double share = f->waiting[state];
        f->waiting[state] = 0;
        f->passed[state] = share;
        const sp_state *ends = sp_chain_row(chain, state);
        for (size_t i = 0; share > SP_NEGLIGIBLE_CHANCE && i < chain->width; i++) {
            f->waiting[ends[i]] += share * chain->chances[i];
        }
    }
    double left = 0;
    for (size_t state = 0; state < chain->finish; state++) {
        left += f->waiting[state];
    }
    return left;
}

static bool only_scaled(const sp_chain *chain, const flow *f, double ratio)
{
    double miss = 0;
    for (size_t state = 0; state < chain->finish; state++) {
        miss += fabs(f->waiting[state] - ratio * f->before[state]);
    }
    return miss < SP_TAIL_ERROR * (1 - ratio);
}

sp_status sp_visits_solve(const sp_chain *chain, const sp_ladders_watch *watch, double *visits,
                          sp_error *error)
{
    const size_t size = chain->finish + 1;
    double *block = sp_alloc(3 * size, sizeof *block);
    if (block == NULL) {
        return sp_fail_memory(error);
    }
    const flow f = {block, block + size, block + 2 * size};
    f.waiting[0] = 1;
    sp_status status = SP_OK;
    for (double left = 1; left > LEFT_OVER && status == SP_OK;) {
        const double after = sweep(chain, &f);
        const double ratio = after / left;
        const bool geometric = only_scaled(chain, &f, ratio);
        const double sweeps = geometric ? 1 / (1 - ratio) : 1;
        for (size_t state = 0; state < chain->finish; state++) {
            visits[chain->squares[state]] += sweeps * f.passed[state];
        }
        left = geometric ? 0 : after;
        status = sp_watch_poll(watch, error);
    }
    /* That counted where turns begin. The first begins on 0, and the last ends on the finish. */
    visits[0] -= 1;
    visits[chain->squares[chain->finish]] = 1;
    sp_free(block);
    return status;
}
