#include "lua/library.h"

#include <lualib.h>
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "content/compiler.h"
#include "lua/key_order.h"
#include "lua/values.h"

enum { BYTES_PER_STEP = 8 };

const char *library_excuse(const char *name) {
    static const struct {
        key_set names;
        const char *reason;
    } EXCUSES[] = {
        {{"io os package require dofile loadfile load debug print warn string.dump"},
         "a script reaches nothing outside the game"},
        {{"pcall xpcall"}, "an error always takes the move back"},
        {{"coroutine"}, "an action can wait for a choice without it"},
        {{"setmetatable getmetatable rawget rawset rawlen rawequal collectgarbage _G"},
         "a script has plain tables only"},
        {{"math.random math.randomseed"}, "use dice.random, which replays can repeat"},
        {{"math.sin math.cos math.tan math.asin math.acos math.atan math.exp math.log"},
         "its results differ between machines"},
        {{"string.match string.gmatch string.gsub"},
         "a pattern can take any time; string.find looks for plain text"},
    };
    for (int i = 0; i < COUNT_OF(EXCUSES); i++) {
        if (key_set_has(EXCUSES[i].names, name)) {
            return EXCUSES[i].reason;
        }
    }
    return NULL;
}

/* ---- Guards: each charges for one of Lua's functions, or checks its arguments, and calls it ----
 */

static int call_guarded(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int64_t string_steps(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, index) / BYTES_PER_STEP
                                               : 0;
}

static int guard_arguments(lua_State *lua) {
    for (int i = 1; i <= lua_gettop(lua); i++) {
        machine_charge(lua, 1 + string_steps(lua, i));
    }
    return call_guarded(lua);
}

static void charge_range(lua_State *lua, lua_Integer first, lua_Integer last) {
    lua_Unsigned span = last < first ? 0 : (lua_Unsigned)last - (lua_Unsigned)first;
    machine_charge(lua, span < SCRIPT_STEP_LIMIT ? (int64_t)span + 1 : INT64_MAX);
}

static void charge_items(lua_State *lua, int first_argument) {
    unfold_zone(lua, 1);
    charge_range(lua, luaL_optinteger(lua, first_argument, 1),
                 luaL_optinteger(lua, first_argument + 1, luaL_len(lua, 1)));
}

static int guard_concat(lua_State *lua) {
    charge_items(lua, 3);
    return call_guarded(lua);
}

static int guard_unpack(lua_State *lua) {
    charge_items(lua, 2);
    return call_guarded(lua);
}

static int guard_move(lua_State *lua) {
    unfold_zone(lua, 1);
    charge_range(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return call_guarded(lua);
}

static int guard_shift(lua_State *lua, int arguments_with_position) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (lua_gettop(lua) >= arguments_with_position && !lua_isnil(lua, 2)) {
        charge_range(lua, luaL_checkinteger(lua, 2), luaL_len(lua, 1));
    }
    return call_guarded(lua);
}

static int guard_insert(lua_State *lua) {
    return guard_shift(lua, 3);
}

static int guard_remove(lua_State *lua) {
    return guard_shift(lua, 2);
}

static int guard_ipairs(lua_State *lua) {
    unfold_zone(lua, 1);
    luaL_checktype(lua, 1, LUA_TTABLE);
    return call_guarded(lua);
}

static int guard_repeat(lua_State *lua) {
    charge_range(lua, 1, luaL_checkinteger(lua, 2));
    return guard_arguments(lua);
}

static int guard_find(lua_State *lua) {
    lua_settop(lua, 3);
    lua_pushboolean(lua, true);
    machine_charge(lua, string_steps(lua, 1) * string_steps(lua, 2));
    return guard_arguments(lua);
}

/* Lua would write an address for these, and the sign of a NaN. */
static void make_printable(lua_State *lua, int index) {
    if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
        (void)lua_pushstring(lua, luaL_typename(lua, index));
        lua_replace(lua, index);
    } else if (lua_type(lua, index) == LUA_TNUMBER && is_not_a_number(lua_tonumber(lua, index))) {
        lua_pushinteger(lua, 0);
        lua_replace(lua, index);
    }
}

static int guard_tostring(lua_State *lua) {
    make_printable(lua, 1);
    return guard_arguments(lua);
}

