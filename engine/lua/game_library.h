/* What scripts see of the game: its names as globals, the members of handles, and the tables act,
 * emit, run, call and dice. */
#ifndef FARO_LUA_GAME_LIBRARY_H
#define FARO_LUA_GAME_LIBRARY_H

#include "lua/visit.h"

void game_library_open(lua_State *lua);

#endif
