#include "lua/commands.h"

#include <string.h>

#include "base/spelling.h"
#include "content/types.h"
#include "lua/journal.h"
#include "lua/key_order.h"
#include "lua/values.h"

/* ---- Arguments ---- */

static bool has_names(lua_State *lua, int table) {
    int top = lua_gettop(lua);
    int count = push_sorted_keys(lua, table);
    bool found = lua_rawgeti(lua, -1, count) == LUA_TSTRING;
    lua_settop(lua, top);
    return found;
}

/* One table holds all the arguments, unless it is itself the list that comes first. */
static bool comes_as_table(lua_State *lua, const signature *parameters) {
    if (lua_gettop(lua) != 1 || !lua_istable(lua, 1)) {
        return false;
    }
    if (!parameters->count || !parameters->items[0].type.list || has_names(lua, 1)) {
        return true;
    }
    bool holds_list = lua_geti(lua, 1, 1) == LUA_TTABLE ||
                      (handle_at(lua, -1).type == FARO_TYPE_ZONE && luaL_len(lua, 1) == 1);
    lua_pop(lua, 1);
    return holds_list;
}

/* The parameter that the key on top of the stack stands for. */
static int find_parameter(lua_State *lua, const char *name, const signature *parameters) {
    if (lua_type(lua, -1) != LUA_TSTRING) {
        lua_Integer position = lua_tointeger(lua, -1);
        return position >= 1 && position <= parameters->count
                   ? (int)position - 1
                   : luaL_error(lua, "\"%s\" takes at most %d arguments", name, parameters->count);
    }
    int index = signature_index(parameters, lua_tostring(lua, -1));
    if (index >= 0) {
        return index;
    }
    spelling search = spelling_begin(lua_tostring(lua, -1));
    for (int i = 0; i < parameters->count; i++) {
        spelling_consider(&search, parameters->items[i].info.name);
    }
    return luaL_error(
        lua, "\"%s\" has no parameter \"%s\"%s", name, search.written,
        search.nearest ? lua_pushfstring(lua, "; did you mean \"%s\"?", search.nearest) : "");
}

/* Leaves one value on the stack for each parameter, and returns a bit for each that was given. */
static unsigned line_up_arguments(lua_State *lua, const char *name, const signature *parameters) {
    int count = lua_gettop(lua);
    luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
    if (!comes_as_table(lua, parameters)) {
        lua_pushinteger(lua, count);
        unsigned given = count ? (2U << find_parameter(lua, name, parameters)) - 1 : 0;
        lua_settop(lua, count);
        lua_settop(lua, parameters->count);
        return given;
    }
    unsigned given = 0;
    lua_settop(lua, parameters->count + 1);
    for (int i = 1, keys = push_sorted_keys(lua, 1); i <= keys; i++) {
        (void)lua_rawgeti(lua, -1, i);
        int index = find_parameter(lua, name, parameters);
        if (given & 1U << index) {
            (void)luaL_error(lua, "\"%s\" is given twice", parameters->items[index].info.name);
        }
        given |= 1U << index;
        (void)lua_gettable(lua, 1);
        lua_replace(lua, index + 2);
    }
    lua_pop(lua, 1);
    lua_remove(lua, 1);
    return given;
}

/* `values` are among the locals of `in`, since a default can use the arguments before it. */
static void read_arguments(lua_State *lua, const char *name, const callable *of, unsigned given,
                           scope *in, faro_value *values) {
    for (int i = 0; i < of->parameters.count; i++) {
        const parameter *each = &of->parameters.items[i];
        if (given & 1U << i) {
            values[i] = value_from_lua(lua, i + 1, each->type, each->info.name);
        } else if (of->defaults[i]) {
            values[i] = evaluate_for_script(lua, of->defaults[i], in);
        } else {
            (void)luaL_error(lua, "\"%s\" needs \"%s\" here", name, each->info.name);
        }
    }
}

/* ---- Commands ---- */

static visit *visit_that_acts(lua_State *lua) {
    visit *now = visit_of(lua);
    if (!now->slots) {
        (void)luaL_error(lua, "a function that gives a value cannot change the game");
    }
    return now;
}

