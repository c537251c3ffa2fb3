/* Changes text word by word, which leaves code and tables well-formed more often than bytes do. */
#ifndef FARO_TESTS_FUZZ_WORD_MUTATOR_H
#define FARO_TESTS_FUZZ_WORD_MUTATOR_H

#include "fuzz/target.h"

/* Returns a mutant, which the caller frees. `parts` has seeds and words. */
text mutate_words(text input, const material *parts, faro_rng *rng);

#endif
