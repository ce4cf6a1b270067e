/*
 * The mean turns m from each state solve (I - P) m = 1, where P is the chain's matrix.
 *
 * A Gauss-Seidel sweep down from the finish settles all forward moves at once, but only one more
 * snake of each game. So rounds of sweeps alternate with the generalised conjugate residual method
 * (GCR), which removes the few slow errors that long games leave.
 *
 * The inverse of I - P has no negative entry. So if (I - P) x lies between a and b in every state,
 * m lies between x / b and x / a. That proves both an answer and a refusal, whatever gave x.
 */
#include "ladders/mean.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"

enum {
    MAX_TRAP_TURNS = 10 * SP_LADDERS_MAX_MEAN_TURNS, /* The longest mean from any one square. */
    DIRECTIONS = 24,                                 /* That GCR tries in a round. */
    MAX_SWEEPS = 256,                                /* In a round. */
    MIN_ROUNDS = 6,
    MAX_ROUNDS = 200
};

static const double MAX_WORK = 2e9; /* Entries of the chain to read before giving up. */
static const double TOLERANCE = 1e-11;
static const double ROUNDING = 2e-15; /* The noise in (I - P) x, as a share of the largest x. */

/* Each vector has an entry for every state, and that of the finish stays 0. */
typedef struct solver {
    const sp_chain *chain;
    size_t size;
    double *turns;
    double *ones;
    double *residual;
    double *steps;  /* GCR's directions. */
    double *images; /* (I - P) times each, kept orthogonal. */
} solver;

typedef enum verdict {
    UNDECIDED,
    SOLVED,
    TOO_LONG,
    TRAPPED
} verdict;

/* Improves x as a solution of (I - P) x = target. */
static void sweep(const sp_chain *chain, const double *target, double *x)
{
    for (size_t state = chain->finish; state-- > 0;) {
        x[state] = target[state] + sp_chain_expect(chain, state, x);
    }
}

/* Computes (I - P) x from differences, which stay accurate when x is large. */
static void apply(const sp_chain *chain, const double *x, double *image)
{
    for (size_t state = 0; state < chain->finish; state++) {
        const sp_state *ends = sp_chain_row(chain, state);
        double sum = 0;
        for (size_t i = 0; i < chain->width; i++) {
            sum += chain->chances[i] * (x[state] - x[ends[i]]);
        }
        image[state] = sum;
    }
}

static double dot(const double *a, const double *b, size_t size)
{
    double sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static void add_scaled(double *sum, double factor, const double *term, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        sum[i] += factor * term[i];
    }
}

static size_t largest(const double *values, size_t size)
{
    size_t best = 0;
    for (size_t i = 1; i < size; i++) {
        best = fabs(values[i]) > fabs(values[best]) ? i : best;
    }
    return best;
}

/* Also brings the residual up to date. */
static verdict judge(const solver *s)
{
    apply(s->chain, s->turns, s->residual);
    const double longest = fabs(s->turns[largest(s->turns, s->size)]);
    const double noise = ROUNDING * longest;
    const double bound = fabs(s->residual[largest(s->residual, s->size)]) + noise + TOLERANCE;
    for (size_t i = 0; i < s->size; i++) {
        s->residual[i] = s->ones[i] - s->residual[i];
    }
    if (fabs(s->turns[0]) > SP_LADDERS_MAX_MEAN_TURNS * bound) {
        return TOO_LONG;
    }
    if (longest > MAX_TRAP_TURNS * bound) {
        return TRAPPED;
    }
    const double miss = fabs(s->residual[largest(s->residual, s->size)]);
    return miss <= TOLERANCE + noise ? SOLVED : UNDECIDED;
}

static void reduce_residual(const solver *s)
{
    const size_t size = s->size;
    double norms[DIRECTIONS];
    for (size_t k = 0; k < DIRECTIONS; k++) {
        double *step = s->steps + k * size;
        double *image = s->images + k * size;
        memset(step, 0, size * sizeof *step);
        sweep(s->chain, s->residual, step);
        apply(s->chain, step, image);
        const double whole = dot(image, image, size);
        for (size_t j = 0; j < k; j++) {
            const double overlap = dot(image, s->images + j * size, size) / norms[j];
            add_scaled(image, -overlap, s->images + j * size, size);
            add_scaled(step, -overlap, s->steps + j * size, size);
        }
        norms[k] = dot(image, image, size);
        if (norms[k] <= whole * TOLERANCE * TOLERANCE) {
            return; /* The direction holds nothing new. */
        }
        const double length = dot(s->residual, image, size) / norms[k];
        add_scaled(s->turns, length, step, size);
        add_scaled(s->residual, -length, image, size);
        if (dot(s->residual, s->residual, size) < TOLERANCE * TOLERANCE) {
            return;
        }
    }
}

static verdict iterate(const solver *s)
{
    const double entries = (double)(s->size * s->chain->width);
    double work = 0;
    int sweeps = 2;
    for (int round = 0; round < MIN_ROUNDS || (round < MAX_ROUNDS && work < MAX_WORK); round++) {
        for (int i = 0; i < sweeps; i++) {
            sweep(s->chain, s->ones, s->turns);
        }
        verdict result = judge(s);
        if (result == UNDECIDED) {
            reduce_residual(s);
            result = judge(s);
        }
        if (result != UNDECIDED) {
            return result;
        }
        work += entries * (sweeps + 2 * DIRECTIONS) + (double)s->size * DIRECTIONS * DIRECTIONS;
        sweeps = MIN(2 * sweeps, MAX_SWEEPS);
    }
    return UNDECIDED;
}

static sp_status report(const solver *s, verdict result, sp_error *error)
{
    static const char advice[] = "remove some snakes, or use a smaller board or other dice";
    const int worst = s->chain->squares[largest(s->turns, s->size)];
    switch (result) {
    case SOLVED: return SP_OK;
    case TOO_LONG:
        return sp_fail(error, SP_ERR_INVALID,
                       "a game from square 0 to square %d is too long, at over %d turns on "
                       "average: %s",
                       s->chain->squares[s->chain->finish], SP_LADDERS_MAX_MEAN_TURNS, advice);
    case TRAPPED:
        return sp_fail(error, SP_ERR_INVALID,
                       "a game from square %d is too long, at over %d turns on average: %s", worst,
                       MAX_TRAP_TURNS, advice);
    case UNDECIDED: break;
    }
    return sp_fail(error, SP_ERR_INVALID, "a game from square %d is too long to work out: %s",
                   worst, advice);
}

/* Gives the means of the first `count` states. */
static sp_status solve(const sp_chain *chain, double *means, size_t count, sp_error *error)
{
    const size_t size = chain->finish + 1;
    double *block = sp_alloc((3 + 2 * DIRECTIONS) * size, sizeof *block);
    if (block == NULL) {
        return sp_fail_memory(error);
    }
    const solver s = {.chain = chain,
                      .size = size,
                      .turns = block,
                      .ones = block + size,
                      .residual = block + 2 * size,
                      .steps = block + 3 * size,
                      .images = block + (3 + DIRECTIONS) * size};
    for (size_t state = 0; state < chain->finish; state++) {
        s.ones[state] = 1;
    }
    const sp_status status = report(&s, iterate(&s), error);
    memcpy(means, s.turns, count * sizeof *means);
    sp_free(block);
    return status;
}

sp_status sp_mean_solve(const sp_chain *chain, double *mean, sp_error *error)
{
    return solve(chain, mean, 1, error);
}

sp_status sp_mean_solve_all(const sp_chain *chain, double *means, sp_error *error)
{
    return solve(chain, means, chain->finish + 1, error);
}
