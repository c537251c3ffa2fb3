#include "lua/key_order.h"

#include "lua/freeze.h"
#include "lua/values.h"

/* Whether the value at one index of the stack comes before that at another. */
typedef bool ordering(lua_State *lua, int left, int right);

static void check_key(lua_State *lua, int index) {
    if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
        (void)luaL_error(lua, "keys that are tables or functions have no order; keep a list");
    }
}

static bool key_precedes(lua_State *lua, int left, int right) {
    int type = lua_type(lua, left);
    if (type != lua_type(lua, right)) {
        return type < lua_type(lua, right);
    }
    if (type == LUA_TBOOLEAN) {
        return lua_toboolean(lua, left) < lua_toboolean(lua, right);
    }
    return type == LUA_TLIGHTUSERDATA ? handle_precedes(lua, left, right)
                                      : lua_compare(lua, left, right, LUA_OPLT);
}

/* By the second argument of table.sort. */
static bool item_precedes(lua_State *lua, int left, int right) {
    if (lua_isnil(lua, 2)) {
        return lua_compare(lua, left, right, LUA_OPLT);
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, left);
    lua_pushvalue(lua, right);
    lua_call(lua, 2, 1);
    bool precedes = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return precedes;
}

typedef struct sorting {
    int list;
    int spare;
    ordering *precedes;
} sorting;

static void merge(lua_State *lua, const sorting *sort, int start, int middle, int end) {
    int top = lua_gettop(lua);
    for (int i = start; i < middle; i++) {
        (void)lua_geti(lua, sort->list, i);
        lua_rawseti(lua, sort->spare, i - start + 1);
    }
    for (int left = start, right = middle, next = start; left < middle; next++) {
        (void)lua_rawgeti(lua, sort->spare, left - start + 1);
        (void)lua_geti(lua, sort->list, right);
        bool takes_right = right < end && sort->precedes(lua, top + 2, top + 1);
        lua_settop(lua, top + 1 + takes_right);
        lua_seti(lua, sort->list, next);
        lua_settop(lua, top);
        right += takes_right;
        left += !takes_right;
    }
}

/* It is charged by its size alone, since the keys of a table start in no fixed order. */
static void sort_list(lua_State *lua, int list, int count, ordering *precedes) {
    lua_newtable(lua);
    sorting sort = {list, lua_gettop(lua), precedes};
    for (int width = 1; width < count; width *= 2) {
        machine_charge(lua, (int64_t)count * 2);
        for (int start = 1; start + width <= count; start += 2 * width) {
            int end = start + 2 * width;
            merge(lua, &sort, start, start + width, end <= count ? end : count + 1);
        }
    }
    lua_pop(lua, 1);
}

int push_sorted_keys(lua_State *lua, int table) {
    push_contents(lua, table);
    int contents = lua_gettop(lua);
    int count = 0;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, contents);) {
        lua_copy(lua, -2, -1);
        check_key(lua, -1);
        lua_rawseti(lua, contents + 1, ++count);
    }
    machine_charge(lua, count + 1);
    lua_remove(lua, contents);
    sort_list(lua, contents, count, key_precedes);
    return count;
}

int ordered_next(lua_State *lua) {
    enum { AFTER = 2, CONTENTS, BEST, KEY };
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, AFTER);
    push_contents(lua, 1);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, CONTENTS); lua_pop(lua, 1)) {
        machine_charge(lua, 2);
        check_key(lua, KEY);
        if (key_precedes(lua, AFTER, KEY) &&
            (lua_isnil(lua, BEST) || key_precedes(lua, KEY, BEST))) {
            lua_copy(lua, KEY, BEST);
        }
    }
    lua_pushvalue(lua, BEST);
    return lua_rawget(lua, CONTENTS) == LUA_TNIL ? 1 : 2;
}

/* Its upvalues are the table, its keys, and how many of them have been given. */
static int next_pair(lua_State *lua) {
    for (lua_Integer index = lua_tointeger(lua, lua_upvalueindex(3)) + 1;; index++) {
        lua_settop(lua, 0);
        if (lua_rawgeti(lua, lua_upvalueindex(2), index) == LUA_TNIL) {
            return 1;
        }
        machine_charge(lua, 1);
        lua_pushinteger(lua, index);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, 1);
        if (lua_gettable(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            return 2;
        }
    }
}

int ordered_pairs(lua_State *lua) {
    unfold_zone(lua, 1);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    (void)push_sorted_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

int stable_sort(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    lua_Integer count = luaL_len(lua, 1);
    machine_charge(lua, count);
    sort_list(lua, 1, (int)count, item_precedes);
    return 0;
}
