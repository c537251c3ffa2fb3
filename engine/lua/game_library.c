#include "lua/game_library.h"

#include <string.h>

#include "base/number.h"
#include "base/spelling.h"
#include "content/types.h"
#include "lua/commands.h"
#include "lua/freeze.h"
#include "lua/journal.h"
#include "lua/values.h"

static int ask(lua_State *lua, const expression *code, faro_value first, faro_value second) {
    faro_value locals[] = {first, second};
    journal_ask(lua, code, locals, visit_of(lua)->game->state.stack_top);
    return 1;
}

static int ask_query(lua_State *lua, query asked, faro_value first, faro_value second) {
    return ask(lua, visit_of(lua)->module->queries[asked], first, second);
}

/* An operation on one or two values, for which loading could not compile an expression. */
static int ask_operation(lua_State *lua, expression head, faro_value first, faro_value second) {
    expression locals[] = {{.op = OP_LOCAL, .constant = 0}, {.op = OP_LOCAL, .constant = 1}};
    const expression *operands[] = {&locals[0], &locals[1]};
    head.operands = operands;
    head.size = 1;
    expression_bind(&head);
    return ask(lua, &head, first, second);
}

/* A blank one if the file does not write that text. */
static const meaning *meaning_at(lua_State *lua, int index) {
    static const meaning NOTHING = {0};
    const meaning *found = module_find(visit_of(lua)->module, luaL_checkstring(lua, index));
    return found ? found : &NOTHING;
}

/* ---- Globals ---- */

static int read_global(lua_State *lua) {
    const expression *code = meaning_at(lua, 2)->global;
    return code ? ask(lua, code, 0, 0)
                : luaL_error(lua, "\"%s\" means nothing here", lua_tostring(lua, 2));
}

static int refuse_global(lua_State *lua) {
    return luaL_error(lua, "a script cannot set a global; %s", KEEP_STATE_IN_STATS);
}

/* ---- Members ---- */

static int report_member(lua_State *lua, const char *name) {
    static const faro_category CATEGORIES[] = {FARO_STAT, FARO_FIELD, FARO_ZONE};
    const faro_content *content = visit_of(lua)->game->content;
    spelling search = spelling_begin(name);
    for (int i = 0; i < COUNT_OF(CATEGORIES); i++) {
        for (faro_id id = faro_count(content, CATEGORIES[i]); id > 0; id--) {
            const char *other = faro_name(content, CATEGORIES[i], id);
            spelling_consider(&search, strcmp(other, name) != 0 ? other : NULL);
        }
    }
    const char *owner = describe_lua_value(lua, 1);
    return luaL_error(
        lua, "%s has no \"%s\"%s", owner, name,
        search.nearest ? lua_pushfstring(lua, "; did you mean \"%s\"?", search.nearest) : "");
}

static int push_name(lua_State *lua, const entry *of) {
    (void)lua_pushlstring(lua, of->name, strlen(of->name));
    return 1;
}

/* Those that expressions do not have. */
static int read_extra_member(lua_State *lua, handle of, const char *name) {
    const faro_game *game = visit_of(lua)->game;
    bool is_entity = of.type == FARO_TYPE_ENTITY;
    if (!strcmp(name, "id")) {
        if (is_entity) {
            (void)ask_query(lua, QUERY_DEFINITION, of.value, 0);
        }
        return push_name(lua, handle_entry(game, is_entity ? handle_at(lua, -1) : of));
    }
    if (!strcmp(name, "kind") && (is_entity || of.type == FARO_TYPE_DEFINITION)) {
        const entry *named = handle_entry(game, of);
        return push_name(lua, is_entity ? named : entry_at(game->content, FARO_KIND, named->kind));
    }
    return is_entity && !strcmp(name, "exists") ? ask_query(lua, QUERY_EXISTS, of.value, 0)
                                                : report_member(lua, name);
}

static int read_member(lua_State *lua) {
    handle of = handle_at(lua, 1);
    if (of.type == FARO_TYPE_ZONE && lua_type(lua, 2) == LUA_TNUMBER) {
        lua_Integer index = lua_tointeger(lua, 2);
        return index < 1 ? 0 : ask_query(lua, QUERY_ITEM, of.value, number_from_whole(index - 1));
    }
    const meaning *name = meaning_at(lua, 2);
    const entry *named = handle_entry(visit_of(lua)->game, of);
    const expression *code = NULL;
    if (of.type == FARO_TYPE_ENTITY && name->entity_members) {
        code = name->entity_members[named->id];
    } else if (of.type == FARO_TYPE_DEFINITION && name->definition_members) {
        code = name->definition_members[named->kind];
    }
    return code ? ask(lua, code, of.value, 0) : read_extra_member(lua, of, lua_tostring(lua, 2));
}

static int read_length(lua_State *lua) {
    handle of = handle_at(lua, 1);
    return of.type == FARO_TYPE_ZONE
               ? ask_query(lua, QUERY_SIZE, of.value, 0)
               : luaL_error(lua, "%s has no length", describe_lua_value(lua, 1));
}

static int write_handle(lua_State *lua) {
    handle of = handle_at(lua, 1);
    const entry *named = handle_entry(visit_of(lua)->game, of);
    if (of.type != FARO_TYPE_ENTITY) {
        return push_name(lua, named);
    }
    (void)lua_pushfstring(lua, "%s#%d", named->name, (int)(of.value >> 32));
    return 1;
}

