/* The state hash as content with other names would give it, to check stored hashes after a rename.
 */
#ifndef FARO_CORE_STATE_HASH_H
#define FARO_CORE_STATE_HASH_H

#include "core/state.h"

typedef struct name_hashes {
    /* By id, what stands for the hash of each entry. NULL for a category that keeps its own. */
    const uint64_t *of[FARO_CATEGORY_COUNT];
} name_hashes;

uint64_t state_hash(const faro_game *game, const name_hashes *names);

#endif
