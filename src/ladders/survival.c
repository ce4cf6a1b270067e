/* Stepping the chain, until all that is left of it is a geometric tail. */
#include "ladders/survival.h"

#include <float.h>
#include <math.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/macros.h"

enum {
    TAIL_TEST_TURNS = 16,
    USUAL_WIDTH = 6 /* The outcomes of a turn with one ordinary die. */
};

sp_status sp_survival_init(sp_survival *survival, const sp_chain *chain, sp_error *error)
{
    *survival = (sp_survival){.chain = chain,
                              .now = sp_alloc(chain->finish + 1, sizeof(double)),
                              .before = sp_alloc(chain->finish + 1, sizeof(double)),
                              .scale = 1};
    if (survival->now == NULL || survival->before == NULL) {
        return sp_fail_memory(error);
    }
    for (size_t state = 0; state < chain->finish; state++) {
        survival->now[state] = 1;
    }
    return SP_OK;
}

void sp_survival_release(sp_survival *survival)
{
    sp_free(survival->now);
    sp_free(survival->before);
}

/*
 * If a turn multiplied every chance by r to within e, no later chance is further than e / (1 - r)
 * from the geometric one, because the chain never enlarges an error.
 */
static void test_tail(sp_survival *survival)
{
    const size_t count = survival->chain->finish;
    double now = 0;
    double before = 0;
    for (size_t state = 0; state < count; state++) {
        now += survival->now[state];
        before += survival->before[state];
    }
    if (now >= before) {
        return;
    }
    const double ratio = now / before;
    const double allowed = SP_TAIL_ERROR * (1 - ratio) + 4 * DBL_EPSILON * now / (double)count;
    for (size_t state = 0; state < count; state++) {
        if (fabs(survival->now[state] - ratio * survival->before[state]) > allowed) {
            return;
        }
    }
    survival->geometric = true;
    survival->ratio = ratio;
}

static ALWAYS_INLINE void advance(const sp_chain *chain, size_t turns, const double *before,
                                  double *restrict now)
{
    for (size_t state = 0; state < chain->finish; state++) {
        if (chain->fewest[state] > turns) {
            now[state] = 1;
        } else if (before[state] < SP_NEGLIGIBLE_CHANCE) {
            now[state] = 0;
        } else {
            /* Rounding must not let the chance grow. */
            const double chance = sp_chain_expect(chain, state, before);
            now[state] = MIN(chance, before[state]);
        }
    }
}

void sp_survival_step(sp_survival *survival)
{
    const size_t turns = ++survival->turns;
    if (survival->geometric) {
        survival->scale *= survival->ratio;
        return;
    }
    const sp_chain *chain = survival->chain;
    double *before = survival->now;
    double *now = survival->before;
    if (chain->width == USUAL_WIDTH) {
        /* A width that the compiler knows lets it unroll the sum over each row. */
        sp_chain usual = *chain;
        usual.width = USUAL_WIDTH;
        advance(&usual, turns, before, now);
    } else {
        advance(chain, turns, before, now);
    }
    survival->now = now;
    survival->before = before;
    if (turns % TAIL_TEST_TURNS == 0) {
        test_tail(survival);
    }
}
