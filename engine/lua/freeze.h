/* Tables that outlive the loading of a file refuse to be written. A write could not last in any
 * case, so this only turns a silent loss into an error. */
#ifndef FARO_LUA_FREEZE_H
#define FARO_LUA_FREEZE_H

#include "lua/machine.h"

#define KEEP_STATE_IN_STATS "keep what must last in a stat"

/* Freezes every table that the list at `roots` leads to, and pushes a list of the Lua functions
 * that it leads to. */
void freeze_reachable(lua_State *lua, int roots);
/* Pushes the table that has the contents of the one at `index`: itself, unless it is frozen. */
void push_contents(lua_State *lua, int index);

#endif
