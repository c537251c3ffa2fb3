/* Orders that do not depend on addresses or on chance, as those of Lua's own library do. */
#ifndef FARO_LUA_KEY_ORDER_H
#define FARO_LUA_KEY_ORDER_H

#include "lua/machine.h"

/* Pushes a list of a table's keys, and returns their count. Booleans come first, then things of the
 * game, then numbers, then strings. Other keys have no order, and are an error. */
int push_sorted_keys(lua_State *lua, int table);

/* These stand in for Lua's functions. The sort is stable. */
int ordered_next(lua_State *lua);
int ordered_pairs(lua_State *lua);
int stable_sort(lua_State *lua);

#endif
