#include "lua/module.h"
#include "lua/shortages.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "lua/freeze.h"
#include "lua/game_library.h"
#include "lua/key_order.h"
#include "lua/library.h"

/* Places in Lua's registry. */
enum { KEPT_RESULT = LUA_RIDX_LAST + 1, KEPT_FUNCTIONS, KEPT_SURVIVORS };

void module_push_result(lua_State *lua) {
    (void)lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_RESULT);
}

void module_push_functions(lua_State *lua) {
    (void)lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_FUNCTIONS);
}

void module_push_survivors(lua_State *lua) {
    (void)lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_SURVIVORS);
}

/* Numbers the functions in the value on top of the stack, which it pops, alike in every machine. */
static void number_functions(lua_State *lua, int functions, int depth) {
    int value = lua_gettop(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (depth > NODE_DEPTH_LIMIT) {
        (void)luaL_error(lua, "the table that is returned holds itself, or is more than %d deep",
                         NODE_DEPTH_LIMIT);
    }
    lua_pushvalue(lua, value);
    if (lua_isfunction(lua, value) && lua_rawget(lua, functions) == LUA_TNIL) {
        lua_Integer index = (lua_Integer)lua_rawlen(lua, functions) + 1;
        lua_pushvalue(lua, value);
        lua_rawseti(lua, functions, index);
        lua_pushvalue(lua, value);
        lua_pushinteger(lua, index);
        lua_rawset(lua, functions);
    }
    for (int i = 1, count = lua_istable(lua, value) ? push_sorted_keys(lua, value) : 0; i <= count;
         i++) {
        (void)lua_rawgeti(lua, -1, i);
        (void)lua_rawget(lua, value);
        number_functions(lua, functions, depth + 1);
    }
    lua_settop(lua, value - 1);
}

static int load_file(lua_State *lua) {
    const module *of = ((const visit *)machine_job(lua))->module;
    library_open(lua);
    game_library_open(lua);
    if (luaL_loadbufferx(lua, (const char *)of->code.bytes, of->code.size, "=" CHUNK_NAME, "b")) {
        return lua_error(lua);
    }
    lua_call(lua, 0, 1);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, KEPT_RESULT);
    lua_newtable(lua);
    lua_insert(lua, -2);
    number_functions(lua, lua_gettop(lua) - 1, 0);
    freeze_reachable(lua, lua_gettop(lua));
    lua_rawseti(lua, LUA_REGISTRYINDEX, KEPT_SURVIVORS);
    lua_rawseti(lua, LUA_REGISTRYINDEX, KEPT_FUNCTIONS);
    return 0;
}

static machine *start_machine(module *of, outcome *result) {
    machine *made = machine_create(of->host);
    visit loading = {.module = of};
    if (made) {
        *result = machine_run(made, load_file, &loading, SCRIPT_LOAD_MEBIBYTE_LIMIT);
    }
    if (made && !result->failed && machine_keep(made)) {
        return made;
    }
    if (!made || !result->failed) {
        of->shortages++;
        *result = (outcome){.failed = true, .message = "there is no memory for the script"};
    }
    machine_destroy(made);
    return NULL;
}

static _Atomic(machine *) *place_for(module *of, const void *key, unsigned attempt) {
    return &of->machines[(hash_combine(0, (uintptr_t)key) + attempt) % MODULE_MACHINES];
}

machine *module_take_machine(module *of, const void *key, outcome *result) {
    for (unsigned attempt = 0; attempt < MODULE_MACHINES; attempt++) {
        _Atomic(machine *) *slot = place_for(of, key, attempt);
        machine *found = atomic_load(slot) ? atomic_exchange(slot, NULL) : NULL;
        if (found) {
            return found;
        }
    }
    return start_machine(of, result);
}

void module_return_machine(module *of, const void *key, machine *taken) {
    for (unsigned attempt = 0; attempt < MODULE_MACHINES; attempt++) {
        machine *none = NULL;
        if (atomic_compare_exchange_strong(place_for(of, key, attempt), &none, taken)) {
            return;
        }
    }
    machine_destroy(taken);
}

unsigned count_lua_shortages(const faro_content *content) {
    unsigned count = 0;
    for (const module *each = content->modules; each; each = each->next) {
        count += each->shortages;
    }
    return count;
}

void modules_release(module *first) {
    for (module *each = first; each; each = each->next) {
        for (int i = 0; i < MODULE_MACHINES; i++) {
            machine_destroy(atomic_exchange(&each->machines[i], NULL));
        }
    }
}

static int compare_to_meaning(const void *text, const void *item) {
    return strcmp(text, ((const meaning *)item)->text);
}

const meaning *module_find(const module *of, const char *text) {
    return of->meaning_count ? bsearch(text, of->meanings, (size_t)of->meaning_count,
                                       sizeof(meaning), compare_to_meaning)
                             : NULL;
}