static int guard_format(lua_State *lua) {
    for (const char *next = luaL_checkstring(lua, 1); (next = strchr(next, '%')); next++) {
        next += 1 + strspn(next + 1, "-+ #.0123456789");
        luaL_argcheck(lua, *next && strchr("%diefgxXs", *next), 1,
                      "the formats are %d, %i, %e, %f, %g, %x, %X and %s");
        machine_charge(lua, 20);
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        make_printable(lua, i);
    }
    return guard_arguments(lua);
}

/* ---- Numbers, as the engine rounds them: math.floor(100 * 1.15) is 115 ---- */

static int push_rounded(lua_State *lua, faro_number bias, bool mirrors) {
    if (lua_isinteger(lua, 1)) {
        lua_settop(lua, 1);
        return 1;
    }
    faro_number number = number_from_float(luaL_checknumber(lua, 1));
    int64_t sign = mirrors && number < 0 ? -1 : 1;
    lua_pushinteger(lua, sign * number_to_whole(number_add(sign * number, bias)));
    return 1;
}

static int round_down(lua_State *lua) {
    return push_rounded(lua, 0, false);
}

static int round_up(lua_State *lua) {
    return push_rounded(lua, FARO_ONE - 1, false);
}

static int round_nearest(lua_State *lua) {
    return push_rounded(lua, FARO_ONE / 2, true);
}

static int power(lua_State *lua) {
    faro_number base = number_from_float(luaL_checknumber(lua, 1));
    lua_Integer exponent = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, exponent >= 0, 2, "it cannot be below 0");
    machine_charge(lua, exponent);
    faro_number product = FARO_ONE;
    for (lua_Integer i = 0; i < exponent; i++) {
        product = number_multiply(product, base);
    }
    push_number(lua, product);
    return 1;
}

/* ---- What is offered ---- */

/* A function gets Lua's own of that name as its upvalue. Without one, Lua's is offered as it is. */
static const luaL_Reg BASE[] = {{"assert", guard_arguments},
                                {"error", NULL},
                                {"ipairs", guard_ipairs},
                                {"next", ordered_next},
                                {"pairs", ordered_pairs},
                                {"select", NULL},
                                {"tonumber", guard_arguments},
                                {"tostring", guard_tostring},
                                {"type", NULL},
                                {NULL, NULL}};

static const luaL_Reg MATH[] = {{"abs", NULL},
                                {"ceil", round_up},
                                {"floor", round_down},
                                {"huge", NULL},
                                {"max", guard_arguments},
                                {"maxinteger", NULL},
                                {"min", guard_arguments},
                                {"mininteger", NULL},
                                {"pi", NULL},
                                {"pow", power},
                                {"round", round_nearest},
                                {"sqrt", NULL},
                                {"tointeger", NULL},
                                {"type", NULL},
                                {NULL, NULL}};

static const luaL_Reg STRING[] = {{"byte", guard_arguments},    {"find", guard_find},
                                  {"format", guard_format},     {"len", NULL},
                                  {"lower", guard_arguments},   {"rep", guard_repeat},
                                  {"reverse", guard_arguments}, {"sub", guard_arguments},
                                  {"upper", guard_arguments},   {NULL, NULL}};

static const luaL_Reg TABLE[] = {{"concat", guard_concat}, {"insert", guard_insert},
                                 {"move", guard_move},     {"pack", guard_arguments},
                                 {"remove", guard_remove}, {"sort", stable_sort},
                                 {"unpack", guard_unpack}, {NULL, NULL}};

/* Pushes a new table, and leaves Lua's whole library unreachable. */
static void push_library(lua_State *lua, lua_CFunction open, const luaL_Reg *offered) {
    lua_newtable(lua);
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    for (; offered->name; offered++) {
        (void)lua_getfield(lua, -1, offered->name);
        if (offered->func) {
            lua_pushcclosure(lua, offered->func, 1);
        }
        lua_setfield(lua, -3, offered->name);
    }
    lua_pop(lua, 1);
}

void library_open(lua_State *lua) {
    push_library(lua, luaopen_base, BASE);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    push_library(lua, luaopen_math, MATH);
    lua_setglobal(lua, "math");
    push_library(lua, luaopen_table, TABLE);
    lua_setglobal(lua, "table");
    push_library(lua, luaopen_string, STRING);
    /* The methods of strings are in their metatable. */
    lua_pushliteral(lua, "");
    lua_createtable(lua, 0, 1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    (void)lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
    lua_setglobal(lua, "string");
}
