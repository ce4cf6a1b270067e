/* Hashing whole numbers, alike on every machine. Start from zero. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/rng.h"

static inline uint64_t sp_hash_add(uint64_t hash, uint64_t number)
{
    sp_rng mixer = {hash ^ number};
    return sp_rng_next(&mixer) + hash;
}

static inline uint64_t sp_hash_text(uint64_t hash, const char *text)
{
    for (; *text != '\0'; text++) {
        hash = sp_hash_add(hash, (unsigned char)*text);
    }
    return hash;
}

#endif
