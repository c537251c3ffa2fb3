/* The order in which packs load. */
#ifndef FARO_PACKS_PACK_ORDER_H
#define FARO_PACKS_PACK_ORDER_H

#include "packs/pack_manifest.h"
#include "packs/pack_search.h"

/* A pack that has been asked for, and may yet be left out. */
typedef struct pack_candidate {
    pack_manifest manifest;
    const faro_native_pack *native;
    bool is_built_in;
    pack_folder folder; /* unless it is native */
    int *required;      /* for each requirement, the candidate that meets it, or -1 */
    bool unusable;
    int position; /* in the load order, or -1 if it is left out */
} pack_candidate;

/* Gives every candidate its position, and returns how many have one. The first is the core. A
 * pack is left out if it is unusable, is in a cycle, or requires one that is left out. */
int pack_order(pack_workspace *work, pack_candidate *candidates, int count, int game);

#endif
