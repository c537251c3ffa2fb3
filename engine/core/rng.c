#include "core/rng.h"

#include <string.h>

#include "base/number.h"

uint64_t rng_below_wide(faro_rng *rng, uint64_t bound) {
    if (bound < 2) {
        return 0;
    }
    uint64_t uneven = (0 - bound) % bound;
    for (;;) {
        uint64_t low = 0;
        uint64_t high = number_multiply_halves(rng_next(rng), bound, &low);
        if (low >= uneven) {
            return high;
        }
    }
}

faro_rng faro_rng_stream(uint64_t seed, const char *name) {
    return rng_stream(seed, hash_text(name, strlen(name)));
}

uint64_t faro_rng_next(faro_rng *rng) {
    return rng_next(rng);
}

uint64_t faro_rng_below(faro_rng *rng, uint64_t bound) {
    return rng_below(rng, bound);
}

static int index_at_roll(const faro_number *weights, int last, int shift, faro_number roll) {
    for (int i = 0; i < last; i++) {
        roll -= number_max(weights[i], 0) >> shift;
        if (roll < 0) {
            return i;
        }
    }
    return last;
}

/* For weights whose sum is too large to hold: only their high halves count. */
static int pick_among_huge(faro_rng *rng, const faro_number *weights, int last) {
    faro_number total = 0;
    for (int i = 0; i <= last; i++) {
        total += number_max(weights[i], 0) >> 32;
    }
    return index_at_roll(weights, last, 32, (faro_number)rng_below(rng, (uint64_t)total));
}

int faro_rng_weighted(faro_rng *rng, const faro_number *weights, int count) {
    faro_number total = 0;
    int candidates = 0;
    int last = -1;
    for (int i = 0; i < count; i++) {
        if (weights[i] > 0) {
            total = number_add(total, weights[i]);
            candidates++;
            last = i;
        }
    }
    if (candidates < 2) {
        return last;
    }
    if (UNLIKELY(total == FARO_NUMBER_MAX)) {
        return pick_among_huge(rng, weights, last);
    }
    return index_at_roll(weights, last, 0, (faro_number)rng_below(rng, (uint64_t)total));
}