/* Stops the function, to be called again once the command has run. */
static int request(lua_State *lua, const command *asked, unsigned given) {
    visit *now = visit_of(lua);
    ptrdiff_t index = asked - now->module->commands;
    callable of = {asked->parameters, now->site->defaults[index], NULL};
    journal_close(now);
    read_arguments(lua, asked->name, &of, given, now->in, now->slots + SLOT_ARGUMENTS);
    now->result = index + 1;
    return machine_stop(lua);
}

/* The next one of that type and name, or NULL. */
static const command *find_command(const module *of, const command *after, command_type type,
                                   const char *name) {
    for (int i = after ? (int)(after - of->commands) + 1 : 0; i < of->command_count; i++) {
        if (of->commands[i].type == type && !strcmp(of->commands[i].name, name)) {
            return &of->commands[i];
        }
    }
    return NULL;
}

/* Of the items of the first argument. */
static faro_type item_type(lua_State *lua) {
    if (lua_istable(lua, 1)) {
        (void)lua_geti(lua, 1, 1);
    } else {
        lua_pushvalue(lua, 1);
    }
    faro_type type = lua_type(lua, -1) == LUA_TNUMBER   ? FARO_TYPE_NUMBER
                     : lua_type(lua, -1) == LUA_TSTRING ? FARO_TYPE_WORD
                                                        : handle_at(lua, -1).type;
    lua_pop(lua, 1);
    return !type || (type == FARO_TYPE_ZONE && !lua_istable(lua, 1)) ? FARO_TYPE_ENTITY : type;
}

static int report_unwritten(lua_State *lua, const char *table, const char *name) {
    return luaL_error(lua, "write \"%s.%s\" out in full, with a dot, so that it is checked at load",
                      table, name);
}

static int give_command(lua_State *lua, command_type type, const char *table) {
    visit *now = visit_that_acts(lua);
    if (journal_is_replaying(now)) {
        return journal_replay_command(lua);
    }
    const char *name = lua_tostring(lua, lua_upvalueindex(1));
    const command *asked = find_command(now->module, NULL, type, name);
    if (!asked) {
        return report_unwritten(lua, table, name);
    }
    unsigned given = line_up_arguments(lua, name, &asked->parameters);
    for (const command *each = asked; each && each->is_variant;
         each = find_command(now->module, each, type, name)) {
        asked = each->parameters.items[0].type.base == item_type(lua) ? each : asked;
    }
    return request(lua, asked, given);
}

int give_act(lua_State *lua) {
    return give_command(lua, COMMAND_ACT, "act");
}

int give_emit(lua_State *lua) {
    return give_command(lua, COMMAND_EMIT, "emit");
}

int give_run(lua_State *lua) {
    return give_command(lua, COMMAND_RUN, "run");
}

int give_set(lua_State *lua) {
    visit *now = visit_that_acts(lua);
    if (journal_is_replaying(now)) {
        return journal_replay_command(lua);
    }
    handle of = handle_at(lua, 1);
    const char *name = luaL_checkstring(lua, 2);
    for (const command *each = NULL; of.type == FARO_TYPE_ENTITY &&
                                     (each = find_command(now->module, each, COMMAND_SET, name));) {
        const stat_rule *stat = (const stat_rule *)each->record;
        if (entity_slot(now->game, entity_at(now->game, of.value), stat)) {
            lua_remove(lua, 2);
            return request(lua, each, 3);
        }
    }
    return luaL_error(lua, "%s has no stat \"%s\" that can be set", describe_lua_value(lua, 1),
                      name);
}

int give_call(lua_State *lua) {
    visit *now = visit_of(lua);
    const char *name = lua_tostring(lua, lua_upvalueindex(1));
    const meaning *found = module_find(now->module, name);
    if (!found || !found->callable) {
        return report_unwritten(lua, "call", name);
    }
    const callable *called = found->callable;
    faro_value values[FARO_MAX_FIELDS] = {0};
    uint32_t top = now->game->state.stack_top;
    if (!journal_is_replaying(now)) {
        scope in = *now->in;
        in.locals = values;
        read_arguments(lua, name, called, line_up_arguments(lua, name, &called->parameters), &in,
                       values);
    }
    journal_ask(lua, called->code, values, top);
    return 1;
}
