/* The chance that a player has not yet finished, from every state at once, turn after turn. */
#ifndef LADDERS_SURVIVAL_H
#define LADDERS_SURVIVAL_H

#include "ladders/chain.h"

typedef struct sp_survival {
    const sp_chain *chain;
    size_t turns;
    double *now;    /* For each state, after `turns` turns. */
    double *before; /* The same, a turn earlier. */
    bool geometric; /* Each further turn only multiplies all the chances by `ratio`. */
    double ratio;
    double scale; /* The product of those ratios so far. */
} sp_survival;

/* Starts at no turns. The chain must outlive it. Release it even if this fails. */
sp_status sp_survival_init(sp_survival *survival, const sp_chain *chain, sp_error *error);

void sp_survival_release(sp_survival *survival);

/* Moves on by a turn. */
void sp_survival_step(sp_survival *survival);

static inline double sp_survival_from(const sp_survival *survival, size_t state)
{
    return survival->now[state] * survival->scale;
}

#endif
