/* One table of every name that content declares. */
#ifndef FARO_CORE_REGISTRY_H
#define FARO_CORE_REGISTRY_H

#include "base/arena.h"
#include "faro/content.h"

/* The first member of whatever has a name: a stat, a zone, an action, a definition. */
typedef struct entry {
    faro_category category;
    const char *name;
    const char *full_name;
    const char *title;
    const char *description;
    uint64_t hash;       /* of the full name */
    uint64_t rules_hash; /* of what it says that can change a game; 0 if it has none of its own */
    int pack;            /* -1 for a word, which belongs to none */
    bool is_addition;    /* a later version of its pack brought it */
    const char *file;    /* where it was declared; NULL if in C */
    int line;
    int column;
    struct entry *next_in_bucket;
    /* Play reads only these, so they lie next to what follows the entry. */
    faro_id id;
    faro_id kind; /* of a definition, else 0 */
} entry;

typedef struct registry {
    /* By id. Entry 0 is a blank record of the category's own type. */
    entry **entries[FARO_CATEGORY_COUNT];
    int counts[FARO_CATEGORY_COUNT]; /* entry 0 included */
    int capacities[FARO_CATEGORY_COUNT];
    entry **buckets;
    size_t bucket_count;
    size_t total;
} registry;

/* Gives the entry the next id of its category. Returns false if memory runs out. */
bool registry_add(registry *names, arena *memory, entry *added);

/* The entries with this bare name, in no fixed order: start with `after` NULL. */
entry *registry_next(const registry *names, faro_category category, const char *name,
                     const entry *after);

/* Splits "pack:name". Returns the bare name. */
const char *registry_bare_name(const char *name);

#endif
