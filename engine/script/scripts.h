/* Lua files as content: all that the compiler knows of them. A file returns a table like a JSON
 * file's, in which a function can stand for actions or for an expression. */
#ifndef FARO_SCRIPT_SCRIPTS_H
#define FARO_SCRIPT_SCRIPTS_H

#include "content/context.h"

/* Runs each Lua file, whose root so far is its text, and makes what it returns the root. */
void load_scripts(compiler *build);
/* Resolves the names that the files use, once all else is compiled. */
void bind_scripts(compiler *build);

/* A function is a string whose value, which no other string has, is the hash of its file. */
static inline bool is_script_function(const node *value) {
    return value->type == NODE_STRING && value->value;
}

void compile_scripted_actions(context *in, const node *value);
/* Its type is that of the hint, or else a number. */
const expression *compile_scripted_value(context *in, const node *value, value_type hint);

#endif
