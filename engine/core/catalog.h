/* The translations that were loaded, and the rules that choose among plural forms. */
#ifndef FARO_CORE_CATALOG_H
#define FARO_CORE_CATALOG_H

#include "faro/language.h"

enum { MAX_PLURAL_FORMS = 8 };

typedef enum plural_operation {
    PLURAL_COUNT,
    PLURAL_CONSTANT,
    PLURAL_NOT,
    PLURAL_CHOOSE,
    PLURAL_OR,
    PLURAL_AND,
    PLURAL_EQUAL,
    PLURAL_UNEQUAL,
    PLURAL_AT_MOST,
    PLURAL_AT_LEAST,
    PLURAL_LESS,
    PLURAL_MORE,
    PLURAL_ADD,
    PLURAL_SUBTRACT,
    PLURAL_MULTIPLY,
    PLURAL_DIVIDE,
    PLURAL_REMAINDER
} plural_operation;

typedef struct plural_term {
    plural_operation operation;
    uint64_t constant;
    const struct plural_term *operands[3];
} plural_term;

typedef struct plural_rule {
    int form_count;
    const plural_term *choice;
} plural_rule;

/* Dividing by zero gives 0. */
uint64_t plural_evaluate(const plural_term *term, uint64_t count);
/* Always one of the rule's forms. The sign of the count is ignored. */
int plural_form(const plural_rule *rule, int64_t count);

/* What a text is looked up by. */
typedef struct message_key {
    const char *context; /* empty for none */
    const char *source;
} message_key;

/* For qsort and bsearch, on anything that begins with a key. */
int compare_message_keys(const void *left, const void *right);

typedef struct translation {
    message_key key;
    const char *plural; /* the source's; NULL if there is one form */
    const char *const *forms;
    const plural_rule *rule;
} translation;

typedef struct catalog {
    const char *language;
    const char *const *languages; /* that the packs have, sorted */
    int language_count;
    const translation *translations; /* of programs' text, sorted. Each fits its source */
    int translation_count;
} catalog;

/* A name that content gave to a pick or a figure, for a player. */
static inline const char *translate_name(const faro_content *content, const char *name) {
    return faro_translate(content, "name", name);
}

#endif
