/* FNV-1a, which is alike on every machine. Score keys and replays' names hold these digests. */
#ifndef STORE_DIGEST_H
#define STORE_DIGEST_H

#include <stddef.h>
#include <stdint.h>

#define DIGEST_START UINT64_C(0xCBF29CE484222325)
#define DIGEST_PRIME UINT64_C(0x100000001B3)

static inline uint64_t digest_bytes(uint64_t digest, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        digest = (digest ^ ((const uint8_t *)bytes)[i]) * DIGEST_PRIME;
    }
    return digest;
}

static inline uint64_t digest_number(uint64_t digest, uint64_t number)
{
    for (size_t i = 0; i < sizeof number; i++, number >>= 8) {
        digest = (digest ^ (uint8_t)number) * DIGEST_PRIME;
    }
    return digest;
}

#endif
