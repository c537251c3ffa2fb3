/* What a version of a pack does to the saves of its earlier versions. Play never reads it. */
#ifndef FARO_CORE_MIGRATION_H
#define FARO_CORE_MIGRATION_H

#include "core/code.h"
#include "faro/content.h"

/* Both names are in full. */
typedef struct rename_rule {
    faro_category category;
    /* For a definition: its kind, and the kinds of those whose names begin with its own. */
    kind_set kind;
    kind_set nested_kinds;
    const char *from;
    const char *to;
} rename_rule;

typedef struct migration {
    int pack;
    const char *version;
    const char *description; /* for the player; may be empty */
    const rename_rule *renames;
    int rename_count;
    const script *script; /* NULL if it only renames */
} migration;

/* If the rule covers this name, what follows the part that it replaces: ".bite" of "zoo:maw.bite",
 * or an empty string. Else NULL. `kinds` are those that a definition may be of. */
const char *rename_match(const rename_rule *rule, faro_category category, kind_set kinds,
                         const char *name);

#endif
