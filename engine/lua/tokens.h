/* The tokens of a Lua file that is known to compile. A Lua table does not know where it was
 * written, so these give its fields their lines and their order. */
#ifndef FARO_LUA_TOKENS_H
#define FARO_LUA_TOKENS_H

#include "content/compiler.h"

typedef struct token {
    const char *text;
    size_t length; /* 0 after the last */
    location where;
    int span; /* the tokens from this one to the end of the bracket or block that it opens */
} token;

/* A field of a table's constructor. */
typedef struct written_field {
    const token *start;
    const token *value;
    const char *key; /* NULL if it has none, or one that is computed */
    size_t key_length;
} written_field;

const token *tokens_read(compiler *build, const char *file, const char *source);
bool token_is(const token *of, const char *text);
/* Layout, comments, and the text of a title, description or picture do not count. */
uint64_t tokens_hash(const token *first);

/* What follows the file's own `return`, or else its first token. */
const token *tokens_find_result(const token *first);
/* A vector of written_field, if `value` is a constructor, or a local of the file that is given one.
 */
vector tokens_list_fields(compiler *build, const token *first, const token *value);

#endif
