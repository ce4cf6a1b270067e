/*
 * Seeded random numbers: the SplitMix64 generator, in integers only, so that a seed gives the same
 * game on every machine. Stored games depend on this exact sequence.
 */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

/* Any value is a good seed: `sp_rng rng = {seed}`. */
typedef struct sp_rng {
    uint64_t state;
} sp_rng;

static inline uint64_t sp_rng_next(sp_rng *rng)
{
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31);
}

/* Returns a number below `bound`, which must not be zero, with no bias (Lemire's method). */
static inline uint32_t sp_rng_below(sp_rng *rng, uint32_t bound)
{
    for (;;) {
        const uint64_t scaled = (sp_rng_next(rng) >> 32) * bound;
        const uint32_t fraction = (uint32_t)scaled;
        /* The first test nearly always passes, and spares the division. */
        if (fraction >= bound || fraction >= (0U - bound) % bound) {
            return (uint32_t)(scaled >> 32);
        }
    }
}

/* Returns the generator for one of many games from one seed. */
static inline sp_rng sp_rng_of_game(uint64_t seed, uint64_t number)
{
    sp_rng rng = {seed};
    rng.state = sp_rng_next(&rng) + number;
    return (sp_rng){sp_rng_next(&rng)};
}

#endif