/* ---- Functions whose arguments are names in an expression ---- */

static int call_base(lua_State *lua) {
    const faro_game *game = visit_of(lua)->game;
    lua_settop(lua, 2);
    faro_value of = value_from_lua(lua, 1, ENTITY_TYPE(ANY_KIND), "the first argument");
    const stat_rule *stat = stat_at(
        game->content, value_from_lua(lua, 2, (value_type){.base = FARO_TYPE_STAT}, "the second"));
    luaL_argcheck(lua, public_type(stat->type) == FARO_TYPE_NUMBER, 2, "expected a number stat");
    return ask_operation(
        lua, (expression){.op = OP_BASE_STAT, .count = 1, .stat = stat, .type = NUMBER_TYPE}, of,
        0);
}

static int call_definitions(lua_State *lua) {
    const expression *code = meaning_at(lua, 1)->of_kind;
    return code ? ask(lua, code, 0, 0)
                : luaL_error(lua, "there is no kind \"%s\"", lua_tostring(lua, 1));
}

/* ---- Dice. The last argument of each may name a stream. ---- */

static expression die(lua_State *lua, operation op, int stream_index) {
    faro_id stream = lua_isnoneornil(lua, stream_index) ? visit_of(lua)->site->stream
                                                        : meaning_at(lua, stream_index)->stream;
    if (!stream) {
        (void)luaL_error(lua, "there is no stream \"%s\"", lua_tostring(lua, stream_index));
    }
    return (expression){.op = op,
                        .count = op == OP_RANDOM ? 2 : 1,
                        .constant = stream,
                        .rolls = true,
                        .type = op == OP_RANDOM ? NUMBER_TYPE : BOOLEAN_TYPE};
}

static int dice_random(lua_State *lua) {
    return ask_operation(lua, die(lua, OP_RANDOM, 3), number_from_lua(lua, 1),
                         number_from_lua(lua, 2));
}

static int dice_chance(lua_State *lua) {
    return ask_operation(lua, die(lua, OP_CHANCE, 2), number_from_lua(lua, 1), 0);
}

static lua_Integer roll_up_to(lua_State *lua, lua_Integer most) {
    (void)ask_operation(lua, die(lua, OP_RANDOM, 2), FARO_ONE, number_from_whole(most));
    lua_Integer roll = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return roll;
}

static lua_Integer check_list(lua_State *lua) {
    lua_settop(lua, 2);
    unfold_zone(lua, 1);
    luaL_checktype(lua, 1, LUA_TTABLE);
    return luaL_len(lua, 1);
}

static int dice_pick(lua_State *lua) {
    (void)lua_geti(lua, 1, roll_up_to(lua, check_list(lua)));
    return 1;
}

static int dice_shuffle(lua_State *lua) {
    lua_Integer count = check_list(lua);
    lua_newtable(lua);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_Integer other = roll_up_to(lua, i);
        (void)lua_rawgeti(lua, 3, other);
        lua_rawseti(lua, 3, i);
        (void)lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, other);
    }
    return 1;
}

/* ---- Setting up ---- */

/* Gives the function in its upvalue, bound to the name that is looked up. */
static int bind_name(lua_State *lua) {
    (void)luaL_checkstring(lua, 2);
    lua_pushcclosure(lua, lua_tocfunction(lua, lua_upvalueindex(1)), 1);
    return 1;
}

static void set_command_table(lua_State *lua, const char *name, lua_CFunction giving) {
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, giving);
    lua_pushcclosure(lua, bind_name, 1);
    lua_setfield(lua, -2, "__index");
    (void)lua_setmetatable(lua, -2);
    lua_setglobal(lua, name);
}

static void push_functions(lua_State *lua, const luaL_Reg *functions) {
    lua_newtable(lua);
    luaL_setfuncs(lua, functions, 0);
}

void game_library_open(lua_State *lua) {
    static const luaL_Reg GLOBALS[] = {
        {"__index", read_global}, {"__newindex", refuse_global}, {NULL, NULL}};
    static const luaL_Reg HANDLES[] = {{"__index", read_member},
                                       {"__newindex", give_set},
                                       {"__len", read_length},
                                       {"__tostring", write_handle},
                                       {NULL, NULL}};
    static const luaL_Reg CALLS[] = {
        {"base", call_base}, {"definitions", call_definitions}, {NULL, NULL}};
    static const luaL_Reg DICE[] = {{"random", dice_random},
                                    {"chance", dice_chance},
                                    {"pick", dice_pick},
                                    {"shuffle", dice_shuffle},
                                    {NULL, NULL}};
    lua_newtable(lua);
    set_command_table(lua, "act", give_act);
    lua_newtable(lua);
    set_command_table(lua, "emit", give_emit);
    lua_newtable(lua);
    set_command_table(lua, "run", give_run);
    push_functions(lua, CALLS);
    set_command_table(lua, "call", give_call);
    push_functions(lua, DICE);
    lua_setglobal(lua, "dice");
    lua_pushlightuserdata(lua, NULL);
    push_functions(lua, HANDLES);
    (void)lua_setmetatable(lua, -2);
    lua_pushglobaltable(lua);
    push_functions(lua, GLOBALS);
    (void)lua_setmetatable(lua, -2);
    lua_pop(lua, 2);
}
