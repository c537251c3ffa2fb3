#include "lua/freeze.h"

#define CONTENTS "contents"

typedef struct search {
    int queue; /* a list of what has been found, which is also the set of it */
    lua_Integer count;
} search;

void push_contents(lua_State *lua, int index) {
    if (luaL_getmetafield(lua, index, CONTENTS) == LUA_TNIL) {
        lua_pushvalue(lua, index);
    }
}

static int refuse_write(lua_State *lua) {
    return luaL_error(lua, "a table that was made while the file loaded cannot change in play; %s",
                      KEEP_STATE_IN_STATS);
}

static int frozen_length(lua_State *lua) {
    push_contents(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, -1));
    return 1;
}

static void note(lua_State *lua, search *found, int index) {
    index = lua_absindex(lua, index);
    machine_charge(lua, 1);
    if (!lua_istable(lua, index) && (!lua_isfunction(lua, index) || lua_iscfunction(lua, index))) {
        return;
    }
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, found->queue) == LUA_TNIL) {
        lua_pushvalue(lua, index);
        lua_rawseti(lua, found->queue, ++found->count);
        lua_pushvalue(lua, index);
        lua_pushboolean(lua, true);
        lua_rawset(lua, found->queue);
    }
    lua_pop(lua, 1);
}

/* The table keeps its identity, and its contents move behind a metatable. */
static void freeze_table(lua_State *lua, search *found, int table) {
    lua_createtable(lua, (int)lua_rawlen(lua, table), 0);
    int contents = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        note(lua, found, -2);
        note(lua, found, -1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, contents);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    if (lua_getmetatable(lua, table)) {
        (void)lua_setmetatable(lua, contents);
    }
    lua_createtable(lua, 0, 4);
    lua_pushvalue(lua, contents);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, contents);
    lua_setfield(lua, -2, CONTENTS);
    lua_pushcfunction(lua, refuse_write);
    lua_setfield(lua, -2, "__newindex");
    lua_pushcfunction(lua, frozen_length);
    lua_setfield(lua, -2, "__len");
    (void)lua_setmetatable(lua, table);
}

void freeze_reachable(lua_State *lua, int roots) {
    lua_newtable(lua);
    int functions = lua_gettop(lua);
    lua_newtable(lua);
    search found = {.queue = lua_gettop(lua)};
    for (lua_Integer i = 1; lua_rawgeti(lua, roots, i) != LUA_TNIL; i++) {
        note(lua, &found, -1);
        lua_pop(lua, 1);
    }
    for (lua_Integer i = 1, count = 0; i <= found.count; i++) {
        lua_settop(lua, found.queue);
        if (lua_rawgeti(lua, found.queue, i) == LUA_TTABLE) {
            freeze_table(lua, &found, lua_gettop(lua));
            continue;
        }
        for (int upvalue = 1; lua_getupvalue(lua, -1, upvalue); upvalue++) {
            note(lua, &found, -1);
            lua_pop(lua, 1);
        }
        lua_rawseti(lua, functions, ++count);
    }
    lua_settop(lua, functions);
}
