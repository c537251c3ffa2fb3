/* Lua files as content: all that the loader knows of them. A file returns a table like a JSON
 * file's, in which a function can stand for actions or for an expression. */
#ifndef FARO_LUA_LUA_FILES_H
#define FARO_LUA_LUA_FILES_H

#include "content/context.h"

/* Runs each Lua file, whose root so far is its text, and makes what it returns the root. */
void load_lua_files(compiler *build);
/* Resolves the names that the files use, once all else is compiled. */
void bind_lua_files(compiler *build);

/* The parts of the compiler's `lua_compiler`, which load_lua_files sets. */
void compile_lua_actions(context *in, const node *value);
const expression *compile_lua_value(context *in, const node *value, value_type hint);

#endif
