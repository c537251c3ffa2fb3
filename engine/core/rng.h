/* SplitMix64 streams. A stream's whole state is how many numbers it has given. */
#ifndef FARO_CORE_RNG_H
#define FARO_CORE_RNG_H

#include "core/hash.h"
#include "core/portable.h"
#include "faro/base.h"

uint64_t rng_below_wide(faro_rng *rng, uint64_t bound);

HOT_INLINE faro_rng rng_stream(uint64_t seed, uint64_t name_hash) {
    return (faro_rng){.key = hash_scramble(hash_scramble(seed + HASH_GAMMA) ^ name_hash)};
}

HOT_INLINE uint64_t rng_next(faro_rng *rng) {
    return hash_scramble(rng->key + ++rng->count * HASH_GAMMA);
}

/* Lemire's method: scale 32 bits, and draw again in the few cases that would be uneven. */
HOT_INLINE uint64_t rng_below(faro_rng *rng, uint64_t bound) {
    if (UNLIKELY(bound - 2 > UINT32_MAX - 2)) {
        faro_rng copy = *rng; /* so that the caller's can stay in registers */
        uint64_t roll = rng_below_wide(&copy, bound);
        *rng = copy;
        return roll;
    }
    uint32_t narrow = (uint32_t)bound;
    uint64_t scaled = (rng_next(rng) >> 32) * narrow;
    while (UNLIKELY((uint32_t)scaled < narrow) && (uint32_t)scaled < (0 - narrow) % narrow) {
        scaled = (rng_next(rng) >> 32) * narrow;
    }
    return scaled >> 32;
}

#endif
