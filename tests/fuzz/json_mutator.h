/* Changes JSON value by value, so that a mutant gets past the reader to what lies behind it. It
 * works on the text, and so also on JSON Lines, on bundles and on JSON that is already broken. */
#ifndef FARO_TESTS_FUZZ_JSON_MUTATOR_H
#define FARO_TESTS_FUZZ_JSON_MUTATOR_H

#include "fuzz/target.h"

/* As LLVMFuzzerMutate. */
typedef size_t byte_mutator(uint8_t *bytes, size_t size, size_t max_size);

/* Returns a mutant, which the caller frees. `parts` has seeds and words. */
text mutate_json(text input, const material *parts, byte_mutator *mutate_bytes, faro_rng *rng);

#endif
