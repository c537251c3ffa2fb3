/* Types and signatures as content writes them: "list of card", "target: fighter? = none". */
#ifndef FARO_CONTENT_TYPES_H
#define FARO_CONTENT_TYPES_H

#include "content/compiler.h"

/* A name for several kinds, such as "fighter". */
typedef struct kind_group {
    const char *name;
    int pack;
    kind_set kinds;
} kind_group;

#define NO_TYPE ((value_type){.base = FARO_TYPE_NONE})
#define NUMBER_TYPE ((value_type){.base = FARO_TYPE_NUMBER})
#define BOOLEAN_TYPE ((value_type){.base = FARO_TYPE_BOOLEAN})
#define WORD_TYPE ((value_type){.base = FARO_TYPE_WORD})
#define ENTITY_TYPE(set) ((value_type){.base = FARO_TYPE_ENTITY, .kinds = (set)})
#define DEFINITION_TYPE(set) ((value_type){.base = FARO_TYPE_DEFINITION, .kinds = (set)})
#define ZONE_TYPE(set) ((value_type){.base = FARO_TYPE_ZONE, .kinds = (set)})

value_type list_of(value_type item);
value_type item_of(value_type list);
kind_set kind_set_of(const kind *of);

kind_group *find_group(compiler *build, const char *name);
/* A kind, a group or "any", or several joined by '|'. Gives 0 after an error. */
kind_set parse_kinds(compiler *build, const char *text, location where);
/* The same for a JSON string or a list of them; `fallback` if `value` is NULL. */
kind_set read_kinds(compiler *build, const node *value, kind_set fallback);
value_type parse_type(compiler *build, const char *text, location where);
/* "a number", "a list of cards": for messages. */
const char *type_name(compiler *build, value_type type);

/* "name: type = default". The type is a number if it is left out. */
parameter parse_parameter(compiler *build, const char *text, location where);
/* From a JSON list of those, which may be NULL. */
signature read_signature(compiler *build, const node *list, int most);
/* From a table that ends at `most` or at a NULL declaration. */
signature native_signature(compiler *build, const faro_parameter *table, int most);
int signature_index(const signature *list, const char *name);

#endif
