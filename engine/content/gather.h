/* Finding what the packs' files declare. Within a pack things are declared in the order of their
 * names, so that no id, and no result, depends on which file holds what. */
#ifndef FARO_CONTENT_GATHER_H
#define FARO_CONTENT_GATHER_H

#include "content/compiler.h"

/* The kinds and their groups, which say what the other top-level keys are. */
void gather_kinds(compiler *build);
/* Every other name in the packs' files. */
void gather_declarations(compiler *build);

typedef struct named_spec {
    const char *name;
    location where;
    const node *spec;
} named_spec;

/* Appends the members of an object, or the items of a list by their "id", to a vector of
 * named_spec. `noun` is as in "card". */
void list_named_specs(compiler *build, const node *value, const char *noun, vector *found);

#endif
