/* The part of Lua's library that scripts have: what reaches nothing outside the script, gives the
 * same everywhere, and can be charged for its work. */
#ifndef FARO_LUA_LIBRARY_H
#define FARO_LUA_LIBRARY_H

#include "lua/machine.h"

/* Fills the globals of a new state. */
void library_open(lua_State *lua);
/* Why scripts lack one of Lua's names, such as "io" or "math.random"; NULL for any other name. */
const char *library_excuse(const char *name);

#endif
