/* What a script calls by name: act.draw(2), emit.paid{...}, run.play(card), call.threat(enemy). */
#ifndef FARO_LUA_COMMANDS_H
#define FARO_LUA_COMMANDS_H

#include "lua/visit.h"

/* Each takes the name as its upvalue. */
int give_act(lua_State *lua);
int give_emit(lua_State *lua);
int give_run(lua_State *lua);
int give_call(lua_State *lua);

/* `entity.stat = value`, as a metamethod. */
int give_set(lua_State *lua);

#endif
