/* The grammar of expressions. From loosest to tightest:
 *     where    or    and    not    == != < <= > >= in    + -    * / %    -x    x.y x[i] f(x) */
#ifndef FARO_CONTENT_SYNTAX_H
#define FARO_CONTENT_SYNTAX_H

#include "content/compiler.h"

enum { MAX_EXPRESSION_DEPTH = 100 };

typedef enum syntax_type {
    SYNTAX_NUMBER,
    SYNTAX_QUOTED,
    SYNTAX_NAME,
    SYNTAX_MEMBER, /* `text` of the one operand */
    SYNTAX_CALL,   /* of `text` */
    SYNTAX_LIST,
    SYNTAX_OPERATOR /* `text` between two operands, or before one; an index is "[" */
} syntax_type;

typedef struct syntax {
    syntax_type type;
    location where;
    const char *text;
    faro_number number;
    int count;
    int depth;
    const struct syntax **operands;
} syntax;

/* Parses `length` bytes of a JSON string from `offset` on. Returns NULL after reporting. The tree
 * is in passing memory. */
const syntax *parse_syntax(compiler *build, const node *string, size_t offset, size_t length);

#endif
