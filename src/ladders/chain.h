/*
 * The Markov chain of one player's turns. Its states are the squares on which a turn can really
 * end, in order: the start is state 0 and the finish is the last.
 *
 * A turn has the same outcomes with the same chances from every state. Only their ends differ, so
 * the matrix is one row of chances and a table of ends. With a choice of dice, the outcomes are the
 * faces from the best to the worst, and so the chain is that of the best play.
 */
#ifndef LADDERS_CHAIN_H
#define LADDERS_CHAIN_H

#include "ladders/course.h"

/* A chance so small is dropped, long before it becomes a slow denormal. */
#define SP_NEGLIGIBLE_CHANCE 1e-30

/* The error allowed in taking all later turns as a geometric series. */
#define SP_TAIL_ERROR 1e-11

typedef uint16_t sp_state;

typedef struct sp_chain {
    size_t finish;    /* The last state. It has no row. */
    size_t width;     /* The outcomes of a turn. */
    double *chances;  /* For each outcome. */
    sp_state *ends;   /* For each state, a row with the end of each outcome. */
    sp_state *states; /* For each square that is a state. */
    int *squares;     /* For each state. */
    size_t *fewest;   /* For each state, the fewest turns to the finish. */
    double *to_go;    /* With a choice of dice, the means that the rows are sorted by. */
    bool extended;    /* It has states that cannot be reached from the start. */
} sp_chain;

/*
 * Covers all that can be reached from the start, and from `position` unless that is NULL. Refuses
 * states that have no way to the finish. Release the chain if this succeeds.
 */
sp_status sp_chain_build(sp_chain *chain, const sp_ladders_course *course,
                         const sp_ladders_position *position, sp_error *error);

void sp_chain_release(sp_chain *chain);

static inline const sp_state *sp_chain_row(const sp_chain *chain, size_t state)
{
    return chain->ends + state * chain->width;
}

/* Returns the mean of `values`, which has one for each state, over the ends of a turn. */
static inline double sp_chain_expect(const sp_chain *chain, size_t state, const double *values)
{
    const sp_state *ends = sp_chain_row(chain, state);
    const double *chances = chain->chances;
    /* Two sums, so that one addition need not wait for the last. */
    double even = 0;
    double odd = 0;
    size_t i = 0;
    for (; i + 1 < chain->width; i += 2) {
        even += chances[i] * values[ends[i]];
        odd += chances[i + 1] * values[ends[i + 1]];
    }
    return even + odd + (i < chain->width ? chances[i] * values[ends[i]] : 0);
}

#endif
