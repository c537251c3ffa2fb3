/* SplitMix64 streams. A stream's whole state is how many numbers it has given. */
#ifndef FARO_CORE_RNG_H
#define FARO_CORE_RNG_H

#include "base/hash.h"
#include "base/portable.h"
#include "faro/base.h"

uint64_t rng_below_wide(faro_rng *rng, uint64_t bound);

HOT_INLINE faro_rng rng_stream(uint64_t seed, uint64_t name_hash) {
    return (faro_rng){.key = hash_scramble(hash_scramble(seed + HASH_GAMMA) ^ name_hash)};
}

HOT_INLINE uint64_t rng_next(faro_rng *rng) {
    return hash_scramble(rng->key + ++rng->count * HASH_GAMMA);
}

/* Lemire's method: scale 32 bits, and draw again in the few cases that would be uneven. */
HOT_INLINE uint32_t rng_below_narrow(faro_rng *rng, uint32_t bound) {
    uint64_t scaled = (rng_next(rng) >> 32) * bound;
    while (UNLIKELY((uint32_t)scaled < bound) && (uint32_t)scaled < (0 - bound) % bound) {
        scaled = (rng_next(rng) >> 32) * bound;
    }
    return (uint32_t)(scaled >> 32);
}

HOT_INLINE uint64_t rng_below(faro_rng *rng, uint64_t bound) {
    if (UNLIKELY(bound - 2 > UINT32_MAX - 2)) {
        return rng_below_wide(rng, bound);
    }
    return rng_below_narrow(rng, (uint32_t)bound);
}

#endif
