/* Finding what the packs' files declare. Within a pack things are declared in the order of their
 * names, so that no id, and no result, depends on which file holds what. */
#ifndef FARO_CONTENT_GATHER_H
#define FARO_CONTENT_GATHER_H

#include "content/compiler.h"

/* Of all that packs declare or patch, together. */
enum { DEFINITION_LIMIT = 500000 };

/* The kinds, their groups and the additions, which say what the other keys and names are. */
void gather_kinds(compiler *build);
/* Every other name in the packs' files. */
void gather_declarations(compiler *build);

typedef struct named_spec {
    const char *name;
    location where;
    const node *spec;
} named_spec;

/* What a top-level key, or a folder of that name, holds. */
typedef struct section {
    const char *key;
    faro_category category;
    faro_id kind;
} section;

/* These are no categories. Groups are only names for sets of kinds. */
#define GROUPS FARO_CATEGORY_COUNT
#define PATCHES ((faro_category)(FARO_CATEGORY_COUNT + 2))

/* What a key of so many bytes means to the current pack. Returns false if it means nothing. */
bool find_section(compiler *build, const char *key, size_t length, section *found);

/* Something that a pack's file holds, on its way to being declared. */
typedef struct gathered_item {
    named_spec named;
    section in;
    int order; /* in which it was found, to tell the second of two alike */
    const struct patched_field *patched;
    int deleted_by; /* a pack; 0 for none */
} gathered_item;

/* Appends the members of an object, or the items of a list by their "id", to a vector of
 * named_spec. `noun` is as in "card". */
void list_named_specs(compiler *build, const node *value, const char *noun, vector *found);

/* The gathered_items of a file's definitions of one kind, in the order written. */
vector gather_one_file(compiler *build, const pack_file *file, faro_id kind_id);

#endif
