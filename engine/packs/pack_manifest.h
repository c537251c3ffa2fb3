/* What a pack says of itself: in pack.json, or in a faro_native_pack. */
#ifndef FARO_PACKS_PACK_MANIFEST_H
#define FARO_PACKS_PACK_MANIFEST_H

#include "faro/native.h"
#include "packs/pack_workspace.h"
#include "json/json_reader.h"

#define PACK_MANIFEST_NAME "pack.json"

enum { PACK_ID_LENGTH_LIMIT = 64, PACK_COUNT_LIMIT = 1000, PACK_PRIORITY_LIMIT = 1000 };

typedef struct pack_requirement {
    const char *id;
    const char *range;
    location where;
} pack_requirement;

typedef struct pack_mentions {
    pack_requirement *items;
    int count;
} pack_mentions;

typedef struct pack_manifest {
    const node *root;    /* NULL for a native pack */
    const char *id;      /* NULL if it has no valid one */
    const char *version; /* likewise */
    const char *title;
    location where;         /* of the id */
    pack_mentions required; /* the loader adds the optional ones that are there */
    pack_mentions optional;
    pack_mentions conflicts;
    int priority;
    bool requirements_unclear; /* a mistake may hide one, so its content cannot be checked */
} pack_manifest;

/* Both report every mistake, and give what is left. `root` is NULL if it could not be read. */
pack_manifest pack_manifest_read(pack_workspace *work, const node *root);
pack_manifest pack_manifest_of_native(pack_workspace *work, const faro_native_pack *native);

void pack_mentions_add(pack_workspace *work, pack_mentions *list, pack_requirement mention);

#endif
