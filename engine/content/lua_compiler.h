/* How the compiler hands a Lua function to engine/lua, which is built on top of it. */
#ifndef FARO_CONTENT_LUA_COMPILER_H
#define FARO_CONTENT_LUA_COMPILER_H

#include "content/context.h"

typedef struct lua_compiler {
    void (*actions)(context *in, const node *function);
    /* Its type is that of the hint, or else a number. */
    const expression *(*value)(context *in, const node *function, value_type hint);
} lua_compiler;

/* A function is a string whose value, which no other string has, is the hash of its file. */
static inline bool is_lua_function(const node *value) {
    return value->type == NODE_STRING && value->value;
}

#endif
