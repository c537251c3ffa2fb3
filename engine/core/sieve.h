/* Sieves: the usual requirements on a card in a zone, as ranges that its stats must lie in. Listing
 * moves with one gives what evaluating the requirements would. */
#ifndef FARO_CORE_SIEVE_H
#define FARO_CORE_SIEVE_H

#include "core/expression.h"
#include "core/number.h"

/* For the first pick of a move. Its `zone` is NULL if the pick does not lend itself to one. */
sieve sieve_for(const faro_content *content, const move_rule *rule);

typedef struct sieve_range {
    unsigned slot;
    uint64_t least;
    uint64_t span;
} sieve_range;

/* Works out the bounds as they are now. Returns false if a stat has modifiers in play, or a bound
 * is at the end of the numbers. */
HOT_INLINE bool sieve_ranges(const sieve *of, scope *in, sieve_range *ranges) {
    for (int i = 0; i < SIEVE_TESTS; i++) {
        const sieve_test *test = &of->tests[i];
        faro_value bound = number_add(evaluate(test->bound, in), test->nudge);
        if (UNLIKELY(in->game->channels[test->stat->channel] || bound == FARO_NUMBER_MAX ||
                     bound == NUMBER_MIN)) {
            return false;
        }
        uint64_t least = (uint64_t)(test->from_bound ? bound : INT64_MIN);
        uint64_t most = (uint64_t)(test->to_bound ? bound : INT64_MAX);
        ranges[i] = (sieve_range){test->slot, least, most - least};
    }
    return true;
}

HOT_INLINE bool sieve_passes(const sieve_range *ranges, const faro_value *row) {
    bool passes = true;
    for (int i = 0; i < SIEVE_TESTS; i++) {
        passes &= (uint64_t)row[ranges[i].slot] - ranges[i].least <= ranges[i].span;
    }
    return passes;
}

#endif
