/* Reading what Lua's compiler has made of a file, to check its names at load. Only code that the
 * engine has just compiled comes here. */
#ifndef FARO_LUA_BYTECODE_H
#define FARO_LUA_BYTECODE_H

#include "content/compiler.h"
#include "lua/machine.h"

typedef struct bytecode {
    const unsigned char *bytes;
    size_t size;
} bytecode;

typedef enum mention_type {
    MENTION_STRING,      /* any constant, the names of fields included */
    MENTION_PARAMETER,   /* of the outermost function */
    MENTION_GLOBAL,      /* `name` is read, and perhaps at once its `member` */
    MENTION_COMMAND,     /* what loading makes of one such as `act.draw` */
    MENTION_SET_GLOBAL,  /* `name = ...` */
    MENTION_SET_FIELD,   /* `x.name = ...`, in a function inside the outermost */
    MENTION_SET_UPVALUE, /* of a variable that lies outside the outermost function */
    MENTION_ZERO_BYTE    /* in a constant */
} mention_type;

typedef struct mention {
    mention_type type;
    const char *name;
    const char *member;
    int line;
} mention;

/* Of the Lua function on top of the stack, in the compiler's scratch memory. */
bytecode bytecode_dump(compiler *build, lua_State *lua);
/* A vector of mention, for the function and all that are inside it. */
vector bytecode_mentions(compiler *build, bytecode code);

#endif
