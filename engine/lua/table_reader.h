/* Turning the table that a file returns into the tree that a JSON file would give. */
#ifndef FARO_LUA_TABLE_READER_H
#define FARO_LUA_TABLE_READER_H

#include "lua/module.h"
#include "lua/tokens.h"

/* The value of a function's node is the hash of its file, with its index in these bits. */
enum { FUNCTION_INDEX_MASK = MODULE_FUNCTION_LIMIT };

static inline faro_value function_value(const module *of, faro_value index) {
    return (faro_value)(of->source->hash >> 1 & ~(uint64_t)FUNCTION_INDEX_MASK) | index;
}

/* Also lists the module's functions. */
node read_returned_table(compiler *build, lua_State *lua, module *of, const token *tokens);

#endif
