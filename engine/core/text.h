/* A description as the compiler leaves it: a row of pieces, some of which jump. */
#ifndef FARO_CORE_TEXT_H
#define FARO_CORE_TEXT_H

#include <string.h>

#include "core/rules.h"

typedef enum piece_type {
    PIECE_TEXT,
    PIECE_KEYWORD,
    PIECE_NUMBER,
    PIECE_TITLES,
    PIECE_QUOTES, /* the descriptions of entities or definitions */
    PIECE_IF,     /* jumps unless its value holds */
    PIECE_PLURAL, /* jumps unless its number takes the first form */
    PIECE_ELSE    /* ends a wording of one of those, and jumps over the rest */
} piece_type;

/* A statement at which a number of a description is used. */
typedef struct text_site {
    const script *script;
    const script *root; /* `script`, or the definition's own script that defers it */
    const field *field; /* that the script is in or is deferred from; NULL for a listener */
    const statement *line;
    const statement *inner; /* `line`, or the statement in a pack's action that it comes to */
    /* The statements of `script` that take it over a list of targets; NULL if it is one hit. */
    const statement *first;
    const statement *last;
} text_site;

typedef struct text_piece {
    piece_type type;
    int jump;
    int next;                         /* of PIECE_ELSE: where the wording after it ends */
    const struct plural_rule *plural; /* of a translation's PIECE_PLURAL; NULL for English */
    const char *text;                 /* for a keyword, NULL or what stands in for its title */
    faro_id keyword;
    const expression *value;     /* NULL if only a preview can give it */
    const signature *parameters; /* the locals that `value` may read */
    const text_site *sites;      /* the first of them to be reached gives the number */
    int site_count;
    bool is_amount;    /* it is the amount of the actions there, not just a value that they read */
    bool needs_target; /* it is worked out from the target that whoever asks for the text gives */
} text_piece;

/* Whether an action's size is the length of its first argument, as with "create". */
static inline bool action_counts_definitions(const action *of) {
    return of->amount < 0 && of->parameters.count &&
           of->parameters.items[0].info.type == (FARO_TYPE_DEFINITION | FARO_TYPE_LIST);
}

static inline bool is_target(const signature *parameters, int index) {
    return index < parameters->count && parameters->items[index].info.type == FARO_TYPE_ENTITY &&
           !strcmp(parameters->items[index].info.name, "target");
}

#endif
